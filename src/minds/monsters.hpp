// Monsters: what wolves are there to fight, and what heroes summon.
#pragma once

#include "world/world.hpp"

namespace throng {

void decide_for_monsters(World& world);

}  // namespace throng
