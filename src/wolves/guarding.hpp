// A wolf that holds a post: its patrol, and its aura.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// Out of combat. It walks its round at the speed `stroll`, or goes back to it at `hurry`.
void hold_post(Agent unit, float hurry, float stroll);

// On it, or up against whoever stands there.
bool is_at_post(UnitView unit);

// `needs` must count what the tick's commands add to the heap.
void add_needs_of_auras(const World& world, Needs& needs);
void spread_auras(World& world);

}  // namespace throng
