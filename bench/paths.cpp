// Path queries on grid maps, how long units wait for their paths, and the worst ticks that paths can make.
#include <algorithm>
#include <cmath>
#include <random>
#include <span>

#include "grid_map.hpp"
#include "support/lent.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

using test::fill;

std::string json_of(GridMap::Point point) { return fill("[$1, $2, $3]", point[0], point[1], point[2]); }

void paths_throng(benchmark::State& state, const GridMap& map) {
    const World world = world_from('{' + map.json() + '}');
    std::vector<throng_vec3> corners(16384);
    time_trips(state, map, [&](const GridMap::Trip& trip) {
        const throng_vec3 goal{trip.goal[0], 0, trip.goal[2]};
        throng_vec3 at{trip.start[0], 0, trip.start[2]};
        double length = 0;
        for (uint32_t ending = THRONG_PATH_END_STAGE; ending == THRONG_PATH_END_STAGE;) {
            size_t count = 0;
            call(throng_world_find_path, world.get(), &at, &goal, GridMap::radius, &ending, corners.data(),
                 corners.size(), &count);
            for (const throng_vec3& corner : std::span(corners).first(count)) {
                length += std::hypot(corner.x - at.x, corner.z - at.z);
                at = corner;
            }
        }
        return length;
    });
}

// Of the first three seconds, in each of several worlds: each tick's best time, and the worst of those.
void time_worst_tick(benchmark::State& state, const std::string& scenario) {
    std::vector<double> ticks(90, 1e9);
    for ([[maybe_unused]] auto round : state) {
        World world;
        state.counters["create_ms"] = milliseconds_of([&] { world = world_from(scenario); });
        for (double& best : ticks) best = std::min(best, milliseconds_of([&] { step(world); }));
    }
    state.counters["worst_ms"] = std::ranges::max(ticks);
}

std::string orders_on(const GridMap& map, size_t count) {
    std::string units;
    std::string commands;
    int number = 0;
    for (const GridMap::Trip& trip : map.trips(count)) {
        units += fill(R"({"name": "u$1", "kind": "hero", "position": $2, "stats": {"radius": $3}},)",
                      ++number, json_of(trip.start), GridMap::radius);
        commands += fill(R"({"at": 0, "do": "move", "unit": "u$1", "to": $2},)", number, json_of(trip.goal));
    }
    return fill(R"({$1 "units": [$2], "commands": [$3]})", map.json(), units, commands);
}

// In the world's own time: from the order until the last has set off.
double longest_wait(const std::string& scenario) {
    const World world = world_from(scenario);
    std::vector<bool> has_moved;
    do {
        step(world);
        const auto units =
            test::get_list<throng_unit>(throng_world_get_units, world.get(), uint32_t{THRONG_KIND_ANY});
        has_moved.resize(units.size());
        for (size_t i = 0; i < units.size(); ++i)
            has_moved[i] = has_moved[i] || units[i].velocity.x != 0 || units[i].velocity.z != 0 ||
                           units[i].state == THRONG_STATE_IDLE;
    } while (std::ranges::count(has_moved, false) != 0);
    return static_cast<double>(info_of(world).tick) / 30;
}

void a_hundred_orders(benchmark::State& state, const GridMap& map) {
    const std::string scenario = orders_on(map, 100);
    time_worst_tick(state, scenario);
    state.counters["wait_alone_s"] = longest_wait(orders_on(map, 1));
    state.counters["wait_of_last_s"] = longest_wait(scenario);
}

// With a budget that serves all of 256 orders at once: the tick that finds their paths, on one thread and
// two.
void orders_on_threads(benchmark::State& state, const GridMap& map) {
    const std::string scenario =
        R"({"tables": {"world": {"path_budget": 1e7}},)" + orders_on(map, 256).substr(1);
    const World ordered = world_from(scenario);
    step(ordered);
    int threads = 2;
    throng_world_def def{};
    def.run_tasks = test::run_on_threads;
    def.task_context = &threads;
    const std::array worlds{world_from(scenario), world_from(scenario, def)};
    std::array best{1e9, 1e9};
    for ([[maybe_unused]] auto round : state) {
        for (size_t turn = 0; turn < 5 * worlds.size(); ++turn) {
            const World& world = worlds[turn % 2];
            call(throng_world_copy, world.get(), ordered.get());
            best[turn % 2] = std::min(best[turn % 2], milliseconds_of([&] { step(world); }));
        }
    }
    state.counters["one_thread_ms"] = best[0];
    state.counters["two_threads_ms"] = best[1];
}

[[maybe_unused]] const bool are_listed = on_each_grid({"paths_throng", paths_throng}) &&
                                         on_each_grid({"a_hundred_orders", a_hundred_orders}) &&
                                         on_each_grid({"orders_on_threads", orders_on_threads});

std::string pack_sent_to(int wolves, const std::string& goal, const std::string& rest) {
    return fill(R"({"behaviour": 2, "units": [{"name": "owner", "kind": "hero", "position": [-10, 0, 0]},
        {"name": "pack", "kind": "wolf", "owner": "owner", "count": $1, "position": [-10, 0, 0], "spread": [12, 0, 12]}],
        "commands": [{"at": 0, "do": "move", "unit": "pack", "to": $2}, $3})",
                wolves, goal, rest);
}

// A wall cuts a plain of 2,000 by 2,000 in two.
void goal_with_no_way(benchmark::State& state) {
    time_worst_tick(state, pack_sent_to(16, "[10, 0, 0]", R"(],
        "bounds": {"min": [-1000, 0, -1000], "max": [1000, 50, 1000]},
        "terrain": {"obstacles": [{"box": {"min": [0, 0, -1000], "max": [1, 4, 1000]}}]})"));
}
BENCHMARK(goal_with_no_way)->Iterations(3)->Unit(benchmark::kMillisecond);

// Fifty wolves cross a forest of 10,000 trees, while a cart beside them moves on every tick.
void forest_with_a_cart(benchmark::State& state) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same forest on every run
    std::string trees;
    for (int tree = 0; tree < 10'000; ++tree) {
        const std::array place{random() % 60'000, random() % 60'000};
        trees += fill(R"({"cylinder": {"position": [$1, 0, $2], "radius": 0.6, "height": 5}},)",
                      static_cast<double>(place[0]) / 100 - 300, static_cast<double>(place[1]) / 100 - 300);
    }
    std::string cart;
    for (int tick = 0; tick < 90; ++tick) {
        cart += fill(R"({"at": $1, "do": "remove_obstacle", "name": "cart"},
            {"at": $1, "do": "add_obstacle", "name": "cart", "box": {"min": [$2, 0, 3], "max": [$3, 4, 5]}},)",
                     tick / 30.0, tick / 10.0, tick / 10.0 + 2);
    }
    time_worst_tick(
        state, pack_sent_to(50, "[250, 0, 250]", cart + R"(], "terrain": {"obstacles": [)" + trees + "]}"));
}
BENCHMARK(forest_with_a_cart)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
