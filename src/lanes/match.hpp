// A map's towers, and how a match ends.
#pragma once

#include "world/unit.hpp"

namespace throng {

void raise_towers(World& world);

// Works out which towers stand behind another.
void shelter_towers(World& world);
// The same, for when one unit has just died or been removed.
void expose_tower_behind(Unit fallen);
// Whether shelter_towers() would change nothing.
bool are_towers_sheltered_rightly(const World& world);

bool is_map_tower(UnitView unit);
bool is_crystal(UnitView unit);

// Ends the match if a crystal has fallen or time is up.
void judge_match(World& world, bool tower_fell);

}  // namespace throng
