// What a following wolf and a summon share: keeping with an owner, on the owner's floor and side of a wall.
#pragma once

#include "world/unit.hpp"

namespace throng {

// At this interval, one that stands checks whether a wall or a floor has come between them.
inline Tick ticks_between_looks_for_owner(UnitView pet) { return pet.rules().period(0.5); }
inline bool is_time_to_look_for_owner(UnitView pet) {
    return (pet.world().tick + pet.id()) % ticks_between_looks_for_owner(pet) == 0;
}

// Monsters and wolves have their own distances and speed to follow at.
inline bool is_pet(UnitView unit) { return unit.kind() == Kind::monster || unit.kind() == Kind::wolf; }

inline float follow_start_of(UnitView unit, const Goal& goal, const Minds& table) {
    return goal.within.value_or(is_pet(unit) ? unit.stats().follow_start : table.follow_start);
}

// One step. True while it is on its way.
bool keep_up_with_owner(Agent pet, UnitView owner, float start, float stop, float speed);

// Call once in each decision, before it walks. Whether it has had no way to its owner for lost_seconds.
bool count_time_lost(Agent pet);
inline bool has_lost_its_owner(Agent unit) {
    return (unit.mind().lost_for != 0 || (unit.world().has_terrain() && unit.ties().owner != 0)) &&
           count_time_lost(unit);
}

// Whether it could teleport to its owner now, and for one that `is_lost`, be any better off.
bool can_rejoin(Agent pet, UnitView owner, bool is_lost);

}  // namespace throng
