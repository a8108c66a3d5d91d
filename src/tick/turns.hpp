// The order in which units take their turns. It shows in the order of events, of blows and of
// projectiles' ids, so it is part of every result.
#pragma once

#include "world/world.hpp"

namespace throng {

// Heroes, minions, towers, monsters, wolves, and then each type of boid, each in id order.
void sort_by_turn(const World& world, std::span<Slot> slots);

}  // namespace throng
