// What a wolf does. First comes sit, then flee, return, fight, guard, follow, pace and stand.
#pragma once

#include "world/world.hpp"

namespace throng {

void decide_for_wolves(World& world);

// Sets a wolf on a target, which it keeps as it would one of its own choosing.
void begin_chase(World& world, Unit& unit, const Unit& target);

}  // namespace throng
