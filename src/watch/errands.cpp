#include "watch/errands.hpp"

#include <algorithm>

#include "combat/range.hpp"
#include "flocks/flocker.hpp"
#include "lanes/route.hpp"
#include "motion/ways.hpp"
#include "world/shown.hpp"

namespace throng::watch {
namespace {

using Aim = Errand::Aim;

constexpr float leeway = 1;      // beyond the distance at which the rules have it set off
constexpr float bot_leeway = 2;  // a bot dawdles towards a place that is this near
constexpr float danger = 3;      // between the edges of one that flees and its attacker

std::optional<Errand> unless_there(UnitView unit, Vec3 goal, float reach, UnitView other = {}) {
    if (length_squared(goal - unit.position()) <= squared(reach)) return std::nullopt;
    return Errand{Aim::place, goal, reach, other};
}

std::optional<Errand> strike_of(UnitView unit, UnitView target) {
    const bool must_wait =
        unit.combat().ready_at > unit.world().tick * parts_per_tick || unit.status().no_attack;
    if (must_wait && is_within(unit, target, unit.stats().attack_range + leeway)) return std::nullopt;
    if (unit.mind().order == Order::hold) return std::nullopt;
    return Errand{Aim::strike, target.position(), striking_distance(unit, target, unit.stats().attack_range),
                  target};
}

std::optional<Errand> flight_of(UnitView unit) {
    const bool is_frightened = unit.kind() == Kind::wolf && unit.mind().activity != Activity::flee;
    const UnitView attacker =
        find_awake(unit.world(), is_frightened ? unit.wolf().last_attacker : shown_goal_other(unit));
    if (!attacker ||
        length_of(attacker.position() - unit.position()) > unit.radius() + attacker.radius() + danger)
        return std::nullopt;
    return Errand{Aim::away, attacker.position(), 0, attacker};
}

const Goal* running_goal(UnitView unit) {
    return unit.mind().running == 0 ? nullptr : &unit.type().goals[unit.mind().running - 1];
}

// Whether that goal is running, or ought to be whenever there is call for it.
bool is_bound_to(UnitView unit, Activity activity) {
    const Activity running = unit.mind().activity;
    if (running != Activity::none) return running == activity || running == Activity::turn_back;
    const std::span<const Goal> goals = unit.type().goals;
    const auto has_terms = [&](const Goal& goal) {
        return goal.activity == activity && (goal.when || goal.within);
    };
    return unit.type().does(activity) && std::none_of(goals.begin(), goals.end(), has_terms);
}

// An idle unit may be one that has wrongly given up.
std::optional<Errand> duty_of(UnitView unit) {
    const Mind& mind = unit.mind();
    const Stats& stats = unit.stats();
    const bool is_wolf = unit.kind() == Kind::wolf;
    if (mind.activity == Activity::go_home || (mind.activity == Activity::guard && !is_wolf))
        return unless_there(unit, mind.home, 2 * unit.radius() + leeway);
    if (mind.activity == Activity::approach) {
        const UnitView other = find_awake(unit.world(), unit.plan().other);
        if (!other) return std::nullopt;
        const float keep = running_goal(unit)->keep.value_or(unit.rules().minds.follow_stop);
        return unless_there(unit, other.position(), striking_distance(unit, other, keep) + 2 * leeway, other);
    }
    if (is_wolf && unit.wolf().order == WolfOrder::guard && is_bound_to(unit, Activity::guard))
        return unless_there(unit, unit.wolf().post, stats.patrol_radius + leeway);
    if (const UnitView leader = find_awake(unit.world(), unit.ties().leader);
        leader && is_bound_to(unit, Activity::flock))
        return unless_there(unit, leader.position(), stats.start_distance + leeway, leader);
    const UnitView owner = find_awake(unit.world(), unit.ties().owner);
    if (owner && (is_wolf || mind.state == State::follow) && is_bound_to(unit, Activity::follow_owner))
        return unless_there(unit, owner.position(), stats.follow_start + leeway, owner);
    if (unit.kind() == Kind::minion && mind.lane != 0 && is_bound_to(unit, Activity::walk_lane)) {
        const Route route(unit.rules(), mind.lane, unit.team());
        if (mind.waypoint < route.size())
            return Errand{Aim::place, route.position(mind.waypoint), unit.tables().waves.waypoint_reach};
    }
    if (mind.state == State::idle) return std::nullopt;
    const Way& way = unit.way();
    if (way.straight || way.lost || !way.bends.empty()) return unless_there(unit, goal_of(way), leeway);
    return Errand{Aim::anywhere, unit.position()};
}

std::optional<Errand> aim_of(UnitView unit) {
    const Mind& mind = unit.mind();
    if (const UnitView target = find_awake(unit.world(), mind.target)) return strike_of(unit, target);
    if (mind.order == Order::move) {
        const bool is_own = unit.kind() == Kind::hero && !unit.hero().obeying;
        return is_own ? unless_there(unit, mind.goal, bot_leeway) : Errand{Aim::place, mind.goal};
    }
    if (mind.order != Order::none || (unit.type().local && is_bound_to(unit, Activity::flock)))
        return std::nullopt;
    if (mind.activity == Activity::wander)
        return unit.plan().under_way ? unless_there(unit, unit.plan().spot, leeway) : std::nullopt;
    switch (mind.state) {
        case State::flee: return flight_of(unit);
        case State::wander: return Errand{Aim::anywhere, unit.position()};
        case State::idle:
        case State::move:
        case State::follow:
        case State::returning:
        case State::guard: return duty_of(unit);
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Errand> errand_of(UnitView unit) {
    const Status& status = unit.status();
    if (status.no_move || status.knocked || status.footing != Footing::free || unit.motion().walled_in)
        return std::nullopt;
    std::optional<Errand> errand = aim_of(unit);
    if (!errand) return errand;
    errand->speed = unit.kind() == Kind::boid ? top_speed(unit) : unit.stats().move_speed;
    const Goal* goal = running_goal(unit);
    const bool strolls = goal != nullptr && goal->activity == Activity::wander;
    if (goal != nullptr) errand->speed *= goal->speed.value_or(strolls ? unit.rules().minds.wander_speed : 1);
    if (unit.mind().state == State::wander && flocks(unit) && !strolls)
        errand->speed *= unit.stats().wander_speed;
    return errand->speed > 0 ? errand : std::nullopt;
}

}  // namespace throng::watch
