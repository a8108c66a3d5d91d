// Where a leader goes: where it was told to, or else where it likes.
#pragma once

#include "world/unit.hpp"

namespace throng {

void lead_on_the_ground(Agent unit, float top);

// Returns its new velocity: a leader ignores F.
Vec3 lead_in_the_air(Agent unit, float top);

// What a boid with no leader adds to F beyond its home_radius.
THRONG_INLINE Vec3 pull_of_home(Agent unit) {
    const float home_radius = unit.stats().home_radius;
    if (home_radius == 0) return Vec3(0);
    const Vec3 to_home = unit.mind().home - unit.position();
    if (length_squared(to_home) <= squared(home_radius)) return Vec3(0);
    return direction_of(to_home) * unit.rules().flocking.home_weight;
}

}  // namespace throng
