// How far a wolf goes after a target, and how it gets back.
#pragma once

#include "minds/grudges.hpp"

namespace throng {

// Itself, its owner, its leader, an ally, or another of its owner's summons.
bool is_on_side_of(UnitView wolf, UnitView other);
// It attacks none of those, and no packmate.
inline bool may_attack(UnitView wolf, UnitView other) {
    return !is_on_side_of(wolf, other) && (other.kind() != Kind::wolf || head_of(other) != head_of(wolf));
}

// Sets a wolf on a target, which it keeps as it would one of its own choosing.
void begin_chase(Agent unit, UnitView target);

// Its guard post, else its owner, else its pack leader, else where the chase began.
Vec3 anchor_of(Agent unit);

bool is_past_chase_limit(Agent unit);
// Whether it may begin that chase. One that has given up a chase starts no other that would end at its limit.
bool is_within_chase_limit(Agent wolf, UnitView foe);
void abandon_chase(Agent unit);
// One step. False once it is back, or as near as it can get.
bool return_to_anchor(Agent unit, float speed);

// Whether it follows an owner who is too far away, or to whom it has lost its way, and can teleport there.
bool can_catch_up(Agent unit, bool is_lost);
void catch_up(Agent unit);

}  // namespace throng
