// A wolf that has taken fright keeps its distance from its last attacker, until its health is back.
#include "goals/goals.hpp"
#include "minds/filters.hpp"
#include "wolves/fleeing.hpp"
#include "wolves/gaits.hpp"

namespace throng::goals {
namespace {

void keep_company(Decision& decision) {
    constexpr Cases company = cases_of(Activity::guard, Activity::follow_owner, Activity::flock);
    for (const Goal& goal : decision.type.goals) {
        if (has(company, goal.activity) && (!goal.when || holds(*goal.when, decision.unit)) &&
            run(decision, goal))
            return;
    }
}

}  // namespace

bool panic(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    if (!unit.wolf().fleeing) return false;
    const UnitView attacker = find_awake(unit.world(), unit.wolf().last_attacker);
    if (!attacker) {
        keep_company(decision);
    } else if (!run_from(unit, attacker, speed_for(unit, goal, sprint_speed(unit)))) {
        keep_company(decision);
        keep_clear_of(unit, attacker);
    }
    unit.mind().state = State::flee;
    return true;
}

}  // namespace throng::goals
