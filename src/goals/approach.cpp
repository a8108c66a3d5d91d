// It goes to the nearest of `to` that is `within` and stays by it, for `seconds` more once none is.
#include "combat/range.hpp"
#include "goals/goals.hpp"
#include "goals/noticing.hpp"
#include "motion/walking.hpp"

namespace throng::goals {

bool approach(Decision& decision, const Goal& goal) {
    constexpr float slack = 1;  // by which the other must draw away for it to set off again
    const UnitView other = notice(decision, goal);
    if (!other) return false;
    const Agent unit = decision.unit;
    Mind& mind = unit.mind();
    const float stop = striking_distance(unit, other, goal.keep.value_or(decision.table().follow_stop));
    mind.following |= !decision.is_running;
    const bool walks =
        keep_up(unit, other.position(), stop + slack, stop, speed_for(unit, goal, own_speed(unit)));
    if (!walks) unit.intent().facing = direction_of(flat(other.position() - unit.position()), Vec2(0));
    // Behind one that is on the move, or in a crowd, it stops and starts, which its state need not show.
    const bool may_settle = (decision.now() + unit.id()) % (3 * decision.table().goal_ticks / 2) == 0;
    const bool trails = mind.state == State::follow && !(may_settle && is_zero(other.motion().velocity));
    mind.state = walks || trails ? State::follow : State::idle;
    return true;
}

}  // namespace throng::goals
