#include "lanes/minions.hpp"

#include "lanes/route.hpp"
#include "motion/fighting.hpp"
#include "space/clearance.hpp"
#include "world/obstacles.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// A chase can cut a corner, which leaves the minion beside the next stretch and short of the waypoint.
bool has_cut_corner(const Route& route, size_t waypoint, Vec2 beyond) {
    if (waypoint + 1 == route.size()) return false;
    const Vec2 in = direction_of(route[waypoint] - route[waypoint - 1]);
    const Vec2 out = direction_of(route[waypoint + 1] - route[waypoint]);
    return dot(beyond, in + out) > 0;
}

// False after its last waypoint.
bool walk_lane(World& world, Unit& minion, float speed) {
    const Route route(world, minion.lane, minion.team);
    const float reach = tables_of(world, minion).waves.waypoint_reach;
    for (; minion.waypoint < route.size(); ++minion.waypoint) {
        const Vec2 waypoint = route[minion.waypoint];
        const Vec2 beyond = flat(minion.position) - waypoint;
        if (minion.waypoint == 0 || length_squared(beyond) <= reach * reach) continue;
        if (dot(beyond, waypoint - route[minion.waypoint - 1]) >= 0) continue;
        if (minion.state != State::move && has_cut_corner(route, minion.waypoint, beyond)) continue;
        // Those who stand at the end of the lane are as far as the rest can go.
        if (minion.waypoint + 1U == route.size() && has_arrived(world, minion, lifted(waypoint), reach))
            continue;
        walk_towards(world, minion, lifted(waypoint), speed);
        // Something stands on the waypoint, and this is as near as it can get.
        if (minion.way.waiting && !is_free(land_of(world), waypoint, minion.radius)) continue;
        return true;
    }
    return false;
}

void decide_for_minion(World& world, Unit& minion) {
    if (is_busy(world, minion)) return;
    const Stats& stats = stats_of(world, minion);
    if (can_attack(minion, stats)) {
        const Search search{stats.search_factor * stats.attack_range, mark::enemies_of(minion.team), false};
        if (const Unit* enemy = nearest(world, minion, search))
            return fight(world, minion, *enemy, stats.move_speed);
    }
    minion.target = 0;
    minion.state = minion.lane != 0 && walk_lane(world, minion, stats.move_speed) ? State::move : State::idle;
}

}  // namespace

void join_lane(World& world, Unit& minion) {
    if (minion.lane == 0) return;
    const Route route(world, minion.lane, minion.team);
    minion.waypoint = static_cast<uint16_t>(route.nearest_to(flat(minion.position)).waypoint);
}

void decide_for_minions(World& world) {
    for_each_unit(world, world.caches.rosters.of(Kind::minion), [&](Unit& minion) { decide_for_minion(world, minion); });
}

}  // namespace throng
