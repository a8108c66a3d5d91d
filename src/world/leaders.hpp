// The tie between a follower and its leader.
#pragma once

#include "world/caches.hpp"

namespace throng {

// Keeps both leaders' counts, and tells no one.
inline void tie_to_leader(World& world, Unit& unit, Unit* leader) {
    if (unit.leader != 0) --leader_of(world, unit).followers;
    if (leader != nullptr) ++leader->followers;
    unit.leader = leader == nullptr ? 0 : leader->id;
    unit.leader_slot = leader == nullptr ? 0 : slot_of(world, *leader);
    unit.appointed = unit.approaching = false;
}

// Others may still refer to the unit, until part_ways() has run.
inline void note_departure(World& world, Unit& unit) {
    if (!unit.abdicated) world.caches.departed.push_back(slot_of(world, unit));
    unit.abdicated = true;
}

}  // namespace throng
