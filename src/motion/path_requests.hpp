// The queue of units that want a path. Each tick serves the oldest `paths_per_tick`, however little
// work they turn out to be, so that no cache can show in a result.
#pragma once

#include "world/world.hpp"

namespace throng {

// Searches, before the next tick changes anything, since searching may allocate. Changes no state.
// Returns the most that the heap will grow by when they are handed out.
size_t find_paths(World& world);

// Gives those paths to their units.
void hand_out_paths(World& world);

// Once all have decided: those who no longer walk lose their paths, and those who need one join the
// queue, in id order.
void take_path_requests(World& world);

// Works out what follows from the queue, and forgets paths of other rules.
void derive_path_requests(World& world);

// Gets ready for the first walker's paths, so that its first tick is not slow.
void prepare_paths(World& world);

}  // namespace throng
