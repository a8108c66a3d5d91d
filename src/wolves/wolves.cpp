#include "wolves/wolves.hpp"

#include "flocks/flocker.hpp"
#include "flocks/following.hpp"
#include "motion/fighting.hpp"
#include "motion/movement.hpp"
#include "wolves/care.hpp"
#include "wolves/fleeing.hpp"
#include "wolves/gaits.hpp"
#include "wolves/guarding.hpp"
#include "wolves/health.hpp"
#include "wolves/storms.hpp"
#include "wolves/temper.hpp"

namespace throng {
namespace {

// True if it teleports.
bool catch_up_with_owner(World& world, Unit& unit) {
    if (unit.owner == 0 || wolf_of(world, unit).order != WolfOrder::follow || unit.placed || unit.no_move)
        return false;
    const WolfLife& life = tables_of(world, unit).wolf_life;
    const Unit* owner = find_living(world, unit.owner);
    if (owner == nullptr ||
        ground_distance_squared(unit.position, owner->position) <= squared(life.teleport_distance)) {
        return false;
    }
    stand_down(unit);
    wolf_of(world, unit).returning = false;
    wolf_of(world, unit).pace_until = 0;
    unit.state = wolf_of(world, unit).fleeing ? State::flee : State::idle;
    teleport_to(world, unit, *owner, life.teleport_radius);
    return true;
}

// Guard, follow or stand, unless it was told to walk somewhere.
void keep_the_peace(World& world, Unit& unit, Vec3 force) {
    const Wolf& wolf = wolf_of(world, unit);
    const Stats& stats = stats_of(world, unit);
    if (flocks(world, unit) && (unit.leader == 0 || unit.order == Order::none)) {
        return walk_with_flock(world, unit, force, !wolf.fleeing);
    }
    if (carry_out_order(world, unit, stats.move_speed)) return;
    if (wolf.order == WolfOrder::guard) {
        unit.state = State::guard;
        return hold_post(world, unit);
    }
    const Unit* owner = find_living(world, unit.owner);
    unit.following = owner != nullptr && keep_up(world, unit, owner->position, stats.follow_start,
                                                 stats.follow_stop, run_speed(stats));
    unit.state = unit.following ? State::follow : State::idle;
}

void flee(World& world, Unit& unit, Vec3 force) {
    const Unit* attacker = find_living(world, wolf_of(world, unit).last_attacker);
    if (attacker == nullptr) {
        keep_the_peace(world, unit, force);
    } else if (!run_from(world, unit, *attacker)) {
        const Vec3 heading = unit.heading;
        keep_the_peace(world, unit, force);
        keep_clear_of(world, unit, *attacker, heading);
    }
    unit.state = State::flee;
    if (attacker == nullptr) weather_storm(world, unit);
}

// False once it is back.
bool turn_back(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    const Stats& stats = stats_of(world, unit);
    const Vec3 anchor = anchor_of(world, unit);
    // Well inside the limit too, where that is shorter than its follow distance.
    const float near = lesser(stats.follow_start, stats.chase_limit / 2);
    wolf.returning =
        !(wolf.order == WolfOrder::guard ? is_at_post(world, unit)
                                         : has_arrived(world, unit, anchor, greater(near, arrival_margin)));
    if (!wolf.returning) return false;
    unit.state = State::returning;
    unit.following = wolf.order != WolfOrder::guard;
    walk_towards(world, unit, anchor, run_speed(stats));
    return true;
}

// False if it has nobody to fight. Past its chase limit, it turns back.
bool give_chase(World& world, Unit& unit) {
    const Stats& stats = stats_of(world, unit);
    const bool able = can_attack(unit, stats) && unit.order != Order::move;
    const Unit* target = able ? current_target(world, unit) : nullptr;
    if (target == nullptr || !may_attack(unit, *target) ||
        !are_level(world, unit.position, target->position)) {
        drop_target(unit);
        target = able ? pick_fight(world, unit) : nullptr;
        if (target == nullptr) return false;
        begin_chase(world, unit, *target);
    }
    if (ground_distance_squared(unit.position, anchor_of(world, unit)) > squared(stats.chase_limit)) {
        drop_target(unit);
        wolf_of(world, unit).returning = wolf_of(world, unit).wary = true;
        return turn_back(world, unit);
    }
    if (!is_winding_up(world, unit)) fight(world, unit, *target, sprint_speed(stats));
    return true;
}

void decide_for_wolf(World& world, Unit& unit, Vec3 force) {
    const Wolf& wolf = wolf_of(world, unit);
    mend(world, unit);
    weigh_health(world, unit);
    if (wolf.order == WolfOrder::sit) {
        unit.state = State::sit;
    } else if (catch_up_with_owner(world, unit)) {
        return;
    } else if (wolf.fleeing) {
        return flee(world, unit, force);
    } else if ((wolf.returning && turn_back(world, unit)) || give_chase(world, unit)) {
        return;
    } else {
        keep_the_peace(world, unit, force);
    }
    weather_storm(world, unit);
    if (unit.state == State::idle) offer_gift(world, unit);
}

}  // namespace

void begin_chase(World& world, Unit& unit, const Unit& target) {
    Wolf& wolf = wolf_of(world, unit);
    wolf.chase_start = unit.position;
    wolf.returning = wolf.wary = false;
    wolf.patrol_until = wolf.pace_until = 0;
    if (unit.target != target.id) drop_target(unit);
    unit.target = target.id;
}

void decide_for_wolves(World& world) {
    if (world.caches.census.wolves == 0) return;
    const std::span<const Slot> wolves = world.caches.rosters.of(Kind::wolf);
    const Vec3* force = steering_of(world, wolves).data();
    for_each_follower(world, wolves, [&](Unit& unit) { decide_for_wolf(world, unit, *force++); });
}

}  // namespace throng
