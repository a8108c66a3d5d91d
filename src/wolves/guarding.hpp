// A wolf that holds a post: its patrol, and its aura.
#pragma once

#include "world/world.hpp"

namespace throng {

// Out of combat. It walks its round, or goes back to it.
void hold_post(World& world, Unit& unit);

// Or up against whoever stands there.
bool is_at_post(World& world, const Unit& unit);

void spread_auras(World& world);

}  // namespace throng
