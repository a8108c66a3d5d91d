// Making a world whole again after its state was replaced.
#pragma once

#include "world/world.hpp"

namespace throng {

// Works out every derived field and cache from valid state. Each hero's and wolf's `role` must be
// set, rising with its id. Changes no state, so it may be called between any two ticks.
void derive_all(World& world);

// Makes `target` the same as `source` and clears its events. It keeps its own Host, and allocates
// only if it has never held a world so large. std::bad_alloc leaves it as it was.
void copy_world(World& target, const World& source);

}  // namespace throng
