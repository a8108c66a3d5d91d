// Swings, and the blows and shots that they make.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// Makes room for a tick's shots, and adds its blows to `needs`, which must count all that is unsettled.
// Returns how many shots may be in the air at the start of a later tick for that room to be enough.
size_t make_room_for_attacks(World& world, Needs& needs);

inline Tick first_ready_tick(UnitView unit) {
    return (unit.combat().ready_at + parts_per_tick - 1) / parts_per_tick;
}

THRONG_INLINE bool is_ready(UnitView unit) {
    return unit.combat().ready_at <= unit.world().tick * parts_per_tick && !unit.status().no_attack;
}

// For a unit with a swing under way: decides to land it, to cancel it or to hold it. True if it is held.
bool carry_swing(Agent unit);

// Deed::begin_swing, at the unit's target.
void begin_swing(Unit unit, Hits& hits);
// Deed::land_swing.
void land_swing(Unit unit, Hits& hits);

// A blow with no amount yet. The source may be nobody.
Blow blow_from(Unit source, UnitView victim);

// Moves the earlier shots, which leaves those fired this tick at their muzzles.
void fly_shots(World& world, Hits& hits);

}  // namespace throng
