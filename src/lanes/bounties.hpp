// Gold and XP, and who has earned them.
#pragma once

#include "world/world.hpp"

namespace throng {

// A hero remembers this many others who have hurt it.
inline constexpr size_t most_assists = 32;

void add_gold(World& world, Unit& hero, int64_t amount, Id paid_for = 0);
void add_xp(World& world, Unit& unit, int64_t amount);

// Notes the blows of this tick that earn an assist or draw a tower's fire.
void note_blows_on_heroes(World& world);

// Pays for each of this tick's deaths.
void pay_bounties(World& world);

}  // namespace throng
