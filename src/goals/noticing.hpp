// Whom a unit flees from, or approaches.
#pragma once

#include "goals/decision.hpp"

namespace throng {

// How long the goal goes on once nobody is near.
inline float lingering_seconds(const Decision& decision, const Goal& goal) {
    return greater(goal.seconds.value_or(0), decision.table().goal_seconds);
}

// The nearest that it sees of those that the goal names, or else the last, while the goal lingers.
UnitView notice(Decision& decision, const Goal& goal);

}  // namespace throng
