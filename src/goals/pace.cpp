// A wolf that whines in thunder paces for a moment, near where it stood.
#include "goals/goals.hpp"
#include "wolves/gaits.hpp"
#include "wolves/storms.hpp"

namespace throng::goals {

bool pace(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    Wolf& wolf = unit.wolf();
    if (!decision.is_running || wolf.pace_until <= decision.now()) wolf.pace_until = 0;
    if (wolf.pace_until == 0) {
        if (!whines_now(unit)) return false;
        start_pacing(unit);
    }
    pace_about(unit, speed_for(unit, goal, stroll_speed(unit)));
    return true;
}

}  // namespace throng::goals
