// What a wolf does. First comes sit, then flee, return, fight, guard, follow, pace and stand.
#pragma once

#include "flocks/steering.hpp"
#include "world/unit.hpp"

namespace throng {

// Without `tasks`, they decide in id order.
void decide_for_wolves(World& world, const Tasks& tasks, const Steering& steering);

// Sets a wolf on a target, which it keeps as it would one of its own choosing.
void begin_chase(Agent unit, UnitView target);

}  // namespace throng
