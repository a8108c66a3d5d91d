// It runs from the nearest of `from` that is `within`, and on for `seconds` once none is.
#include "goals/goals.hpp"
#include "goals/noticing.hpp"
#include "goals/searching.hpp"
#include "minds/refuges.hpp"

namespace throng::goals {

bool flee(Decision& decision, const Goal& goal) {
    constexpr float farthest_ahead = 8;  // that it looks for a refuge, beyond where it would be safe
    const UnitView threat = notice(decision, goal);
    if (!threat) return false;
    const Agent unit = decision.unit;
    const float speed = speed_for(unit, goal, urgent_speed(unit));
    const float safe =
        greater(sight_of(unit, goal.within).range + (threat.kind() == Kind::tower ? threat.radius() : 0),
                ground_distance(unit.position(), threat.position()));
    const float ahead = clamped(speed * lingering_seconds(decision, goal), 1.0F, farthest_ahead);
    flee_from(unit, threat.position(), safe + ahead, speed);
    unit.mind().state = State::flee;
    return true;
}

}  // namespace throng::goals
