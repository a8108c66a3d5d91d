// Units made from a scenario's list or by a `spawn` command.
#pragma once

#include "world/world.hpp"

namespace throng {

// Makes the command's units, whose lists lie in `heap`, and gives them no leader. `owner` is an id
// that may lie ahead.
void spawn_units(World& world, const Command& spawn, const Heap& heap, Id owner, Team team);

}  // namespace throng
