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

// Whether the team had a crystal, and it has fallen.
bool is_out(const World& world, Team team);
// Whether it is the winner, or an ally of it and of every other team that still has a crystal.
bool has_won(const World& world, Team team);

// For `end_match`, where none stands for a draw. Two on one tick that name no allies make a draw.
void declare_winner(World& world, Team team);

// Ends the match if a winner was declared, one alliance is left or time is up. It may be won when a tower has
// fallen, or a relation has changed.
void judge_match(World& world, bool may_be_won);

}  // namespace throng
