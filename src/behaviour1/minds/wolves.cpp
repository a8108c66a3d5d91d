// What a wolf does. First comes sit, then flee, return, fight, guard, follow, pace and stand.
#include "behaviour1/minds/deciders.hpp"
#include "behaviour1/minds/temper.hpp"
#include "flocks/flocker.hpp"
#include "flocks/following.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"
#include "minds/pets.hpp"
#include "wolves/care.hpp"
#include "wolves/chasing.hpp"
#include "wolves/fleeing.hpp"
#include "wolves/gaits.hpp"
#include "wolves/guarding.hpp"
#include "wolves/health.hpp"
#include "wolves/storms.hpp"
#include "world/ties.hpp"

namespace throng::behaviour1 {
namespace {

// For a wolf that is out of combat and has decided all else: it may whine, and if it stands, pace.
void weather_storm(Agent unit) {
    Wolf& wolf = unit.wolf();
    const bool stands = unit.mind().state == State::idle;
    if (!stands || wolf.pace_until <= unit.world().tick) wolf.pace_until = 0;
    if (whines_now(unit)) {
        unit.intend(Deed::whine);
        if (stands && wolf.pace_until == 0) start_pacing(unit);
    }
    if (wolf.pace_until != 0) pace_about(unit, stroll_speed(unit));
}

// Guard, follow or stand, unless it was told to walk somewhere.
void decide_without_target(Agent unit, Vec3 force) {
    const Wolf& wolf = unit.wolf();
    Mind& mind = unit.mind();
    if (flocks(unit) && (unit.ties().leader == 0 || mind.order == Order::none))
        return walk_with_flock(unit, force, !wolf.fleeing, top_speed(unit));
    if (carry_out_order(unit, unit.stats().move_speed)) return;
    if (wolf.order == WolfOrder::guard) {
        mind.state = State::guard;
        return hold_post(unit, run_speed(unit), stroll_speed(unit));
    }
    const UnitView owner = find_awake(unit.world(), unit.ties().owner);
    mind.following = owner && keep_up_with_owner(unit, owner, unit.stats().follow_start,
                                                 unit.stats().follow_stop, run_speed(unit));
    mind.state = mind.following ? State::follow : State::idle;
}

void run_scared(Agent unit, Vec3 force) {
    const UnitView attacker = find_awake(unit.world(), unit.wolf().last_attacker);
    if (!attacker) {
        decide_without_target(unit, force);
    } else if (!run_from(unit, attacker, sprint_speed(unit))) {
        decide_without_target(unit, force);
        keep_clear_of(unit, attacker);
    }
    unit.mind().state = State::flee;
    if (!attacker) weather_storm(unit);
}

// False if it has nobody to fight. Past its chase limit, it turns back.
bool give_chase(Agent unit) {
    const bool able = can_attack(unit) && unit.mind().order != Order::move;
    UnitView target = able ? current_target(unit) : UnitView();
    if (!target || !may_bite(unit, target) || !are_level(unit.world(), unit.position(), target.position())) {
        drop_target(unit);
        target = able ? pick_fight(unit) : UnitView();
        if (!target) return false;
        begin_chase(unit, target);
    }
    if (is_past_chase_limit(unit)) {
        abandon_chase(unit);
        return return_to_anchor(unit, run_speed(unit));
    }
    if (!is_winding_up(unit)) fight(unit, target, sprint_speed(unit));
    return true;
}

void decide_for_wolf(Agent unit, Vec3 force) {
    const Wolf& wolf = unit.wolf();
    tend_wounds(unit);
    if (wolf.order == WolfOrder::sit) {
        unit.mind().state = State::sit;
    } else if (can_catch_up(unit, false)) {
        return catch_up(unit);
    } else if (wolf.fleeing) {
        return run_scared(unit, force);
    } else if ((wolf.returning && return_to_anchor(unit, run_speed(unit))) || give_chase(unit)) {
        return;
    } else {
        decide_without_target(unit, force);
    }
    weather_storm(unit);
    if (unit.mind().state == State::idle) decide_on_gift(unit);
}

}  // namespace

void decide_for_wolves(World& world, const Tasks& tasks, const Steering& steering) {
    const std::span<const Slot> wolves = world.rosters().of(Kind::wolf);
    if (wolves.empty()) return;
    const std::span<const Vec3> forces = part_for(world, wolves, steering.forces);
    decide_each(
        world, tasks, wolves, [forces](Agent unit, size_t place) { decide_for_wolf(unit, forces[place]); },
        [&world](Slot soon) { prefetch_leader(world, soon); });
}

}  // namespace throng::behaviour1
