// What the living do when a unit has died, been removed or given up its lead.
#pragma once

#include "world/world.hpp"

namespace throng {

// Leaves no target, shot, owner or leader that refers to a unit in Caches::departed as it was.
void part_ways(World& world);

}  // namespace throng
