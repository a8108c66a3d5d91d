// Whom a unit may take as a target, how it goes after one, and when it gives up. None of this knows of kinds.
//
// A decision searches among those that may_take() allows, lets keep_or_switch() weigh what it finds against
// the target that it has, calls fight(), and then hold_to_leash().
#pragma once

#include "combat/range.hpp"

namespace throng {

// False: units fight through walls, and never give up.
THRONG_INLINE bool has_pursuits(const World& world) { return world.rules->world.give_up_seconds != 0; }

THRONG_INLINE bool can_hit_now(UnitView unit, UnitView other) {
    return is_within(unit, other, unit.stats().attack_range);
}

// Whether it has lately given up on the other, or been called off.
bool leaves_alone(Agent unit, UnitView other);

// Whether it sees the other, and that is not in the air out of its reach.
bool is_in_view_to_fight(UnitView unit, UnitView other);

// The target that it has need not be in sight.
THRONG_INLINE bool may_take(Agent unit, UnitView other) {
    return other.id() == unit.mind().target ||
           (!leaves_alone(unit, other) && is_in_view_to_fight(unit, other));
}

// `found` is the best that a search within `range` gave, or nobody. The unit keeps its own target instead
// while it is going round something, or can hit that and not the other.
UnitView keep_or_switch(Agent unit, UnitView found, float range);

// For whoever gives a unit another target before it calls fight(), which then cannot tell.
inline void forget_way_to_target(Pursuit& pursuit) {
    pursuit.detour = 0;
    pursuit.has_vantage = false;
    pursuit.vantage = Vec3(0);
}

// fight(), where there are pursuits. The unit has no target afterwards if it has given up.
void pursue(Agent unit, UnitView target, float speed);

// For one that does not chase, and has nobody in range: whether it stays as it is until its next swing is
// due. A target at the edge of its range would otherwise make its state flicker.
bool keeps_aim(Agent unit);

// For one that could hit its target, or is winding up: keeps that in range, if the unit is the faster and
// does not `hold`.
void keep_pace(Agent unit, UnitView target, float speed);

// For one that has a target: drops it, and for a while takes none that it cannot hit from where it stands.
void give_up_on_everyone(Agent unit);
// The same for one that may have none, but it then leaves alone even those in range.
void call_off(Agent unit);

// Whether it could hit the other from within its `leash` of `anchor`: its home, or the point of its lane that
// is nearest to the other.
bool is_within_leash(Agent unit, UnitView other, Vec3 anchor);

// For one that has decided how to go after its target. `anchor` is its home, or the point of its lane that is
// nearest to it. It takes no step past its `leash`, and gives up a target that it could not hit without one.
// Returns true if it has given up.
bool hold_to_leash(Agent unit, Vec3 anchor);

}  // namespace throng
