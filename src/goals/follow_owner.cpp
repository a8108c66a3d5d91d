// A summon sets off once its owner is `within` away, and stops at `keep`. With no way there, it teleports.
#include "goals/goals.hpp"
#include "minds/pets.hpp"
#include "motion/placing.hpp"

namespace throng::goals {

bool follow_owner(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    if (unit.ties().owner == 0 || (unit.kind() == Kind::wolf && unit.wolf().order != WolfOrder::follow))
        return false;
    const UnitView owner = find_awake(unit.world(), unit.ties().owner);
    if (!owner) return false;
    if (decision.is_lost && unit.ties().leader == 0 && can_rejoin(unit, owner, true)) {
        decide_to_teleport(unit);
        unit.mind().state = State::idle;
        return true;
    }
    const Stats& stats = unit.stats();
    const float start = follow_start_of(unit, goal, decision.table());
    const float stop = goal.keep.value_or(is_pet(unit) ? stats.follow_stop : decision.table().follow_stop);
    const float speed = speed_for(unit, goal, own_speed(unit) * (is_pet(unit) ? stats.follow_speed : 1));
    if (!keep_up_with_owner(unit, owner, start, stop, speed)) return false;
    unit.mind().state = State::follow;
    return true;
}

}  // namespace throng::goals
