// Units changing place at a stroke: by birth, by the host's word, or by a teleport.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// Puts a unit that is new, reborn or teleporting on the free spot nearest to `point`.
void set_down(Unit unit, Vec3 point);

// The host's word: the unit keeps this position for the tick, whatever is there.
void place(Unit unit, Vec3 point);
void make_room_to_place(World& world, const Needs& needs);
// At the end of the tick.
void release_placed_units(World& world);

// A teleport whose spot is chosen. The unit lands once all have moved.
struct Leap {
    Slot slot = 0;
    Id towards = 0;
    Vec3 spot{0};
};
using Leaps = Array<Leap>;

inline void make_room_for_leaps(Leaps& leaps, const Needs& needs) {
    make_room(leaps, needs.census.flockers());
}

inline bool can_teleport_now(UnitView unit) { return !unit.contact().placed && !unit.status().no_move; }
inline void decide_to_teleport(Agent unit) {
    THRONG_ASSERT(can_teleport_now(unit));
    unit.intend(Deed::teleport);
    unit.mind().following = false;
}

// Deed::teleport: picks a free spot within `radius` of the other.
void aim_teleport(UnitView unit, UnitView other, float radius, Leaps& leaps);
void land_teleports(World& world, Leaps& leaps);

}  // namespace throng
