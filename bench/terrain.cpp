// Units crossing a maze of 256 by 256 cells, a bot match among walls, wide bodies, and building.
#include <algorithm>

#include "support/maze.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

constexpr int maze_walkers = 1000;
const test::Maze maze{256};

// They start in the first four columns of cells, and are all told at once to go to the last.
std::string crossing(int goals) {
    std::string units;
    std::string commands;
    for (int i = 0; i < maze_walkers; ++i) {
        const std::string name = '"' + std::to_string(i) + '"';
        units += R"({"kind": "minion", "stats": {"move_speed": 10}, "name": )" + name + R"(, "position": )" +
                 maze.centre_json(i % 4, i / 4) + "},";
        commands += R"({"at": 0, "do": "move", "unit": )" + name + R"(, "to": )" +
                    maze.centre_json(255, 255 - i % goals * (255 / goals)) + "},";
    }
    return R"({"terrain": )" + maze.json(1) + R"(, "units": [)" + units + R"(], "commands": [)" + commands +
           "]}";
}

// Takes away those within a few cells of the far side's goals, so that they do not block the rest.
int remove_arrivals(throng_world* world) {
    int arrived = 0;
    for (const auto& unit :
         test::get_list<throng_unit>(throng_world_get_units, world, uint32_t{THRONG_KIND_ANY})) {
        if (unit.state != THRONG_STATE_IDLE || unit.position.x < maze.centre(252)) continue;
        throng_command command{};
        command.verb = THRONG_VERB_REMOVE;
        command.unit = unit.id;
        call(throng_world_submit, world, &command, sizeof command);
        ++arrived;
    }
    return arrived;
}

void maze_crossing(benchmark::State& state) {
    const std::string scenario = crossing(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto round : state) {
        World world;
        state.counters["create_ms"] = milliseconds_of([&] { world = world_from(scenario); });
        std::vector<double> ticks;
        int arrived = 0;
        while (arrived < maze_walkers && ticks.size() < 20'000) {
            ticks.push_back(milliseconds_of([&] { step(world); }));
            if (ticks.size() % 8 == 0) arrived += remove_arrivals(world.get());
        }
        std::sort(ticks.begin(), ticks.end());
        state.counters["arrived"] = arrived;
        state.counters["ticks"] = static_cast<double>(ticks.size());
        state.counters["median_ms"] = ticks[ticks.size() / 2];
        state.counters["p99_ms"] = ticks[ticks.size() * 99 / 100];
        state.counters["worst_ms"] = ticks.back();
    }
}
BENCHMARK(maze_crossing)->ArgName("goals")->Arg(1)->Arg(4)->Iterations(1)->Unit(benchmark::kSecond);

void walled_match(benchmark::State& state) {
    std::string scenario = shipped("bot_match");
    const std::string_view open_map = "three_lanes";
    scenario.replace(scenario.find(open_map), open_map.size(), "walled_lanes");
    int64_t ticks = 0;
    for ([[maybe_unused]] auto round : state) {
        int64_t done = 0;
        call(throng_world_step, world_from(scenario).get(), INT32_MAX, &done);
        ticks += done;
    }
    state.counters["ticks"] = benchmark::Counter(static_cast<double>(ticks), benchmark::Counter::kIsRate);
}
BENCHMARK(walled_match)->Unit(benchmark::kMillisecond);

// A second of a hero that is told to go to the middle of the map, where a wide one has no room.
void wide_body(benchmark::State& state) {
    const std::string scenario = R"({"map": "walled_lanes",
        "commands": [{"at": 0, "do": "move", "unit": "ann", "to": [0, 0, 0]}],
        "units": [{"name": "ann", "kind": "hero", "team": "blue", "stats": {"radius": )" +
                                 std::to_string(state.range(0)) + "}}]}";
    for ([[maybe_unused]] auto round : state)
        call(throng_world_step, world_from(scenario).get(), 30, nullptr);
}
BENCHMARK(wide_body)->ArgName("radius")->Arg(7)->Arg(70)->Arg(700)->Arg(1000)->Unit(benchmark::kMillisecond);

// A tick that removes the oldest of many added obstacles, and adds it again.
void rebuilding(benchmark::State& state) {
    const World world = world_from("{}");
    const auto submit = [&](uint32_t verb, int64_t number) {
        const std::string name = std::to_string(number);
        throng_command command{};
        command.verb = verb;
        command.name = {0, static_cast<uint32_t>(name.size())};
        if (verb == THRONG_VERB_ADD_OBSTACLE) {
            const int64_t row = number / 500;
            command.position = {static_cast<float>(number % 500 * 6), 0, static_cast<float>(row * 6)};
            command.radius = command.height = 1;
        }
        call(throng_world_submit_batch, world.get(), &command, sizeof command, size_t{1}, name.data(),
             name.size(), nullptr, size_t{0});
    };
    for (int64_t number = 0; number < state.range(0); ++number) submit(THRONG_VERB_ADD_OBSTACLE, number);
    step(world);
    int64_t oldest = 0;
    for ([[maybe_unused]] auto round : state) {
        submit(THRONG_VERB_REMOVE_OBSTACLE, oldest);
        submit(THRONG_VERB_ADD_OBSTACLE, oldest);
        step(world);
        oldest = (oldest + 1) % state.range(0);
    }
}
BENCHMARK(rebuilding)
    ->ArgName("obstacles")
    ->Arg(2500)
    ->Arg(25'000)
    ->Arg(250'000)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace bench
