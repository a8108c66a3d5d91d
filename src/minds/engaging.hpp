// The fights that a unit picks for itself while it is under orders.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Its enemies, and for a hero or a wolf the monsters that hunt their like.
Marks marks_of_foes(UnitView unit);

// One step of a `hold`: it attacks what is in range, and goes after nobody.
void hold_ground(Agent unit);

// One step of the fight that a `move` with `engage` has met. False if there is none, and it is to walk on.
bool fight_on_the_way(Agent unit, float speed);

}  // namespace throng
