// How fast a wolf goes, in units a second.
#pragma once

#include "world/unit.hpp"

namespace throng {

// To chase and to flee.
inline float sprint_speed(UnitView wolf) {
    return greater(wolf.stats().move_speed * (100 + wolf.stats().sprint_percent) / 100, 0.0F);
}

// To follow and to go back.
inline float run_speed(UnitView wolf) { return wolf.stats().move_speed * wolf.stats().follow_speed; }

// To patrol and to pace.
inline float stroll_speed(UnitView wolf) {
    return wolf.stats().move_speed * wolf.tables().wolf_life.stroll_speed;
}

}  // namespace throng
