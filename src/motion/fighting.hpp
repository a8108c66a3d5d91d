// Going after a target, and doing what a command said.
#pragma once

#include "combat/attacks.hpp"
#include "combat/targets.hpp"
#include "motion/walking.hpp"

namespace throng {

// One that is jostled just out of range is still attacking, and edges back between swings. A dash would make
// a ring of attackers shudder.
void edge_back(World& world, Unit& unit, const Unit& target, float speed);

THRONG_INLINE void chase(World& world, Unit& unit, const Unit& target, float speed) {
    unit.state = State::chase;
    const float reach = striking_distance(unit, target, stats_of(world, unit).attack_range);
    // It aims inside its range, so that a nudge does not put it out again, and by a whole step at least, or
    // a slower target could step out again on every tick.
    const float inside = lesser(0.9F * reach, reach - speed * world.caches.tick_seconds);
    walk_towards(world, unit, target.position, speed, greater(inside, 0.5F * (unit.radius + target.radius)));
}

// Attacks the target if it is in range, and otherwise walks to it.
THRONG_INLINE void fight(World& world, Unit& unit, const Unit& target, float speed) {
    const bool was_at_it = unit.state == State::attack && unit.target == target.id;
    unit.target = target.id;
    unit.following = false;
    if (!is_within(world, unit, target, stats_of(world, unit).attack_range))
        return was_at_it ? edge_back(world, unit, target, speed) : chase(world, unit, target, speed);
    unit.state = State::attack;
    const bool swings = is_ready(world, unit);
    if (swings || !was_at_it)
        face(unit, direction_of(flat(target.position - unit.position), flat(unit.heading)));
    if (swings) swing(world, unit, target);
}

// Ends any order, chase or swing.
inline void stand_down(Unit& unit) {
    unit.order = Order::none;
    unit.goal = Vec3(0);
    unit.following = false;
    drop_target(unit);
}

// Carries out a `move` or an `attack` order. False if there is none, or it has just ended.
bool carry_out_order(World& world, Unit& unit, float speed);

// Whether a swing or an order takes up the unit's tick.
THRONG_INLINE bool is_busy(World& world, Unit& unit) {
    return is_winding_up(world, unit) ||
           (unit.order != Order::none && carry_out_order(world, unit, stats_of(world, unit).move_speed));
}

}  // namespace throng
