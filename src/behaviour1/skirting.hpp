// Walking round bodies that do not give way: towers, sitters, and units that are placed or cannot move.
#pragma once

#include "behaviour1/pushing.hpp"
#include "world/body_rules.hpp"

namespace throng::behaviour1 {

// Turns each walk that presses on such a body along its edge, towards the nearer end of any row of them
// that the walker cannot fit between. It runs after all have decided and before any moves, and ends `braced`.
void skirt_bodies(World& world, Braced& braced);

const BodyRules& soft_body_rules();

}  // namespace throng::behaviour1
