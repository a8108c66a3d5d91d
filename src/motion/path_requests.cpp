#include "motion/path_requests.hpp"

#include <utility>

#include "world/obstacles.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

constexpr size_t most_corners = 256;  // that a unit keeps; it asks for the rest when it gets there

}  // namespace

size_t find_paths(World& world) {
    Routing& routing = world.caches.routing;
    routing.found.clear();
    routing.corners.clear();
    const size_t served =
        lesser(world.path_requests.size(), static_cast<size_t>(world.rules->world.paths_per_tick));
    size_t bytes = 0;
    for (const Id id : std::span(world.path_requests).first(served)) {
        const Unit* unit = find_living(world, id);
        const size_t before = routing.corners.size();
        PathEnd end = PathEnd::goal;
        if (unit != nullptr && !unit->gone && unit->way.lost) {
            const PathQuery query{flat(unit->position), unit->way.goal, unit->radius, most_corners};
            end = routing.pathfinder.find(land_of(world), query, routing.corners);
        }
        routing.found.push_back({routing.corners.size() - before, end});
        bytes += Heap::cost(routing.found.back().corners * sizeof(Vec2));
    }
    return bytes;
}

void hand_out_paths(World& world) {
    Routing& routing = world.caches.routing;
    std::span<Vec2> corners = routing.corners;
    auto request = world.path_requests.begin();
    for (const FoundPath& path : routing.found) {
        Unit* unit = find_unit(world, *request++);
        if (unit != nullptr) unit->way.queued = false;
        if (path.corners == 0) continue;
        const std::span<Vec2> own = corners.first(path.corners);
        corners = corners.subspan(path.corners);
        std::reverse(own.begin(), own.end());
        Way& way = unit->way;
        world.heap.clear(way.corners);
        world.heap.assign<Vec2>(way.corners, own);
        way.falls_short = path.end == PathEnd::nearest;
        way.lost = way.waiting = false;
    }
    world.path_requests.erase(world.path_requests.begin(), request);
    routing.found.clear();
}

void take_path_requests(World& world) {
    std::erase_if(world.path_requests, [&](Id id) {
        Unit* unit = find_unit(world, id);
        if (unit == nullptr) return true;
        unit->way.queued = unit->way.lost && unit->way.followed;
        return !unit->way.queued;
    });
    for_each_unit(world, world.caches.rosters.bodies, [&](Unit& unit) {
        Way& way = unit.way;
        if (!std::exchange(way.followed, false)) drop_way(world, unit);
        if (way.lost && !std::exchange(way.queued, true)) world.path_requests.push_back(unit.id);
    });
}

void derive_path_requests(World& world) {
    Routing& routing = world.caches.routing;
    routing.found.clear();
    if (routing.rules != world.rules) {
        routing.pathfinder.forget();
        routing.rules = world.rules;
    }
    for (const Id id : world.path_requests) {
        if (Unit* unit = find_unit(world, id)) unit->way.queued = true;
    }
}

void prepare_paths(World& world) {
    for (const Unit& unit : world.units) {
        if (unit.flies || unit.footing == Footing::fixed || unit.kind == Kind::wolf) continue;
        return world.caches.routing.pathfinder.prepare(land_of(world), unit.radius);
    }
}

}  // namespace throng
