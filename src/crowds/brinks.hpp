// Nobody is jostled, or steps aside, over an edge or into water.
#pragma once

#include "crowds/crowd.hpp"
#include "motion/ground.hpp"

namespace throng {

// Whether going straight there would take the mover over one, where its own way does not.
inline bool is_over_brink(const Crowded& self, Vec2 to) {
    constexpr float notice = 1;  // beyond its edge
    const Mover& own = self.own;
    if (!shuns(self.unit, to)) return false;
    return is_zero(own.wish) ||
           !shuns(self.unit, own.place + direction_of(own.wish) * lesser(own.leg, own.radius + notice));
}

}  // namespace throng
