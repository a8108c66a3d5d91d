// Bodies cannot step aside into a wall, so beside one they squeeze past each other rather than jam.
#pragma once

#include "world/world.hpp"

namespace throng {

// Eases the push on a unit, where walls leave it no other way. Call it once a tick, before the unit moves.
void squeeze_past(const World& world, Unit& unit);

}  // namespace throng
