#include "motion/fighting.hpp"

namespace throng {

bool carry_out_order(World& world, Unit& unit, float speed) {
    if (unit.order == Order::none) return false;
    if (unit.order == Order::move && !has_arrived(world, unit, unit.goal)) {
        walk_towards(world, unit, unit.goal, speed);
        unit.state = unit.way.waiting ? State::idle : State::move;
        return true;
    }
    if (unit.order == Order::attack) {
        const Stats& stats = stats_of(world, unit);
        const Unit* target = can_attack(unit, stats) ? current_target(world, unit) : nullptr;
        if (target != nullptr &&
            (unit.kind != Kind::tower || is_within(world, unit, *target, stats.attack_range))) {
            fight(world, unit, *target, speed);
            return true;
        }
    }
    if (unit.order != Order::stop) stand_down(unit);
    return false;
}

}  // namespace throng
