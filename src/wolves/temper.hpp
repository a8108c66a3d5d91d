// Whom a wolf attacks, and when it gives up.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Wolves of one circle are allies. It is the id of the wolf's owner, else of its leader, else its own.
Id circle_of(UnitView wolf);

// Never its owner, an ally or a packmate.
bool may_attack(UnitView wolf, UnitView other);

// Its guard post, else its owner, else its pack leader, else where the chase began.
Vec3 anchor_of(Agent unit);

// One that has just hurt its owner, and that it should leave any target for. It leaves none that is lately
// doing the same.
UnitView owners_attacker(Agent wolf);

// Nobody if nothing that it detects provokes it.
UnitView pick_fight(Agent wolf);

}  // namespace throng
