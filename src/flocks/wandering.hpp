// Where a leader goes: where it was told to, or else where it likes.
#pragma once

#include "world/world.hpp"

namespace throng {

void lead_on_the_ground(World& world, Unit& unit);

// A leader ignores F, so `force` is given its new velocity instead.
void lead_in_the_air(World& world, Unit& unit, Vec3& force);

// What a boid with no leader adds to F beyond its home_radius.
THRONG_INLINE Vec3 pull_of_home(const World& world, const Unit& unit, const Stats& stats) {
    const Vec3 to_home = unit.home - unit.position;
    if (stats.home_radius == 0 || length_squared(to_home) <= squared(stats.home_radius)) return Vec3(0);
    return direction_of(to_home) * world.rules->flocking.home_weight;
}

}  // namespace throng
