// A cast, from its command or its decision until its actions are due.
#pragma once

#include "actions/performance.hpp"

namespace throng {

// The `cast` command, for a living unit. `target` is nobody if the command names none, or if that unit is
// gone.
Refusal cast_as_told(Unit unit, const Command& command, UnitView target, ActionScratch& scratch);
// Deed::cast.
void cast_as_decided(Unit unit, ActionScratch& scratch);

// Adds to ActionScratch::running those whose windups are over, and ends those that a stun has broken.
void finish_windups(World& world, ActionScratch& scratch);

}  // namespace throng
