// A boid or a wild wolf follows its leader, or leads. While it stands, later goals have their turn.
#include "flocks/following.hpp"
#include "goals/goals.hpp"

namespace throng::goals {

bool flock(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    const float top = speed_for(unit, goal, top_speed(unit));
    if (decision.type.local) {
        unit.mind().state = State::wander;
        if (unit.flies()) {
            decision.flight = drift(unit, decision.force, decision.common.sky, top);
        } else {
            mill(unit, decision.force, top);
        }
        return true;
    }
    if (unit.flies()) {
        decision.flight = fly_with_flock(unit, decision.force, decision.common.sky, top);
        return true;
    }
    if (!flocks(unit)) return false;
    walk_with_flock(unit, decision.force, unit.kind() != Kind::wolf || !unit.wolf().fleeing, top);
    return unit.mind().state != State::idle || !is_zero(unit.intent().walk) || unit.intends(Deed::teleport);
}

}  // namespace throng::goals
