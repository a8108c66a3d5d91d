// Nobody is jostled, or steps aside, over an edge or into water.
#pragma once

#include "crowds/crowd.hpp"
#include "motion/ground.hpp"

namespace throng {

// Whether its own way is about to take it over one.
inline bool is_bound_over_brink(const Crowded& self) {
    constexpr float notice = 1;  // beyond its edge
    const Mover& own = self.own;
    // One that is making for a higher floor has only been pushed off its line.
    const std::span<const Bend> bends = self.world.heap.view(self.unit.way().bends);
    if (!bends.empty() && bends.back().position.y > own.y + self.unit.stats().step_up) return false;
    return !is_zero(own.wish) &&
           shuns(self.unit, own.place + direction_of(own.wish) * lesser(own.leg, own.radius + notice));
}

// Whether going straight there would, where its own way does not.
inline bool is_over_brink(const Crowded& self, Vec2 to) {
    return shuns(self.unit, to) && !is_bound_over_brink(self);
}

}  // namespace throng
