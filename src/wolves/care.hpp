// What an owner does with a wolf, and what it gives back: orders, taming, treats and gifts.
#pragma once

#include <string_view>

#include "world/unit.hpp"

namespace throng {

// It neither follows nor leads any more.
void leave_pack(Unit unit);
void order_wolf(Unit unit, WolfOrder order, Vec3 post);
// The wolf must not own its new owner, however indirectly.
void tame(Unit unit, Unit owner);
// Its owner was removed: it sits, free to be tamed again.
void orphan(Unit unit);
void feed(Unit unit, std::string_view item);

// For a wolf that is idle.
void decide_on_gift(Agent unit);
// Deed::give_gift.
void give_gift(Unit unit);

}  // namespace throng
