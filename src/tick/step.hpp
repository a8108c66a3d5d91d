// Starting a world, and moving it on.
#pragma once

#include "world/world.hpp"

namespace throng {

// Puts the map's towers and the scenario's units into a new, empty world.
void populate(World& world, uint64_t seed);

// Does one tick of an unfinished match. It takes the memory that it needs before it changes
// anything, so std::bad_alloc leaves the world as it was. Were it ever to fail later, the world
// would be `torn`.
void step(World& world);

}  // namespace throng
