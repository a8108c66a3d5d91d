// Whom a unit fights, by its type's `targets`.
#pragma once

#include "goals/decision.hpp"

namespace throng {

// Nobody if no rule matches anyone. Otherwise it notes the rule in the unit's Mind, but not the target.
UnitView choose_target(Decision& decision);
// Likewise, of those that it can hit from where it stands.
UnitView choose_target_in_range(const Decision& decision);

// For one that fights while under orders: the first that a rule with only `hurt` or `hurt_by` gives, or 0.
Id grudged_target(const Decision& decision);

}  // namespace throng
