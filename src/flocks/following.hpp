// What a boid, or a wild wolf at peace, decides: to follow its leader, or to lead.
#pragma once

#include "flocks/sky.hpp"
#include "flocks/wandering.hpp"

namespace throng {

// Gives a new boid or wild wolf its home and, unless it was given one, a direction.
void start_flocking(Unit unit, bool has_velocity);

// In each of these, `force` is its F and `top` its top speed. Those for a flier return its new velocity.
void walk_with_flock(Agent unit, Vec3 force, bool may_teleport, float top);
Vec3 fly_with_flock(Agent unit, Vec3 force, const Sky& sky, float top);

// For a boid with a local neighbourhood, on the ground and in the air.
void mill(Agent unit, Vec3 force, float top);
THRONG_INLINE Vec3 drift(Agent unit, Vec3 force, const Sky& sky, float top) {
    return sky.steered(unit, force + pull_of_home(unit), top);
}

}  // namespace throng
