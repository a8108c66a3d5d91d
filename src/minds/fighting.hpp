// Going after a target.
#pragma once

#include "combat/attacks.hpp"
#include "combat/range.hpp"
#include "minds/pursuit.hpp"
#include "motion/walking.hpp"

namespace throng {

// One that is jostled just out of range is still attacking, and edges back between swings. A dash would make
// a ring of attackers shudder.
void edge_back(Agent unit, UnitView target, float speed);

THRONG_INLINE void chase(Agent unit, UnitView target, float speed) {
    unit.mind().state = State::chase;
    const float reach = striking_distance(unit, target, unit.stats().attack_range);
    // It aims inside its range, so that a nudge does not put it out again, and by a whole step at least, or
    // a slower target could step out again on every tick.
    const float inside = lesser(0.9F * reach, reach - speed * unit.world().tick_seconds());
    walk_towards(unit, target.position(), speed, greater(inside, 0.5F * (unit.radius() + target.radius())));
}

// Attacks the target if it is in range, and otherwise walks to it.
THRONG_INLINE void fight(Agent unit, UnitView target, float speed) {
    if (has_pursuits(unit.world())) return pursue(unit, target, speed);
    Mind& mind = unit.mind();
    const bool was_at_it = mind.state == State::attack && mind.target == target.id();
    mind.target = target.id();
    mind.following = false;
    if (!is_within(unit, target, unit.stats().attack_range))
        return was_at_it ? edge_back(unit, target, speed) : chase(unit, target, speed);
    mind.state = State::attack;
    const bool swings = is_ready(unit);
    if (swings || !was_at_it)
        unit.intent().facing =
            direction_of(flat(target.position() - unit.position()), flat(unit.motion().heading));
    if (swings) unit.intend(Deed::begin_swing);
}

// Carries on with any swing. True while that takes up the unit's tick, in which it moves only to keep up.
THRONG_INLINE bool is_winding_up(Agent unit, float speed) {
    if (unit.mind().strike_at == 0 || !carry_swing(unit)) return false;
    if (has_pursuits(unit.world())) keep_pace(unit, current_target(unit), speed);
    return true;
}
THRONG_INLINE bool is_winding_up(Agent unit) { return is_winding_up(unit, unit.stats().move_speed); }

}  // namespace throng
