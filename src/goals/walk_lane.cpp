// It walks its lane's waypoints, if it has a lane, until it is past the last.
#include "goals/goals.hpp"

namespace throng::goals {

bool walk_lane(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    if (unit.mind().lane == 0) return false;
    const float speed = speed_for(unit, goal, unit.stats().move_speed);
    if (decision.common.march.go_on(unit, speed)) return true;
    if (!walk_to_waypoint(unit, speed, &decision.common.march)) return false;
    unit.mind().state = State::move;
    return true;
}

}  // namespace throng::goals
