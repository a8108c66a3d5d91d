// Whom a wolf attacks, and when it gives up.
#pragma once

#include "world/world.hpp"

namespace throng {

// Never its owner, a teammate or a packmate.
bool may_attack(const Unit& wolf, const Unit& other);

// Its guard post, else its owner, else its pack leader, else where the chase began.
Vec3 anchor_of(World& world, const Unit& unit);

// Null if nothing that it detects provokes it.
const Unit* pick_fight(World& world, const Unit& wolf);

// Turns this tick's blows into the provocations of the next.
void note_provocations(World& world);

// A pack still answers the blow that felled its leader. Each departed leader's `group` holds its heir's id.
void pass_on_provocations(World& world);

}  // namespace throng
