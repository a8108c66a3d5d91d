// A wolf that has chased past its chase_limit drops its target, and goes back to its post, owner or pack.
#include "goals/goals.hpp"
#include "wolves/chasing.hpp"
#include "wolves/gaits.hpp"

namespace throng::goals {

bool turn_back(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    if (unit.mind().target != 0 && is_past_chase_limit(unit)) abandon_chase(unit);
    return unit.wolf().returning && return_to_anchor(unit, speed_for(unit, goal, run_speed(unit)));
}

}  // namespace throng::goals
