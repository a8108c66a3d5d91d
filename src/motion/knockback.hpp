// A knockback is spread over several ticks.
#pragma once

#include "world/unit.hpp"

namespace throng {

// The part of it that falls in this tick, for a unit that is `knocked`.
Vec3 take_knock(Unit unit);

}  // namespace throng
