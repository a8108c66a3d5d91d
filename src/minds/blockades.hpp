// Whether bodies that will never make way keep an attacker from its target.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Whether a foe, or a body that cannot move, stands across its straight way to `aim`. It looks past friends
// who are held up likewise, but not past those who are queueing for room at the target.
bool is_blockaded(UnitView unit, UnitView target, Vec2 aim);

// Whether such bodies stand in a closed ring between the two, so that going round is of no use.
bool is_ringed_off(UnitView unit, UnitView target);

}  // namespace throng
