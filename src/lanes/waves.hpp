// Waves of minions leaving the bases.
#pragma once

#include "world/needs.hpp"

namespace throng {

// The first tick after this one on which any team sends a wave.
Tick next_wave_after(const Rules& rules, Tick tick);

// For any wave that leaves on that tick, which is the next or the one under way.
void add_needs_of_waves(const World& world, Tick tick, Needs& needs);

// On the tick of the schedule's next wave.
void send_waves(World& world);

}  // namespace throng
