// How a frightened wolf keeps its distance from its last attacker.
#pragma once

#include "world/unit.hpp"

namespace throng {

// False if it is far enough away already.
bool run_from(Agent unit, UnitView attacker, float speed);

// For one that has chosen where to walk: keeps that from leading back to the attacker.
void keep_clear_of(Agent unit, UnitView attacker);

}  // namespace throng
