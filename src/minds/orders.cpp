#include "minds/orders.hpp"

namespace throng {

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
