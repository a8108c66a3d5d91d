// A wolf that was told to guard holds its post. A unit of any other kind holds its home.
#include "goals/goals.hpp"
#include "motion/walking.hpp"
#include "wolves/gaits.hpp"
#include "wolves/guarding.hpp"

namespace throng::goals {

bool guard(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    if (unit.kind() != Kind::wolf) {
        keep_up(unit, unit.mind().home, home_margin(unit), 0, speed_for(unit, goal, own_speed(unit)));
    } else if (unit.wolf().order == WolfOrder::guard) {
        hold_post(unit, speed_for(unit, goal, run_speed(unit)), speed_for(unit, goal, stroll_speed(unit)));
    } else {
        return false;
    }
    unit.mind().state = State::guard;
    return true;
}

}  // namespace throng::goals
