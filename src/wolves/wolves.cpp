#include "wolves/wolves.hpp"

#include "flocks/flocker.hpp"
#include "flocks/following.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"
#include "minds/pets.hpp"
#include "motion/placing.hpp"
#include "wolves/care.hpp"
#include "wolves/fleeing.hpp"
#include "wolves/gaits.hpp"
#include "wolves/guarding.hpp"
#include "wolves/health.hpp"
#include "wolves/storms.hpp"
#include "wolves/temper.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

// True if it teleports.
bool catch_up_with_owner(Agent unit) {
    Wolf& wolf = unit.wolf();
    const bool is_lost = has_lost_its_owner(unit);
    if (unit.ties().owner == 0 || wolf.order != WolfOrder::follow) return false;
    const UnitView owner = find_awake(unit.world(), unit.ties().owner);
    const float too_far = unit.tables().wolf_life.teleport_distance;
    if (!owner) return false;
    const bool is_far =
        separation_squared(unit.world(), unit.position(), owner.position()) > squared(too_far);
    if (!(is_far || is_lost) || !can_rejoin(unit, owner, !is_far)) return false;
    break_off(unit);
    wolf.returning = false;
    wolf.pace_until = 0;
    unit.mind().state = wolf.fleeing ? State::flee : State::idle;
    decide_to_teleport(unit);
    return true;
}

// Guard, follow or stand, unless it was told to walk somewhere.
void decide_without_target(Agent unit, Vec3 force) {
    const Wolf& wolf = unit.wolf();
    Mind& mind = unit.mind();
    if (flocks(unit) && (unit.ties().leader == 0 || mind.order == Order::none))
        return walk_with_flock(unit, force, !wolf.fleeing);
    if (carry_out_order(unit, unit.stats().move_speed)) return;
    if (wolf.order == WolfOrder::guard) {
        mind.state = State::guard;
        return hold_post(unit);
    }
    const UnitView owner = find_awake(unit.world(), unit.ties().owner);
    mind.following = owner && follow_owner(unit, owner, run_speed(unit));
    mind.state = mind.following ? State::follow : State::idle;
}

void flee(Agent unit, Vec3 force) {
    const UnitView attacker = find_awake(unit.world(), unit.wolf().last_attacker);
    if (!attacker) {
        decide_without_target(unit, force);
    } else if (!run_from(unit, attacker)) {
        decide_without_target(unit, force);
        keep_clear_of(unit, attacker);
    }
    unit.mind().state = State::flee;
    if (!attacker) weather_storm(unit);
}

// False once it is back.
bool turn_back(Agent unit) {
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
    walk_towards(unit, anchor, run_speed(unit));
    return true;
}

// False if it has nobody to fight. Past its chase limit, it turns back.
bool give_chase(Agent unit) {
    const bool able = can_attack(unit) && unit.mind().order != Order::move;
    if (const UnitView attacker = able ? owners_attacker(unit) : UnitView()) {
        if (attacker.id() != unit.mind().target) begin_chase(unit, attacker);
        unit.wolf().defends_until =
            unit.world().tick + unit.rules().period(unit.rules().world.give_up_seconds);
    }
    UnitView target = able ? current_target(unit) : UnitView();
    if (!target || !may_attack(unit, target) ||
        !can_be_near(unit.world(), unit.position(), target.position(), unit.stats().detect_range)) {
        drop_target(unit);
        target = able ? pick_fight(unit) : UnitView();
        if (!target) return false;
        begin_chase(unit, target);
    }
    if (ground_distance_squared(unit.position(), anchor_of(unit)) > squared(unit.stats().chase_limit)) {
        drop_target(unit);
        unit.wolf().returning = unit.wolf().wary = true;
        return turn_back(unit);
    }
    if (!is_winding_up(unit, sprint_speed(unit))) fight(unit, target, sprint_speed(unit));
    return true;
}

// A firm order comes before all its urges. False if it has none that takes up its tick.
bool obey(Agent unit) {
    if (!is_bound_by_order(unit)) return false;
    Mind& mind = unit.mind();
    if (mind.order == Order::attack && mind.target != 0 && !unit.wolf().fleeing) return false;
    const bool may_fight = mind.order == Order::hold || unit.orders().engages;
    if (may_fight && mind.target == 0 && !unit.world().provocations.empty()) {
        if (const UnitView foe = pick_fight(unit)) mind.target = foe.id();
    }
    if (!is_busy(unit)) return false;
    mind.lost_for = 0;
    return true;
}

void decide_for_wolf(Agent unit, Vec3 force) {
    const Wolf& wolf = unit.wolf();
    tend_wounds(unit);
    if (wolf.order == WolfOrder::sit) {
        unit.mind().state = State::sit;
    } else if (obey(unit)) {
        return;
    } else if (catch_up_with_owner(unit)) {
        return;
    } else if (wolf.fleeing) {
        return flee(unit, force);
    } else if ((wolf.returning && turn_back(unit)) || give_chase(unit)) {
        return;
    } else {
        decide_without_target(unit, force);
    }
    weather_storm(unit);
    if (unit.mind().state == State::idle) decide_on_gift(unit);
}

}  // namespace

void begin_chase(Agent unit, UnitView target) {
    note_start_of_chase(unit);
    if (unit.mind().target != target.id()) drop_target(unit);
    unit.mind().target = target.id();
}

void decide_for_wolves(World& world, const Tasks& tasks, const Steering& steering) {
    const std::span<const Slot> wolves = world.rosters().of(Kind::wolf);
    if (wolves.empty()) return;
    const std::span<const Vec3> forces = part_for(world, wolves, steering.forces);
    decide_each(
        world, tasks, wolves, [forces](Agent unit, size_t place) { decide_for_wolf(unit, forces[place]); },
        [&world](Slot soon) { prefetch_leader(world, soon); });
}

}  // namespace throng
