#include "wolves/chasing.hpp"

#include "minds/orders.hpp"
#include "minds/pets.hpp"
#include "motion/placing.hpp"
#include "wolves/guarding.hpp"
#include "world/relations.hpp"

namespace throng {

bool is_on_side_of(UnitView wolf, UnitView other) {
    const Ties& ties = wolf.ties();
    return other == wolf || other.id() == ties.owner || other.id() == ties.leader ||
           are_allies(wolf, other) || (ties.owner != 0 && other.ties().owner == ties.owner);
}

void begin_chase(Agent unit, UnitView target) {
    note_start_of_chase(unit);
    if (unit.mind().target != target.id()) drop_target(unit);
    unit.mind().target = target.id();
}

Vec3 anchor_of(Agent unit) {
    const Wolf& wolf = unit.wolf();
    if (wolf.order == WolfOrder::guard) return wolf.post;
    if (const Id head = head_of(unit); head != unit.id()) return find_any(unit.world(), head).position();
    return unit.mind().target != 0 || wolf.returning ? wolf.chase_start : unit.position();
}

bool is_past_chase_limit(Agent unit) {
    return ground_distance_squared(unit.position(), anchor_of(unit)) > squared(unit.stats().chase_limit);
}

bool is_within_chase_limit(Agent wolf, UnitView foe) {
    const Vec3 anchor = anchor_of(wolf);
    const float limit_squared = squared(wolf.stats().chase_limit);
    return ground_distance_squared(wolf.position(), anchor) <= limit_squared &&
           (!wolf.wolf().wary || ground_distance_squared(anchor, foe.position()) <= limit_squared);
}

void abandon_chase(Agent unit) {
    drop_target(unit);
    unit.wolf().returning = unit.wolf().wary = true;
}

bool return_to_anchor(Agent unit, float speed) {
    Wolf& wolf = unit.wolf();
    const Vec3 anchor = anchor_of(unit);
    // Well inside the limit too, where that is shorter than its follow distance.
    const float near = lesser(unit.stats().follow_start, unit.stats().chase_limit / 2);
    wolf.returning =
        !(wolf.order == WolfOrder::guard ? is_at_post(unit)
                                         : has_arrived(unit, anchor, greater(near, arrival_margin)));
    if (!wolf.returning) return false;
    unit.mind().state = State::returning;
    unit.mind().following = wolf.order != WolfOrder::guard;
    walk_towards(unit, anchor, speed);
    // With no way back, as from the foot of a ledge, the nearest point must do.
    if (unit.way().waiting && has_pursuits(unit.world())) wolf.returning = false;
    return true;
}

bool can_catch_up(Agent unit, bool is_lost) {
    if (unit.ties().owner == 0 || unit.wolf().order != WolfOrder::follow) return false;
    const UnitView owner = find_awake(unit.world(), unit.ties().owner);
    if (!owner) return false;
    const float too_far = unit.tables().wolf_life.teleport_distance;
    const bool is_far =
        separation_squared(unit.world(), unit.position(), owner.position()) > squared(too_far);
    return (is_far || is_lost) && can_rejoin(unit, owner, !is_far);
}

void catch_up(Agent unit) {
    Wolf& wolf = unit.wolf();
    break_off(unit);
    wolf.returning = false;
    wolf.pace_until = 0;
    unit.mind().state = wolf.fleeing ? State::flee : State::idle;
    decide_to_teleport(unit);
}

}  // namespace throng
