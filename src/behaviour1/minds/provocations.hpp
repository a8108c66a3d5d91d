// The blows of one tick that wolves may answer on the next.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"

namespace throng::behaviour1 {

// `needs` must count all the tick's blows.
void make_room_for_provocations(World& world, const Needs& needs);

// Those of a list that is sorted by `key` which have this value.
std::span<const Provocation> with_key(std::span<const Provocation> sorted, Id Provocation::*key, Id value);

// Turns this tick's blows into the provocations of the next.
void note_provocations(World& world, const Hits& hits);

// A pack still answers the blow that felled its leader. Call it once the departed have heirs.
void pass_on_provocations(World& world);

}  // namespace throng::behaviour1
