// The blows that units remember, for the filters that ask who has lately hurt whom.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// Units with the same head are a pack. It is the unit's owner, else its leader, else the unit itself.
inline Id head_of(UnitView unit) {
    const Ties& ties = unit.ties();
    if (ties.owner != 0) return ties.owner;
    return ties.leader != 0 ? ties.leader : unit.id();
}

// In order of `other`.
std::span<const Grudge> grudges_of(const World& world, Id holder, GrudgeCause cause);

bool holds_any_grudge(const World& world, Id holder);

// Whether, on tick `since` or later, the other has hurt any of the parties, or been hurt by any.
bool has_hurt(UnitView other, UnitView unit, Cases parties, Tick since);
bool was_hurt_by(UnitView other, UnitView unit, Cases parties, Tick since);

// `needs` must count all the tick's blows. Returns how many grudges a later tick may begin with for that room
// to be enough.
size_t make_room_for_grudges(World& world, Array<Grudge>& fresh, const Needs& needs);

// Those that no filter will ask about after this tick.
void forget_old_grudges(World& world);
// For the blows that have just landed.
void note_grudges(World& world, const Hits& hits, Array<Grudge>& fresh);

// A pack still answers the blow that felled its leader. Call it once the departed have heirs.
void pass_on_grudges(World& world);

}  // namespace throng
