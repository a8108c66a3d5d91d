#include "motion/path_requests.hpp"

#include <algorithm>
#include <utility>

#include "motion/flying.hpp"
#include "motion/stance.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

// A request costs this much and the distance to its goal, up to the most.
constexpr float least_price = 150;
constexpr float least_flight_price = 400;
constexpr float most_price = 1200;
// In a long queue the most is less, so that a hundred far trips are all under way within 3 s.
constexpr size_t long_queue = 64;
constexpr float most_price_in_long_queue = 600;
constexpr float price_of_slice = 600;  // of the long search
// A great many units have a larger budget: enough for each to get a short path in this time.
constexpr float crowd_seconds = 2.5F;

float budget_of(const World& world) {
    const float for_crowd = static_cast<float>(world.census().units) * least_price / crowd_seconds;
    return greater(world.rules->world.path_budget, for_crowd) * world.tick_seconds();
}

float price_of_request(UnitView unit) {
    if (unit.way().is_hard) return 0;
    const float distance = length_of(unit.way().goal - flat(unit.position()));
    const float most = unit.world().path_requests.size() > long_queue ? most_price_in_long_queue : most_price;
    return lesser((is_on_foot(unit) ? least_price : least_flight_price) + distance, most);
}

// The oldest requests, as far as the budget goes.
void list_requests_served(const World& world, float budget, Array<FoundPath>& served) {
    bool has_searched = false;
    for (const Id id : world.path_requests) {
        const UnitView unit = find_awake(world, id);
        const bool is_wanted = unit && unit.way().lost && unit.way().crossing == 0;
        if (is_wanted) {
            const float price = price_of_request(unit);
            budget -= price;
            if (budget < 0 && has_searched) return;
            has_searched |= price != 0;
        }
        served.push_back({is_wanted ? unit : UnitView()});
    }
}

void give_path(Unit unit, std::span<Bend> bends, PathEnd end) {
    std::reverse(bends.begin(), bends.end());
    Way& way = unit.way();
    unit.world().heap.clear(way.bends);
    unit.world().heap.assign<Bend>(way.bends, bends);
    way.falls_short = end == PathEnd::nearest;
    way.lost = way.waiting = way.is_hard = false;
}

void commit_way(Unit unit) {
    World& world = unit.world();
    Way& way = unit.way();
    if (const uint32_t passed = std::exchange(unit.intent().corners_passed, 0); passed != 0) {
        THRONG_ASSERT(passed <= way.bends.size);
        world.heap.resize(way.bends, way.bends.size - passed);
    }
    if (!std::exchange(unit.intent().follows_way, false) && way.crossing == 0) drop_way(unit);
    if (way.lost && way.crossing == 0 && !std::exchange(unit.links().requests_path, true))
        world.path_requests.push_back(unit.id());
}

}  // namespace

void find_paths(const World& world, Routing& routing) {
    routing.found.clear();
    routing.bends.clear();
    float budget = budget_of(world);
    if (go_on_with_long_search(world, routing.air, most_bends_kept)) budget -= price_of_slice;
    list_requests_served(world, budget, routing.found);
    routing.crew.find(world, routing.navigator, routing.air.short_search, routing.found, routing.bends);
    for (const FoundPath& path : routing.found) {
        if (path.is_hard) ask_for_long_search(path.unit, routing.air);
    }
}

void add_needs_of_paths(const Routing& routing, Needs& needs) {
    for (const FoundPath& path : routing.found) needs.heap_bytes += Heap::cost(path.bends * sizeof(Bend));
    needs.heap_bytes += Heap::cost(routing.air.bends.size() * sizeof(Bend));
}

void make_room_for_path_requests(World& world, const Needs& needs) {
    if (needs.may_have_terrain(world)) make_room(world.path_requests, needs.wayfarers(world));
}

void hand_out_paths(World& world, Routing& routing) {
    std::span<Bend> bends = routing.bends;
    auto request = world.path_requests.begin();
    for (const FoundPath& path : routing.found) {
        const Unit unit = find_unit(world, *request++);
        if (unit) unit.links().requests_path = false;
        if (path.is_hard) unit.way().is_hard = true;
        if (path.bends == 0) continue;
        give_path(unit, bends.first(path.bends), path.end);
        bends = bends.subspan(path.bends);
    }
    if (routing.air.end) {
        const Unit unit = find_unit(world, world.long_search.unit);
        give_path(unit, routing.air.bends, *routing.air.end);
        set_goal(unit.way(), world.long_search.goal);
    }
    routing.air.bends.clear();
    world.long_search = routing.air.next;
    world.path_requests.erase(world.path_requests.begin(), request);
    routing.found.clear();
}

void prune_path_requests(World& world) {
    std::erase_if(world.path_requests, [&](Id id) {
        const Unit unit = find_unit(world, id);
        if (!unit) return true;
        unit.links().requests_path = unit.way().lost && unit.intent().follows_way;
        return !unit.links().requests_path;
    });
}

void commit_ways(World& world) {
    prune_path_requests(world);
    for_each_unit(world, world.scratch.stirred.places(), commit_way);
    const std::vector<UnitType>& types = world.rules->tables(Team::none).types;
    for (size_t row = 0; row < types.size() && world.census().fliers != 0; ++row) {
        if (types[row].flies && !types[row].drifts)
            for_each_unit(world, world.rosters().boids(static_cast<TypeHandle>(row + 1)), commit_way);
    }
    if (world.path_requests.empty()) world.long_search = {};
}

void derive_path_requests(World& world) {
    for (const Id id : world.path_requests) {
        if (const Unit unit = find_unit(world, id)) unit.links().requests_path = true;
    }
}

void reset_routing(const World& world, Routing& routing) {
    routing.found.clear();
    if (routing.rules == world.scenario) return;
    routing.navigator.forget();
    routing.air.long_search.forget();
    routing.rules = world.scenario;
}

void prepare_paths(const World& world, Routing& routing) {
    const Level level = level_of(world);
    for_each_unit(world, world.rosters().bodies, [&](UnitView unit) {
        if (unit.footing() != Footing::fixed && unit.type().moves == Moves::walk)
            routing.navigator.prepare(level, walker_of(unit), unit.position());
    });
    const Rules& rules = *world.rules;
    if (!rules.map || rules.map->lanes.empty()) return;
    const Team team = rules.map->lanes[0].from;
    for (const WaveStage& stage : rules.tables(team).waves.stages) {
        for (const TypeShare& share : stage.minions) {
            const UnitType& type = rules.type(share.type, team);
            if (type.moves == Moves::walk)
                routing.navigator.prepare(level, walker_of(type.stats, type.stats.radius),
                                          rules.map->lanes[0].waypoints[0]);
        }
    }
}

}  // namespace throng
