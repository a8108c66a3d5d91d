// What a boid, or a wild wolf at peace, decides: to follow its leader, or to lead.
#pragma once

#include "world/world.hpp"

namespace throng {

// Gives a new boid or wild wolf its home and, unless it was given one, a direction.
void start_flocking(World& world, Unit& unit, bool has_velocity);

void decide_for_boids(World& world);

// For a walker. `force` is its F.
void walk_with_flock(World& world, Unit& unit, Vec3 force, bool may_teleport);

}  // namespace throng
