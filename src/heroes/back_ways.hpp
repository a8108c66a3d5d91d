// The way round walls that is least under fire, which a plain path does not look for.
#pragma once

#include <optional>

#include "heroes/tower_fire.hpp"

namespace throng {

// For a walker: where to make for next, in a straight line. Nothing if it finds no way to the goal.
std::optional<Vec3> next_stop_by_back_way(UnitView bot, const TowerFire& fire, Vec3 goal, float margin);

}  // namespace throng
