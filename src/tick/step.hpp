// Starting a world, and moving it on.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Puts the map's towers and the scenario's units into a new, empty world.
void populate(Simulation& sim, uint64_t seed);

// Does one tick of an unfinished match. std::bad_alloc leaves the world as it was. Were it ever to fail in
// another way, the world would be `torn`.
void step(Simulation& sim);

}  // namespace throng
