#include "minds/orders.hpp"

#include <algorithm>

#include "minds/engaging.hpp"
#include "minds/settling.hpp"
#include "world/shown.hpp"

namespace throng {
namespace {

void forget_engagement(Orders& orders) {
    orders.engages = false;
    orders.drawn_off = 0;
}

// An order that fights on need not waste the swing that is under way.
void begin_order(Agent unit, const GivenOrder& given) {
    Mind& mind = unit.mind();
    const bool fights_on = given.engages || given.order == Order::hold ||
                           (given.order == Order::attack && given.target == mind.target);
    if (!fights_on) {
        drop_target(unit);
        unit.pursuit().blocked_for = 0;
        forget_way_to_target(unit.pursuit());
    }
    if (given.order == Order::attack) mind.target = given.target;
    end_goal(unit);
    settle(unit);
    mind.order = given.order;
    mind.goal = given.goal;
    mind.following = false;
    forget_engagement(unit.orders());
    unit.orders().engages = given.engages;
    if (unit.kind() == Kind::hero) unit.hero().obeying = true;
    if (unit.kind() != Kind::wolf) return;
    unit.wolf().returning = false;
    if (given.order == Order::attack) note_start_of_chase(unit);
}

// The place of the first order in its queue that is not passed over. Nothing that it reads changes between
// a decision and its deeds.
size_t next_in_queue(Agent unit) {
    const std::span<const GivenOrder> queue = unit.world().heap.view(unit.orders().queue);
    const auto stands = [&](const GivenOrder& given) {
        if (given.order != Order::attack) return true;
        const UnitView target = find_living(unit.world(), given.target);
        return target && can_be_targeted(target) && can_attack(unit);
    };
    return static_cast<size_t>(std::find_if(queue.begin(), queue.end(), stands) - queue.begin());
}

void end_order(Agent unit) {
    if (is_under_orders(unit)) settle(unit);
    stand_down(unit);
    if (!unit.rules().world.firm_orders) return;
    forget_engagement(unit.orders());
    const std::span<const GivenOrder> queue = unit.world().heap.view(unit.orders().queue);
    if (queue.empty()) return;
    unit.intend(Deed::advance_queue);
    if (const size_t next = next_in_queue(unit); next < queue.size()) begin_order(unit, queue[next]);
}

bool leads_flock(UnitView unit) {
    const Ties& ties = unit.ties();
    if (!unit.type().does(Activity::flock)) return false;
    if (unit.kind() == Kind::wolf)
        return ties.leader == 0 && ties.owner == 0 && unit.wolf().order == WolfOrder::follow;
    return unit.kind() == Kind::boid;
}

// One that is thrown, falls or is on a link only passes over its goal.
bool is_carried(Agent unit) {
    return unit.status().knocked || unit.motion().falling || unit.way().crossing != 0;
}

// False if it has arrived.
bool move_as_ordered(Agent unit, float speed) {
    if (!unit.rules().world.firm_orders) return walk_to_goal(unit, speed);
    if (unit.orders().engages && fight_on_the_way(unit, speed)) return true;
    drop_target(unit);
    if (!is_carried(unit)) return walk_to_goal(unit, speed);
    walk_towards(unit, unit.mind().goal, speed);
    unit.mind().state = State::move;
    return true;
}

// False if the unit cannot go on with it.
bool attack_as_ordered(Agent unit, float speed) {
    const UnitView target = current_target(unit);
    if (!target || !can_attack(unit)) return false;
    if (unit.kind() == Kind::wolf) return !unit.wolf().fleeing;
    if (unit.kind() == Kind::tower && !is_within(unit, target, unit.stats().attack_range)) return false;
    fight(unit, target, speed);
    return true;
}

// False if its order is over.
bool take_step_of_order(Agent unit, float speed) {
    switch (unit.mind().order) {
        case Order::move: return move_as_ordered(unit, speed);
        case Order::attack: return attack_as_ordered(unit, speed);
        case Order::hold:
            if (unit.kind() != Kind::tower) hold_ground(unit);
            return true;
        case Order::none:
        case Order::stop: break;
    }
    return true;
}

// A wolf keeps its limit and its loyalties in any chase, and a tower its priorities.
bool takes_up_tick(Agent unit) {
    const Order order = unit.mind().order;
    return order == Order::move || (order == Order::attack && unit.kind() != Kind::wolf) ||
           (order == Order::hold && unit.kind() != Kind::tower);
}

}  // namespace

void cancel_orders(Unit unit) {
    stand_down(unit);
    settle(unit);
    drop_queue(unit);
}

void break_off(Agent unit) {
    if (!is_bound_by_order(unit)) return stand_down(unit);
    unit.mind().following = false;
    drop_target(unit);
    end_goal(unit);
}

bool is_under_orders(Agent unit) { return is_from_command(unit, unit.mind().order); }

void give_order(Unit unit, const GivenOrder& order) {
    drop_queue(unit);
    // However often a host turns it round, it obeys at full speed.
    unit.crowding().shaken = 0;
    unit.crowding().strain = Vec2(0);
    begin_order(unit, order);
}

bool queue_order(Unit unit, const GivenOrder& order) {
    // A `hold` has no end of its own to wait for, so it lasts until there is a next order.
    if (!is_under_orders(unit) || unit.mind().order == Order::hold) {
        give_order(unit, order);
        return true;
    }
    Heap& heap = unit.world().heap;
    List<GivenOrder>& queue = unit.orders().queue;
    if (!queue.empty() && heap.view(queue).back().order == Order::hold) {
        heap.view(queue).back() = order;
    } else if (queue.size < limits::queued_orders) {
        heap.insert(queue, queue.size, order);
    } else {
        return false;
    }
    return true;
}

uint64_t bytes_to_queue_order(uint64_t waiting) {
    return Heap::cost(as_size(lesser<uint64_t>(waiting + 1, limits::queued_orders) * sizeof(GivenOrder)));
}

void complete_move(Agent unit) {
    if (unit.rules().world.reports_arrivals && is_under_orders(unit)) unit.intend(Deed::arrive);
    end_order(unit);
    // Having arrived, a leader stays until it is told otherwise.
    if (unit.mind().order == Order::none && leads_flock(unit)) unit.mind().order = Order::stop;
}

void advance_queue(Unit unit) {
    unit.world().heap.erase_if(unit.orders().queue,
                               [place = size_t{0}, begun = next_in_queue(unit)](
                                   const GivenOrder& /*given*/) mutable { return place++ <= begun; });
}

bool carry_out_order(Agent unit, float speed) {
    // The next order starts in the tick in which the last ends, so that the unit does not break its stride.
    // Only one ends in a tick.
    if (!take_step_of_order(unit, speed) && !unit.intends(Deed::advance_queue)) {
        unit.mind().order == Order::move ? complete_move(unit) : end_order(unit);
        take_step_of_order(unit, speed);
    }
    return takes_up_tick(unit);
}

bool go_on_with_swing_or_order(Agent unit) {
    const float speed = unit.stats().move_speed;
    return is_winding_up(unit, speed) || carry_out_order(unit, speed);
}

}  // namespace throng
