// What a unit can tell of the bodies round it while it decides.
#pragma once

#include "combat/range.hpp"
#include "motion/touching.hpp"
#include "world/relations.hpp"

namespace throng {

inline constexpr float resting_share = 0.2F;  // of its speed: any slower, and a body gets nowhere

inline bool is_at_rest(UnitView unit) {
    return length_squared(flat(unit.motion().velocity)) <= squared(resting_share * unit.stats().move_speed);
}

// An ownerless monster that can attack.
THRONG_INLINE bool is_predator(UnitView unit) {
    return (unit.status().marks & mark::stray) != 0 && can_attack(unit);
}
// A hero or a tamed wolf.
THRONG_INLINE bool is_prey(UnitView unit) { return (unit.status().marks & mark::prey) != 0; }

// Whether two are foes whatever their targets: enemies, or a monster and one whom it would hunt. Without the
// second, no hero could hold a door against it.
THRONG_INLINE bool are_standing_foes(UnitView unit, UnitView other) {
    const bool hunts = (is_prey(other) && is_predator(unit)) || (is_prey(unit) && is_predator(other));
    return hunts ? !are_at_peace(unit, other) : are_enemies(unit, other);
}

// Calls visit(other) for each body that could touch the unit and whose edge is within `reach` of the centre.
// The order must not matter.
void for_each_bystander(UnitView unit, Vec2 centre, float reach, const auto& visit) {
    for_each_body_near(unit.world(), lifted(centre), reach, mark::body, [&](const Body& body) {
        const UnitView other(unit.world(), body.slot);
        if (other != unit && length_squared(flat(body.position) - centre) <= squared(body.radius + reach) &&
            can_touch(unit, other))
            visit(other);
    });
}

// Whether test(other) holds for any of those.
bool any_bystander(UnitView unit, Vec2 centre, float reach, const auto& test) {
    bool holds = false;
    for_each_bystander(unit, centre, reach, [&](UnitView other) { holds = holds || test(other); });
    return holds;
}

}  // namespace throng
