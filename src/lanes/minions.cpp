#include "lanes/minions.hpp"

#include "combat/targets.hpp"
#include "lanes/route.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"

namespace throng {
namespace {

constexpr Tick survey_every = 8;  // ticks between a marching minion's looks down the whole stretch
constexpr float march_sight = 1;  // how far ahead it looks on the others
constexpr float march_leeway =
    0.5F;  // a flier that must climb or sink by more makes straight for its waypoint

// A chase can cut a corner, which leaves the minion beside the next stretch and short of the waypoint.
bool has_cut_corner(const Route& route, size_t waypoint, Vec2 beyond) {
    return waypoint + 1 < route.size() &&
           dot(beyond, route.leg_to(waypoint).direction + route.leg_to(waypoint + 1).direction) > 0;
}

// Its next waypoint. One that flies or swims passes that at its own height, as far as there is room.
Vec3 waypoint_of(Agent minion, const Route& route) {
    const Vec3 waypoint = route.position(minion.mind().waypoint);
    if (is_on_foot(minion)) return waypoint;
    const Vec3 foot = nearest_free_spot(minion, waypoint);
    return lifted(flat(waypoint), within_reach(minion, foot, foot + Vec3(0, minion.details().altitude, 0)).y);
}

// How far above the lane it is, but no farther than it could fight from.
float altitude_of(Agent minion, const Route& route) {
    const Vec3 here = minion.position();
    const Vec3 last = route.position(minion.mind().waypoint - 1U);
    const Vec3 next = route.position(minion.mind().waypoint);
    const float share = ground_distance(last, here) /
                        greater(ground_distance(last, here) + ground_distance(here, next), 1e-6F);
    const Vec3 foot = nearest_free_spot(minion, lifted(flat(here), last.y + (next.y - last.y) * share));
    const float most = 0.9F * minion.rules().world.vertical_reach;
    return clamped(here.y - foot.y, -most, most);
}

// `ahead` is the rest of its march to the next waypoint. One that has a path looks less often.
THRONG_OUT_OF_LINE bool is_way_ahead_clear(Agent minion, Vec2 ahead) {
    const Way& way = minion.way();
    const Vec2 here = flat(minion.position());
    const auto can_march = terrain_rules(minion.world()).can_march;
    if (way.crossing != 0 || way.lost) return false;
    if (!is_on_foot(minion) &&
        magnitude(waypoint_of(minion, route_of(minion)).y - minion.position().y) > march_leeway)
        return false;
    if (way.straight || (minion.world().tick + minion.id()) % survey_every == 0)
        return can_march(minion, here + ahead, route_of(minion).position(minion.mind().waypoint));
    return way.bends.empty() && can_march(minion, here + limited(ahead, march_sight), std::nullopt);
}

// Along the lane, a minion keeps its distance from the middle, so that a wave walks abreast and does not
// funnel into each waypoint.
class March {
public:
    explicit March(const World& world)
        : rules_(world.rules.get()),
          lanes_(world.rules->map ? world.rules->map->lanes.data() : nullptr),
          seconds_(world.tick_seconds()),
          has_terrain_(world.has_terrain()) {}

    // For a minion with a lane. False if it is too far out, near the waypoint, or has something in its way.
    [[nodiscard]] THRONG_INLINE bool go_on(Agent minion, float speed) const {
        const Mind& mind = minion.mind();
        if (mind.state != State::move) return false;
        const Route route(lanes_[mind.lane - 1], minion.team());
        if (!route.has(mind.waypoint)) return false;
        const Leg& leg = route.leg_to(mind.waypoint);
        const Waves& waves = rules_->tables(minion.team()).waves;
        const float width = waves.waypoint_reach + waves.offset;  // how far from the middle it may be
        const Vec2 ahead = leg.end - flat(minion.position());
        const float left = dot(ahead, leg.direction);
        if (left <= width + speed * seconds_) return false;
        const float aside = dot(ahead, across(leg.direction));
        if (aside > width || aside < -width) return false;
        if (has_terrain_ && !is_way_ahead_clear(minion, leg.direction * (left - width))) return false;
        walk_along(minion, leg.direction, speed);
        return true;
    }

private:
    const Rules* rules_;
    const Lane* lanes_;
    float seconds_;
    bool has_terrain_;
};

bool is_past_waypoint(Agent minion, const Route& route) {
    const size_t waypoint = minion.mind().waypoint;
    const Leg& leg = route.leg_to(waypoint);
    const Vec2 beyond = flat(minion.position()) - leg.end;
    const bool was_drawn_off = minion.mind().state != State::move;
    if (dot(beyond, leg.direction) < 0) return was_drawn_off && has_cut_corner(route, waypoint, beyond);
    // The way through a maze may lead past the waypoint before it leads there.
    return waypoint == 0 || (was_drawn_off && waypoint + 1 < route.size()) ||
           is_in_line(minion, route.position(waypoint - 1), route.position(waypoint));
}

// False after its last waypoint.
THRONG_OUT_OF_LINE bool walk_to_waypoint(Agent minion, float speed) {
    const Route route = route_of(minion);
    const float reach = minion.tables().waves.waypoint_reach;
    Mind& mind = minion.mind();
    if (mind.waypoint >= route.size()) return false;
    for (; mind.waypoint < route.size(); ++mind.waypoint) {
        const Vec3 waypoint = waypoint_of(minion, route);
        const bool is_done = ground_distance_squared(minion.position(), waypoint) <= reach * reach ||
                             is_past_waypoint(minion, route) || is_shut_out(minion, waypoint, reach);
        if (is_done && is_beside(minion, waypoint, reach)) continue;
        // Those who stand at the end of the lane are as far as the rest can go.
        if (mind.waypoint + 1U == route.size() && has_arrived(minion, waypoint, reach)) continue;
        walk_towards(minion, waypoint, speed);
        // Something stands on the waypoint, and this is as near as it can get.
        if (minion.way().waiting &&
            !terrain_rules(minion.world()).is_free(minion, position_meant(minion, waypoint), minion.radius()))
            continue;
        return true;
    }
    if (minion.rules().world.reports_arrivals) minion.intend(Deed::end_lane);
    return false;
}

Vec3 point_of_lane_by(Agent minion, Vec3 position) {
    const Route route = route_of(minion);
    return route.point_at(route.nearest_to(position).progress, 0);
}

bool is_leashed(Agent minion) { return minion.stats().leash != 0 && minion.mind().lane != 0; }

THRONG_OUT_OF_LINE bool may_leave_lane_for(Agent minion, UnitView enemy) {
    return (!is_leashed(minion) ||
            is_within_leash(minion, enemy, point_of_lane_by(minion, enemy.position()))) &&
           may_take(minion, enemy);
}

THRONG_INLINE void keep_near_lane(Agent minion) {
    if (is_leashed(minion) && minion.mind().order == Order::none && !is_zero(minion.intent().walk))
        hold_to_leash(minion, point_of_lane_by(minion, minion.position()));
}

THRONG_INLINE void decide_for_minion(Agent minion, const EnemySightings& sightings, const March& march) {
    if (is_busy(minion)) return keep_near_lane(minion);
    const Stats& stats = minion.stats();
    const Search search{stats.search_factor * stats.attack_range, mark::enemy, false};
    if ((minion.mind().target != 0 || !sightings.rules_out_enemies(minion, search)) && can_attack(minion)) {
        const bool is_choosy = has_pursuits(minion.world());
        const auto accepts = [&](UnitView enemy) { return !is_choosy || may_leave_lane_for(minion, enemy); };
        UnitView enemy = sightings.nearest_enemy(minion, search, accepts);
        if (is_choosy) enemy = keep_or_switch(minion, enemy, search.range);
        if (enemy) {
            fight(minion, enemy, stats.move_speed);
            keep_near_lane(minion);
            if (minion.mind().target != 0) return;
        }
    }
    Mind& mind = minion.mind();
    mind.target = 0;
    if (mind.lane != 0 && march.go_on(minion, stats.move_speed)) return;
    mind.state = mind.lane != 0 && walk_to_waypoint(minion, stats.move_speed) ? State::move : State::idle;
}

}  // namespace

void join_lane(Unit minion) {
    if (minion.mind().lane == 0) return;
    minion.mind().waypoint = static_cast<uint16_t>(route_of(minion).nearest_to(minion.position()).waypoint);
    if (!is_on_foot(minion)) minion.details().altitude = altitude_of(minion, route_of(minion));
}

void decide_for_minions(World& world) {
    const std::span<const Slot> minions = world.rosters().of(Kind::minion);
    if (minions.empty()) return;
    sight_enemies(world);
    const EnemySightings sightings(world);
    decide_each(
        world, world.host.tasks, minions,
        [sightings, march = March(world)](Agent minion, size_t /*place*/)
            THRONG_INLINE_LAMBDA { decide_for_minion(minion, sightings, march); },
        [sightings, &world](Slot soon) { sightings.prefetch_enemy(world, soon); });
}

}  // namespace throng
