#include "minds/fighting.hpp"

namespace throng {

void edge_back(Agent unit, UnitView target, float speed) {
    constexpr float jostle_margin = 0.25F;
    constexpr float edging_share = 0.25F;  // of its speed, on top of its target's
    const bool at_it = is_within(unit, target, unit.stats().attack_range + jostle_margin);
    if (at_it && !is_ready(unit))
        speed = lesser(speed, length_of(flat(target.motion().velocity)) + edging_share * speed);
    chase(unit, target, speed);
    if (at_it) unit.mind().state = State::attack;
}

bool attack_as_ordered(Agent unit, float speed) {
    const UnitView target = current_target(unit);
    if (!target || !can_attack(unit)) return false;
    if (unit.kind() == Kind::tower && !is_within(unit, target, unit.stats().attack_range)) return false;
    fight(unit, target, speed);
    return true;
}

bool go_on_with_swing_or_order(Agent unit) {
    return is_winding_up(unit) || carry_out_order(unit, unit.stats().move_speed);
}

}  // namespace throng
