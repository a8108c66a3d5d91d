// Doing what a command said.
#pragma once

#include "minds/fighting.hpp"

namespace throng {

// Ends any order, chase or swing.
inline void stand_down(Agent unit) {
    Mind& mind = unit.mind();
    mind.order = Order::none;
    mind.goal = Vec3(0);
    mind.following = false;
    drop_target(unit);
}

// One step of an `attack` order. False if the unit cannot go on with it.
bool attack_as_ordered(Agent unit, float speed);

// Carries out a `move` or an `attack` order. False if there is none, or it has just ended.
THRONG_INLINE bool carry_out_order(Agent unit, float speed) {
    const Order order = unit.mind().order;
    if (order == Order::none || order == Order::stop) return false;
    if (order == Order::move ? walk_to_goal(unit, speed) : attack_as_ordered(unit, speed)) return true;
    stand_down(unit);
    return false;
}

// False if neither takes up the unit's tick.
bool go_on_with_swing_or_order(Agent unit);

THRONG_INLINE bool is_busy(Agent unit) {
    return (unit.mind().strike_at != 0 || unit.mind().order != Order::none) &&
           go_on_with_swing_or_order(unit);
}

}  // namespace throng
