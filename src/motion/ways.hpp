// Walking round terrain: following a path, and knowing when another is needed.
#pragma once

#include "world/world.hpp"

namespace throng {

// walk_towards(), in a world with terrain. A unit walks straight while it can, and while it has no path yet.
void follow_way(World& world, Unit& unit, Vec2 goal, float speed, float short_by);

// Whether a body could still walk all that is left of its path.
bool is_way_clear(const World& world, const Unit& unit);

}  // namespace throng
