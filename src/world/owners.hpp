// Questions about a unit's chain of owners: its owner, that one's owner, and so on. A unit that is gone ends
// a chain. A short chain is walked, and a long one is looked up in SharedScratch::owner_chains.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

void make_room_for_owner_chains(World& world, const Needs& needs);

// The end of the chain, which may be the unit itself.
Unit topmost_owner_of(Unit unit);
// The unit if it is a hero, or else the first hero in its chain; 0 for none.
Id payee_for(Unit unit);
// Whether `owner` is in the unit's chain.
bool is_owned_by(Unit unit, UnitView owner);

// Call when a unit has joined the world, got another owner, or gone.
void note_change_of_owner(Unit unit);
// Call before slots change, or the tick ends.
inline void drop_owner_chains(World& world) { world.scratch.owner_chains.is_built = false; }

// A unit whose chain never ends; 0 for none. Its scratch comes from `memory`.
Id find_cycle_of_owners(const World& world, const Memory& memory);

}  // namespace throng
