#include "motion/fighting.hpp"

namespace throng {

void edge_back(World& world, Unit& unit, const Unit& target, float speed) {
    constexpr float jostle_margin = 0.25F;
    constexpr float edging_share = 0.25F;  // of its speed, on top of its target's
    const bool at_it = is_within(world, unit, target, stats_of(world, unit).attack_range + jostle_margin);
    if (at_it && !is_ready(world, unit))
        speed = lesser(speed, length_of(flat(target.velocity)) + edging_share * speed);
    chase(world, unit, target, speed);
    if (at_it) unit.state = State::attack;
}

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
