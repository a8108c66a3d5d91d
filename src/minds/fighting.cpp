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

}  // namespace throng
