#include "goals/leash.hpp"

#include <algorithm>
#include <optional>

#include "crowds/threading.hpp"
#include "lanes/route.hpp"
#include "minds/grudges.hpp"
#include "minds/pursuit.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "world/body_grids.hpp"
#include "world/population.hpp"

namespace throng {
namespace {

constexpr float ample_slack = 2;     // within its leash by this much, a unit need not measure exactly
constexpr float marching_berth = 2;  // the gap within which a body is what it is going round

bool has_own_leash(UnitView unit) {
    const std::span<const StatValue> own = unit.world().heap.view(unit.combat().overrides);
    return std::any_of(own.begin(), own.end(),
                       [](const StatValue& set) { return stat_name(set.stat) == "leash"; });
}

Tick start_of_lately(UnitView unit) {
    return unit.world().tick - unit.rules().ticks(unit.rules().minds.hurt_seconds);
}

// The point of it that is nearest to `position`. Its y does not count.
std::optional<Vec3> anchor_by(Agent unit, Vec3 position) {
    if (unit.stats().leash == 0) return std::nullopt;
    if (unit.mind().lane != 0) return lifted(route_of(unit).nearest_to(position).place);
    const UnitType& type = unit.type();
    if (type.leash_needs_lane && !has_own_leash(unit)) return std::nullopt;
    if (unit.ties().owner != 0 && type.does(Activity::follow_owner))
        return find_any(unit.world(), unit.ties().owner).position();
    return unit.mind().home;
}

bool is_on_leash(Agent unit) {
    const Mind& mind = unit.mind();
    if (unit.stats().leash == 0 || (mind.order != Order::none && mind.order != Order::stop)) return false;
    return mind.target != 0 || mind.lane != 0 || unit.world().tick < unit.pursuit().calm_until;
}

// A wall, or a body that cannot move, may stand in its lane and be wider than its leash.
bool must_march_round(Unit unit) {
    if (unit.mind().target != 0) return false;
    if (!unit.way().bends.empty()) return true;
    build_body_grids(unit.world());
    const float reach = unit.radius() + marching_berth;
    bool is_barred = false;
    for_each_body_near(unit.world(), unit.position(), reach, mark::body, [&](const Body& body) {
        is_barred |= body.footing == Footing::fixed &&
                     can_touch(unit.world(), body.position, unit.position()) &&
                     ground_distance(body.position, unit.position()) < body.radius + reach;
    });
    return is_barred;
}

// No less than its distance from its lane, and quicker to find: that from the stretch which it is on.
float most_distance_from_lane(Agent unit, Vec3 position) {
    if (unit.mind().lane == 0) return limits::distance;
    const Route route = route_of(unit);
    return square_root(
        route.distance_squared_to(clamped<size_t>(unit.mind().waypoint, 1, route.size() - 1), position));
}

// Any part of a step is clear of what the whole was. True if it has cut any off.
bool cut_step_at_leash(Unit unit) {
    const Vec3 here = unit.position();
    const float leash = unit.stats().leash;
    if (most_distance_from_lane(unit, here) + way_left_in_routine(unit) < leash - ample_slack) return false;
    const std::optional<Vec3> anchor = anchor_by(unit, here);
    const float after = anchor ? ground_distance(here, *anchor) : 0;
    if (after + way_left_in_routine(unit) > leash) end_routine(unit);
    if (after <= leash) return false;
    Vec3& velocity = unit.motion().velocity;
    const Vec3 step = lifted(flat(velocity)) * unit.world().tick_seconds();
    const float before = ground_distance(here - step, anchor_by(unit, here - step).value_or(*anchor));
    if (before >= after || before > leash + arrival_margin || must_march_round(unit)) return false;
    const float share = greater(leash - before, 0.0F) / (after - before);
    unit.motion().position =
        position_meant(unit, kept_within(unit.rules().bounds, here - step * (1 - share)));
    velocity = lifted(flat(velocity) * share, velocity.y);
    // The way that it had found between bodies is shut to it.
    if (unit.crowding().threads) break_off_thread(unit.crowding());
    return true;
}

bool could_hit_on_leash(Agent unit, UnitView other) {
    if (most_distance_from_lane(unit, other.position()) < unit.stats().leash - ample_slack) return true;
    const std::optional<Vec3> anchor = anchor_by(unit, other.position());
    return !anchor || is_within_leash(unit, other, *anchor);
}

}  // namespace

bool may_go_after(Agent unit, UnitView other) {
    return could_hit_on_leash(unit, other) ||
           (unit.mind().lane == 0 && has_hurt(other, unit, cases_of(Party::self), start_of_lately(unit)));
}

bool is_sniped(Agent unit) {
    const std::span<const Grudge> blows = grudges_of(unit.world(), unit.id(), GrudgeCause::was_hurt);
    return std::any_of(blows.begin(), blows.end(), [&](const Grudge& blow) {
        const UnitView other =
            blow.at >= start_of_lately(unit) ? find_awake(unit.world(), blow.other) : UnitView();
        return other && (!could_hit_on_leash(unit, other) || leaves_alone(unit, other));
    });
}

float keep_to_leash(Agent unit) {
    if (unit.mind().order == Order::attack || is_zero(unit.intent().walk)) return limits::distance;
    const float room = unit.stats().leash - most_distance_from_lane(unit, unit.position());
    if (room > ample_slack + length_of(unit.intent().walk) * unit.world().tick_seconds()) return room;
    const std::optional<Vec3> anchor = anchor_by(unit, unit.position());
    if (!anchor) return limits::distance;
    hold_to_leash(unit, *anchor);
    return unit.stats().leash - ground_distance(unit.position(), *anchor);
}

void rein_in(World& world, std::span<Slot> turned) {
    // In id order, since a pet's leash is tied to an owner whose step may be cut too.
    std::sort(turned.begin(), turned.end());
    size_t cut = 0;
    for (const Slot slot : turned) {
        if (const Unit unit(world, slot); is_on_leash(unit) && cut_step_at_leash(unit)) turned[cut++] = slot;
    }
    // Only now, or must_march_round() would build the grids for each. It asks only of bodies that cannot
    // move.
    for (const Slot slot : turned.first(cut)) note_change_of_body({world, slot});
}

}  // namespace throng
