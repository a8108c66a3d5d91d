// Walking round bodies that do not give way: towers, sitters, and units that are placed or cannot move.
#pragma once

#include "motion/pushing.hpp"
#include "world/unit.hpp"

namespace throng {

// Turns each walk that presses on such a body along its edge, towards the nearer end of any row of them
// that the walker cannot fit between. It runs after all have decided and before any moves, and ends `braced`.
void skirt_bodies(World& world, Braced& braced);

// Whether such a body keeps the unit from coming within `ring` of the goal, and it is as near as it can get.
bool is_shut_out(UnitView unit, Vec3 goal, float ring);

// Whether it touches one fixed body and nothing else, and can get round that to within `ring` of the goal.
bool is_passing(UnitView unit, Vec3 goal, float ring);

}  // namespace throng
