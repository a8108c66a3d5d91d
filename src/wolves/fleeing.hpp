// How a frightened wolf keeps its distance from its last attacker.
#pragma once

#include "world/world.hpp"

namespace throng {

// False if it is far enough away already.
bool run_from(World& world, Unit& unit, const Unit& attacker);

// For one that has chosen where to walk: keeps that from leading back to the attacker. `heading` is the way
// that it faced before it chose.
void keep_clear_of(World& world, Unit& unit, const Unit& attacker, Vec3 heading);

}  // namespace throng
