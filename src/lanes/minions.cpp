#include "lanes/minions.hpp"

#include "lanes/route.hpp"
#include "level/clearance.hpp"
#include "motion/fighting.hpp"
#include "motion/skirting.hpp"
#include "world/obstacles.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// A chase can cut a corner, which leaves the minion beside the next stretch and short of the waypoint.
bool has_cut_corner(const Route& route, size_t waypoint, Vec2 beyond) {
    return waypoint + 1 < route.size() &&
           dot(beyond, route.leg_to(waypoint).direction + route.leg_to(waypoint + 1).direction) > 0;
}

// Along the lane, it keeps its distance from the middle, so that a wave walks abreast and does not funnel
// into each waypoint. False if it is too far out for that, or near the waypoint.
THRONG_INLINE bool march(Unit& minion, const Leg& leg, const Waves& waves, float speed, float step) {
    const Vec2 ahead = leg.end - flat(minion.position);
    if (dot(ahead, leg.direction) <= waves.waypoint_reach + waves.offset + step) return false;
    if (magnitude(dot(ahead, across(leg.direction))) > waves.waypoint_reach + waves.offset) return false;
    walk_along(minion, leg.direction, speed);
    return true;
}

// False after its last waypoint.
THRONG_OUT_OF_LINE bool walk_to_waypoint(World& world, Unit& minion, float speed) {
    const Route route(world, minion.lane, minion.team);
    const float reach = tables_of(world, minion).waves.waypoint_reach;
    for (; minion.waypoint < route.size(); ++minion.waypoint) {
        const Leg& leg = route.leg_to(minion.waypoint);
        const Vec2 beyond = flat(minion.position) - leg.end;
        if (length_squared(beyond) <= reach * reach || dot(beyond, leg.direction) >= 0) continue;
        if (minion.state != State::move && has_cut_corner(route, minion.waypoint, beyond)) continue;
        // Those who stand at the end of the lane are as far as the rest can go.
        if (minion.waypoint + 1U == route.size() && has_arrived(world, minion, lifted(leg.end), reach))
            continue;
        if (is_shut_out(world, minion, lifted(leg.end), reach)) continue;
        walk_towards(world, minion, lifted(leg.end), speed);
        // Something stands on the waypoint, and this is as near as it can get.
        if (minion.way.waiting && !is_free(land_of(world), leg.end, minion.radius)) continue;
        return true;
    }
    return false;
}

THRONG_INLINE bool walk_lane(World& world, Unit& minion, float speed) {
    if (minion.lane == 0) return false;
    if (minion.state == State::move && !world.has_terrain) {
        const Route route(world, minion.lane, minion.team);
        const float step = speed * world.caches.tick_seconds;
        if (minion.waypoint < route.size() &&
            march(minion, route.leg_to(minion.waypoint), tables_of(world, minion).waves, speed, step)) {
            return true;
        }
    }
    return walk_to_waypoint(world, minion, speed);
}

THRONG_INLINE void decide_for_minion(World& world, Unit& minion, const Lookouts& lookouts) {
    if (is_busy(world, minion)) return;
    const Stats& stats = stats_of(world, minion);
    const Search search{stats.search_factor * stats.attack_range, mark::enemies_of(minion.team), false};
    if (!lookouts.sees_no_enemy(minion, search) && can_attack(minion, stats)) {
        if (const Unit* enemy = lookouts.nearest_enemy(minion, search))
            return fight(world, minion, *enemy, stats.move_speed);
    }
    minion.target = 0;
    minion.state = walk_lane(world, minion, stats.move_speed) ? State::move : State::idle;
}

}  // namespace

void join_lane(World& world, Unit& minion) {
    if (minion.lane == 0) return;
    const Route route(world, minion.lane, minion.team);
    minion.waypoint = static_cast<uint16_t>(route.nearest_to(flat(minion.position)).waypoint);
}

void decide_for_minions(World& world) {
    const std::span<const Slot> minions = world.caches.rosters.of(Kind::minion);
    if (minions.empty()) return;
    const Lookouts lookouts(world);
    for_each_unit(
        world, minions, [&](Unit& minion) { decide_for_minion(world, minion, lookouts); },
        [&](Slot soon) { lookouts.prefetch_enemy(soon); });
}

}  // namespace throng
