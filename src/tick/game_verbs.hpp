// The commands for a game's own rules.
#pragma once

#include "scenario/load.hpp"
#include "tick/simulation.hpp"
#include "world/counters.hpp"

namespace throng {

// `set_counter` and `add_counter`.
Refusal change_counter(World& world, const Command& command, const Holder& holder);

void send_signal(World& world, const Command& command, const Heap& heap, const Actor& about, Id target);

// `respawn`.
Refusal bring_back(Unit unit, const Command& command);

// It allocates, and so needs a backup.
Refusal set_table(Simulation& sim, const Override& change);
// For commands that are about to be submitted. Throws Error, with the loader's message, for a `set_table`
// that would fail both on the tables as they stand, and after the changes that are waiting to come before it.
void try_changes_to_tables(const World& world, std::span<const Command> commands, const Heap& heap);
// Those that the world has had. They lie in its heap.
std::vector<Override> changes_to_tables(const World& world);

}  // namespace throng
