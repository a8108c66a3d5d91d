// Whom a wolf attacks.
#pragma once

#include "world/unit.hpp"

namespace throng::behaviour1 {

// may_attack(), while wolves are deciding.
bool may_bite(UnitView wolf, UnitView other);

// Nobody if nothing that it detects provokes it.
UnitView pick_fight(Agent wolf);

}  // namespace throng::behaviour1
