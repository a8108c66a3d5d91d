// Towers: whom they shoot.
#pragma once

#include "world/world.hpp"

namespace throng {

void decide_for_towers(World& world);

}  // namespace throng
