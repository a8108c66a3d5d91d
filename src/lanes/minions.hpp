// Minions: fight the nearest enemy, or else walk the lane.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Starts a minion that was spawned by command on the nearest stretch of its lane.
void join_lane(Unit minion);

void decide_for_minions(World& world);

}  // namespace throng
