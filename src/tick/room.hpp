// Taking memory ahead of need, so that a tick cannot run out of it halfway.
#pragma once

#include "tick/commands.hpp"

namespace throng {

// For the caches of a world with these units, in this many slots.
void make_room_for_caches(World& world, const Rules& rules, const Census& census, size_t slots);

// For a new world's towers and units.
void make_room_to_populate(World& world);

// For the worst that the next tick can do.
void make_room_for_tick(World& world, const DueCommands& due);

}  // namespace throng
