// Building in behaviour 2: what it does to units, and whether `keep_open` allows it.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Sets Needs::searches. `needs` must count the changes to the level.
void add_needs_of_searches(const World& world, const DueCommands& due, Needs& needs);
void make_room_to_settle(Simulation& sim, const Needs& needs);

// Carries out a command for which changes_level() holds.
Refusal build(Simulation& sim, const Command& command, const Heap& heap);

// For a spawn that would otherwise go ahead: whether it is to be refused for the sake of a lane.
bool would_spawn_block(Simulation& sim, const Command& spawn, const Heap& heap, UnitView owner);

// Has units and their paths catch up with all that has changed since the last call: what build() did, and
// towers that have come, gone, moved or grown.
void settle(Simulation& sim);

// For the end of a tick, in which the last crossing of a link that has gone may have ended.
void notice_bare_plain(World& world);

}  // namespace throng
