// A map's towers, and how a match ends.
#pragma once

#include "world/world.hpp"

namespace throng {

void raise_towers(World& world);

// Works out which towers stand behind another. Call when one has fallen.
void shelter_towers(World& world);

bool is_map_tower(const World& world, const Unit& unit);
bool is_crystal(const World& world, const Unit& unit);

// Ends the match if a crystal has fallen or time is up.
void judge_match(World& world, bool tower_fell);

}  // namespace throng
