// What a boid, or a wild wolf at peace, decides: to follow its leader, or to lead.
#pragma once

#include "flocks/flight.hpp"
#include "world/unit.hpp"

namespace throng {

// Gives a new boid or wild wolf its home and, unless it was given one, a direction.
void start_flocking(Unit unit, bool has_velocity);

void decide_for_boids(World& world, const Steering& steering, FlightIntents& flights);

// For a walker. `force` is its F.
void walk_with_flock(Agent unit, Vec3 force, bool may_teleport);

}  // namespace throng
