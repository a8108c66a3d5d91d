// Whether a unit can cast an ability, and paying for that.
#pragma once

#include "world/unit.hpp"

namespace throng {

// The first tick on which it can be cast again; 0 if it never has been, or has no cooldown.
Tick cooldown_of(UnitView unit, AbilityHandle ability);

// A summon spends the gold of a hero who owns it.
bool can_pay_for(UnitView unit, AbilityHandle handle);

// For one that its type lists: not_ready, cannot_pay or none.
Refusal hindrance_to_cast(UnitView unit, AbilityHandle ability);

// A target must also be in sight, unless the range has no limit.
bool is_in_casting_range(UnitView unit, const Ability& ability, UnitView target);
bool is_in_casting_range(UnitView unit, const Ability& ability, Vec3 point);

// Takes the cost and starts the cooldown, for which the heap may grow.
void pay_for_cast(Unit unit, AbilityHandle ability);
// Gives back the cost, and ends the cooldown.
void refund_cast(Unit unit, AbilityHandle ability);

}  // namespace throng
