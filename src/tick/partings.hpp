// What the living do when a unit has died, been removed, given up its lead or changed its team.
#pragma once

#include "world/world.hpp"

namespace throng {

// Leaves no target, shot, owner or leader that refers to a unit in Caches::departed as it was.
void part_ways(World& world);

// Puts every summon on its owner's team again, after a wolf has been tamed or orphaned.
void pass_on_teams(World& world);

}  // namespace throng
