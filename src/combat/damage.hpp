// Blows landing, and the deaths that follow.
#pragma once

#include "world/world.hpp"

namespace throng {

// Lands Caches::blows, keeps those that touched their victims, and lists Caches::deaths by id.
void land_blows(World& world);

// A placed unit's knockback is only reported. False if the unit cannot be knocked back.
bool knock_back(World& world, Unit& unit, Vec3 by, Id source);

// Leaves a dead hero, a ruin or a gap.
void kill(World& world, Unit& unit, Id killer);
// Leaves a gap.
void remove_unit(World& world, Unit& unit);

}  // namespace throng
