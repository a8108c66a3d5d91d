// Doing what a command said. A unit's Mind holds the order that it is carrying out, and its Orders the rest.
#pragma once

#include "minds/fighting.hpp"

namespace throng {

// Ends any order, goal, chase or swing. It is for a unit with no queue: see cancel_orders().
inline void stand_down(Agent unit) {
    Mind& mind = unit.mind();
    mind.order = Order::none;
    mind.goal = Vec3(0);
    mind.following = false;
    drop_target(unit);
    end_goal(unit);
}

// The same, and empties its queue.
void cancel_orders(Unit unit);

// For an urge, such as fright: ends any chase or swing, but only without `firm_orders` any other order.
void break_off(Agent unit);

// Whether it has an order from a command. What a bot has thought of is not one.
bool is_under_orders(Agent unit);
// Whether it has one that comes before its urges and its flock.
inline bool is_bound_by_order(Agent unit) { return unit.rules().world.firm_orders && is_under_orders(unit); }

// In place of all that it has.
void give_order(Unit unit, const GivenOrder& order);
// After all that it has. False if its queue is full.
[[nodiscard]] bool queue_order(Unit unit, const GivenOrder& order);
// The most that the heap grows by for that, where so many are waiting.
uint64_t bytes_to_queue_order(uint64_t waiting);

// Ends a `move` at its goal, and begins the next order if there is one.
void complete_move(Agent unit);
// Deed::advance_queue.
void advance_queue(Unit unit);

// One step of its order. False if there is none, if the last has just ended, or if the unit's own mind
// carries it out: a wolf's `attack`, and a tower's `hold`.
bool carry_out_order(Agent unit, float speed);

// False if neither a swing nor an order takes up the unit's tick.
bool go_on_with_swing_or_order(Agent unit);

THRONG_INLINE bool is_busy(Agent unit) {
    return (unit.mind().strike_at != 0 || unit.mind().order != Order::none) &&
           go_on_with_swing_or_order(unit);
}

}  // namespace throng
