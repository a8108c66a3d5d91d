// What an owner does with a wolf, and what it gives back: orders, taming, treats and gifts.
#pragma once

#include <string_view>

#include "world/world.hpp"

namespace throng {

void order_wolf(World& world, Unit& unit, WolfOrder order, Vec3 post);
void tame(World& world, Unit& unit, const Unit& owner);
// Its owner was removed: it sits, free to be tamed again.
void orphan(World& world, Unit& unit);
void feed(World& world, Unit& unit, std::string_view item);
// For a wolf that is idle.
void offer_gift(World& world, Unit& unit);

}  // namespace throng
