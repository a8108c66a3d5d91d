// Bodies cannot step aside into a wall, so beside one they squeeze past each other rather than jam.
#pragma once

#include "world/unit.hpp"

namespace throng::behaviour1 {

// Eases the push on a unit, where walls leave it no other way. Call it once a tick, before the unit moves.
void squeeze_past(Unit unit);

}  // namespace throng::behaviour1
