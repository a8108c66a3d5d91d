// Waves of minions leaving the bases.
#pragma once

#include "world/world.hpp"

namespace throng {

// The first tick after this one on which either team sends a wave.
Tick next_wave_after(const Rules& rules, Tick tick);

// How many minions leave on that tick, both teams together.
size_t wave_size(const Rules& rules, Tick tick);

void send_waves(World& world);

}  // namespace throng
