#include "goals/leash.hpp"

#include <optional>

#include "lanes/route.hpp"
#include "minds/pursuit.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "world/body_grids.hpp"
#include "world/population.hpp"

namespace throng {
namespace {

constexpr float marching_berth = 2;  // the gap within which a body is what it is going round

// The point of it that is nearest to `position`.
std::optional<Vec3> anchor_by(Agent unit, Vec3 position) {
    if (unit.stats().leash == 0) return std::nullopt;
    if (unit.mind().lane != 0) {
        const Route route = route_of(unit);
        return route.point_at(route.nearest_to(position).progress, 0);
    }
    const UnitType& type = unit.type();
    if (unit.ties().owner != 0 && type.does(Activity::follow_owner))
        return find_any(unit.world(), unit.ties().owner).position();
    // A minion's is for its lane, unless some goal would bring it home.
    constexpr Cases homing = cases_of(Activity::go_home, Activity::wander, Activity::guard);
    if (unit.kind() == Kind::minion && (type.activities & homing) == 0) return std::nullopt;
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

bool was_moved_by_bodies(Unit unit) {
    const Crowding& crowding = unit.crowding();
    if (is_zero(flat(unit.motion().velocity)) || unit.status().knocked || unit.contact().placed ||
        unit.contact().landed || unit.motion().falling || unit.way().crossing != 0)
        return false;
    return !crowding.walks || crowding.jostled || crowding.detours || crowding.threads ||
           crowding.swerve != 0;
}

// Any part of a step is clear of what the whole was.
void cut_step_at_leash(Unit unit) {
    const Vec3 here = unit.position();
    const std::optional<Vec3> anchor = anchor_by(unit, here);
    const float leash = unit.stats().leash;
    const float after = anchor ? ground_distance(here, *anchor) : 0;
    if (after <= leash) return;
    Vec3& velocity = unit.motion().velocity;
    const Vec3 step = lifted(flat(velocity)) * unit.world().tick_seconds();
    const float before = ground_distance(here - step, anchor_by(unit, here - step).value_or(*anchor));
    if (before >= after || before > leash + arrival_margin || must_march_round(unit)) return;
    const float share = greater(leash - before, 0.0F) / (after - before);
    unit.motion().position =
        position_meant(unit, kept_within(unit.rules().bounds, here - step * (1 - share)));
    velocity = lifted(flat(velocity) * share, velocity.y);
    note_change_of_body(unit);
    // The way that it had found between bodies is shut to it.
    unit.crowding().threads = false;
    unit.crowding().via = unit.crowding().beyond = Vec2(0);
}

}  // namespace

bool may_go_after(Agent unit, UnitView other) {
    const std::optional<Vec3> anchor = anchor_by(unit, other.position());
    return !anchor || is_within_leash(unit, other, *anchor);
}

void keep_to_leash(Agent unit) {
    if (unit.mind().order == Order::attack || is_zero(unit.intent().walk)) return;
    if (const std::optional<Vec3> anchor = anchor_by(unit, unit.position())) hold_to_leash(unit, *anchor);
}

void rein_in(World& world) {
    for_each_unit(world, world.rosters().bodies, [](Unit unit) {
        if (is_on_leash(unit) && was_moved_by_bodies(unit)) cut_step_at_leash(unit);
    });
}

}  // namespace throng
