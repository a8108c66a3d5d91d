// Blows landing, and the deaths that follow.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

void make_room_for_hits(Hits& hits, const Needs& needs);

// What a blow would take, but for shields.
Milli after_armour(UnitView victim, const Blow& blow);

// Lands the blows that have yet to, keeps those that touched their victims, and lists the deaths.
void land_blows(World& world, Hits& hits);
// Its health has run out in this tick. Nothing can save it, though it dies only in the last phase.
inline bool is_dying(UnitView unit) { return unit.is_alive() && unit.combat().hp == 0; }
// Call these two only once all the tick's blows have landed.
void forget_blows_on_removed(const World& world, Hits& hits);
void name_killers(const World& world, Hits& hits);

// A placed unit's knockback is only reported. False if the unit cannot be knocked back.
bool knock_back(Unit unit, Vec3 by, Id source);

// Leaves a dead hero, a dead monster that will respawn, a ruin or a gap.
void kill(Unit unit, Id killer);
// Leaves a gap.
void remove_unit(Unit unit);

}  // namespace throng
