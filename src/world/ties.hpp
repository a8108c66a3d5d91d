// Changing a unit's leader or owner, with all that is kept about those.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

void make_room_for_ties(World& world, const Needs& needs);

// The leader may be nobody. No event tells of it.
void tie_to_leader(Unit unit, Unit leader);
// The owner may be 0. Only while a world is populated may it be an id that lies ahead.
void tie_to_owner(Unit unit, Id owner);

// Others may still refer to the unit, until clear_references_to_departed() has run.
void note_departure(Unit unit);

// Builds the lists, unless they are built. tie_to_leader() and tie_to_owner() keep them until they are
// dropped.
const Dependants& dependants_of_all(World& world);
inline void drop_dependants(World& world) { world.scratch.dependants.is_built = false; }

// A follower reads its leader, which may lie anywhere in the arrays.
THRONG_INLINE void prefetch_leader(const World& world, Slot follower) {
    prefetch(&world.units.motion[world.derived.links[follower].leader]);
}

}  // namespace throng
