// How fast a wolf goes, in units a second.
#pragma once

#include "world/world.hpp"

namespace throng {

// To chase and to flee.
inline float sprint_speed(const Stats& stats) {
    return greater(stats.move_speed * (100 + stats.sprint_percent) / 100, 0.0F);
}

// To follow and to go back.
inline float run_speed(const Stats& stats) { return stats.move_speed * stats.follow_speed; }

// To patrol and to pace.
inline float stroll_speed(const World& world, const Unit& wolf) {
    return stats_of(world, wolf).move_speed * tables_of(world, wolf).wolf_life.stroll_speed;
}

}  // namespace throng
