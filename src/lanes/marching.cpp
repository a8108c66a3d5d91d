#include "lanes/marching.hpp"

#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

// How far ahead a marching minion looks, between its looks down the whole stretch.
constexpr float march_sight = 1;
// A flier that must climb or sink by more makes straight for its waypoint.
constexpr float march_leeway = 0.5F;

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

}  // namespace

THRONG_OUT_OF_LINE bool is_way_ahead_clear(Agent minion, Vec2 ahead) {
    const Way& way = minion.way();
    const Vec2 here = flat(minion.position());
    const auto can_march = terrain_rules(minion.world()).can_march;
    if (way.crossing != 0 || way.lost) return false;
    if (!is_on_foot(minion) &&
        magnitude(waypoint_of(minion, route_of(minion)).y - minion.position().y) > march_leeway)
        return false;
    if (is_time_to_look(minion) || (way.straight && !body_rules(minion.world()).are_solid))
        return can_march(minion, here + ahead, route_of(minion).position(minion.mind().waypoint));
    return way.bends.empty() && !way.straight &&
           can_march(minion, here + limited(ahead, march_sight), std::nullopt);
}

THRONG_OUT_OF_LINE bool walk_to_waypoint(Agent minion, float speed, const March* march) {
    const Route route = route_of(minion);
    const float reach = minion.tables().waves.waypoint_reach;
    Mind& mind = minion.mind();
    if (mind.waypoint >= route.size()) return false;
    // NOLINTNEXTLINE(bugprone-too-small-loop-variable): a lane has at most 4,096 waypoints
    for (const size_t first = mind.waypoint; mind.waypoint < route.size(); ++mind.waypoint) {
        if (march != nullptr && mind.waypoint != first && march->go_on(minion, speed)) return true;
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

void join_lane(Unit minion) {
    if (minion.mind().lane == 0) return;
    minion.mind().waypoint = static_cast<uint16_t>(route_of(minion).nearest_to(minion.position()).waypoint);
    if (!is_on_foot(minion)) minion.details().altitude = altitude_of(minion, route_of(minion));
}

}  // namespace throng
