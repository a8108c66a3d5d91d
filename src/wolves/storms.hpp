// Wolves in thunder.
#pragma once

#include "world/unit.hpp"

namespace throng {

// For a wolf that is out of combat. Asking again in the same tick gives the same answer.
bool whines_now(UnitView unit);

void start_pacing(Agent unit);
// One step, before its pace_until.
void pace_about(Agent unit, float speed);

}  // namespace throng
