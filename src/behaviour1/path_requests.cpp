#include "behaviour1/path_requests.hpp"

#include <algorithm>
#include <utility>

#include "behaviour1/ground.hpp"
#include "motion/path_requests.hpp"
#include "world/unit.hpp"

namespace throng::behaviour1 {
namespace {

constexpr size_t most_corners = 256;  // that a unit keeps; it asks for the rest when it gets there

}  // namespace

void find_paths(const World& world, Routing& routing) {
    routing.found.clear();
    routing.corners.clear();
    const size_t served =
        lesser(world.path_requests.size(), static_cast<size_t>(world.rules->world.paths_per_tick));
    for (const Id id : std::span(world.path_requests).first(served)) {
        const UnitView unit = find_living(world, id);
        const size_t before = routing.corners.size();
        PathEnd end = PathEnd::goal;
        if (unit && unit.way().lost) {
            const PathQuery query{flat(unit.position()), unit.way().goal, unit.radius(), most_corners};
            end = routing.pathfinder.find(land_of(world), query, routing.corners);
        }
        routing.found.push_back({routing.corners.size() - before, end});
    }
}

void add_needs_of_paths(const Routing& routing, Needs& needs) {
    for (const Routing::FoundPath& path : routing.found)
        needs.heap_bytes += Heap::cost(path.corners * sizeof(Vec2));
}

void hand_out_paths(World& world, Routing& routing) {
    std::span<Vec2> corners = routing.corners;
    auto request = world.path_requests.begin();
    for (const Routing::FoundPath& path : routing.found) {
        const Unit unit = find_unit(world, *request++);
        if (unit) unit.links().requests_path = false;
        if (path.corners == 0) continue;
        const std::span<Vec2> own = corners.first(path.corners);
        corners = corners.subspan(path.corners);
        std::reverse(own.begin(), own.end());
        Way& way = unit.way();
        world.heap.clear(way.corners);
        world.heap.assign<Vec2>(way.corners, own);
        way.falls_short = path.end == PathEnd::nearest;
        way.lost = way.waiting = false;
    }
    world.path_requests.erase(world.path_requests.begin(), request);
    routing.found.clear();
}

void commit_ways(World& world) {
    prune_path_requests(world);
    for_each_unit(world, world.rosters().bodies, [&](Unit unit) {
        Way& way = unit.way();
        if (const uint32_t passed = std::exchange(unit.intent().corners_passed, 0); passed != 0) {
            THRONG_ASSERT(passed <= way.corners.size);
            world.heap.resize(way.corners, way.corners.size - passed);
        }
        if (!std::exchange(unit.intent().follows_way, false)) drop_way(unit);
        if (way.lost && !std::exchange(unit.links().requests_path, true))
            world.path_requests.push_back(unit.id());
    });
}

void reset_routing(const World& world, Routing& routing) {
    routing.found.clear();
    if (routing.rules == world.rules) return;
    routing.pathfinder.forget();
    routing.rules = world.rules;
}

void prepare_paths(const World& world, Routing& routing) {
    for (const Slot slot : world.rosters().bodies) {
        const UnitView unit(world, slot);
        if (unit.footing() == Footing::fixed || unit.kind() == Kind::wolf) continue;
        return routing.pathfinder.prepare(land_of(world), unit.radius());
    }
}

}  // namespace throng::behaviour1
