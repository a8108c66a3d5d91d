// Gold and XP, and who has earned them.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// A hero remembers this many others who have hurt it.
inline constexpr size_t most_assists = 32;

// For new levels and assists. `needs` must count all the tick's blows and other changes of stats.
void add_needs_of_bounties(const World& world, Needs& needs);

void add_gold(Unit hero, int64_t amount, Id paid_for = 0);
void add_xp(Unit unit, int64_t amount);

// Notes the blows of this tick that earn an assist.
void note_blows_on_heroes(World& world, const Hits& hits);

// Pays for each of this tick's deaths, and counts it in heroes' tallies.
void pay_bounties(World& world, const Hits& hits);

// The hero with that id. Nobody for anyone else: no one is paid for killing their own side.
Unit hero_who_earns(Id id, Unit victim);

}  // namespace throng
