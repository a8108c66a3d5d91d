// Waves of minions leaving the bases.
#pragma once

#include "world/needs.hpp"

namespace throng {

// The first tick after this one on which any team sends a wave.
Tick next_wave_after(const Rules& rules, Tick tick);

// For the minions that leave, or begin to wait, on that tick, which is the next or the one under way.
void make_room_for_waves(World& world, Tick tick, Needs& needs);

// On the tick of the schedule's next wave.
void send_waves(World& world);

// Whether a minion of an earlier wave, with `spacing`, is to leave by that tick.
inline bool has_recruit_due(const World& world, Tick tick) {
    return !world.recruits.empty() && world.recruits.back().leaves_at <= tick;
}
void send_recruits(World& world);

}  // namespace throng
