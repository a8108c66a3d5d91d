// The median and the worst tick of behaviour 2: in the shipped scenarios, as worlds grow, and at rest.
#include <algorithm>
#include <numeric>

#include "crowds.hpp"
#include "support/lent.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

// Each tick counts at its best of several plays, which leaves out what the machine was doing besides.
void time_each_tick(benchmark::State& state, const std::string& scenario, int64_t untimed, size_t most_ticks,
                    const throng_world_def& def = {}) {
    std::vector<double> ticks;  // microseconds
    while (state.KeepRunning()) {
        const World world = world_from(scenario, def);
        step(world, untimed);
        bool goes_on = true;
        for (size_t tick = 0; goes_on && tick < most_ticks; ++tick) {
            const double time = 1000 * milliseconds_of([&] { goes_on = step(world); });
            if (tick == ticks.size()) ticks.push_back(time);
            ticks[tick] = std::min(ticks[tick], time);
        }
    }
    std::sort(ticks.begin(), ticks.end());
    state.counters["mean_us"] =
        std::accumulate(ticks.begin(), ticks.end(), 0.0) / static_cast<double>(ticks.size());
    state.counters["median_us"] = ticks[ticks.size() / 2];
    state.counters["worst_us"] = ticks.back();
}

void ticks_scenario(benchmark::State& state, const char* name, const char* map = nullptr) {
    Json scenario = Json::parse(shipped(name, 2), nullptr, true, true);
    if (map != nullptr) scenario["map"] = map;
    time_each_tick(state, scenario.dump(), 0, 108'000);
}

void time_large_world(benchmark::State& state, const std::string& scenario) {
    auto threads = static_cast<int>(state.range(1));
    throng_world_def def{};
    def.run_tasks = threads > 1 ? test::run_on_threads : nullptr;
    def.task_context = &threads;
    time_each_tick(state, scenario, 5, state.range(0) > 100'000 ? 5 : 40, def);
}

void ticks_wilds(benchmark::State& state) { time_large_world(state, wilds(state.range(0))); }
void ticks_boids(benchmark::State& state) { time_large_world(state, cloud(state.range(0))); }

// So many of 100,000 minions walk, through the rest, who stand.
void ticks_walking(benchmark::State& state) {
    constexpr int64_t count = 100'000;
    Json units = Json::array({spread_out(minion("melee", "blue"), state.range(0), count)});
    units[0]["name"] = "walker";
    if (state.range(0) < count)
        units.push_back(spread_out(minion("melee", "blue"), count - state.range(0), count));
    Json scenario = Json::parse(scenario_of(units));
    scenario["commands"] =
        Json::array({{{"at", 0}, {"do", "move"}, {"unit", "walker"}, {"to", {30'000, 0, 0}}}});
    // A world at rest sorts its grid about once in 100 ticks, and the mean must count that fairly.
    time_each_tick(state, scenario.dump(), 60, 300);
}

// The tasks are run in turn and timed. What is left of the tick is what no number of threads would shorten.
void serial_share(benchmark::State& state) {
    double in_tasks = 0;
    throng_world_def def{};
    def.task_context = &in_tasks;
    def.run_tasks = [](void* context, throng_task_fn task, void* data, uint32_t count) {
        *static_cast<double*>(context) += milliseconds_of([&] {
            for (uint32_t index = 0; index < count; ++index) task(data, index);
        });
    };
    const World world = world_from(wilds(100'000), def);
    step(world, 5);
    in_tasks = 0;
    double in_all = 0;
    while (state.KeepRunning()) in_all += milliseconds_of([&] { step(world, 40); });
    state.counters["share"] = 1 - in_tasks / in_all;
}

void three_plays(benchmark::internal::Benchmark* run) { run->Iterations(3)->Unit(benchmark::kMillisecond); }

BENCHMARK_CAPTURE(ticks_scenario, bot_match, "bot_match")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, walled_bot_match, "bot_match", "walled_lanes")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, everything, "everything")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, wolves, "wolves")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, flocks, "flocks")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, village, "village")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, keep, "keep")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, valley, "valley")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, arena, "arena")->Apply(three_plays);
BENCHMARK_CAPTURE(ticks_scenario, tower_defence, "tower_defence")->Apply(three_plays);
BENCHMARK(ticks_wilds)
    ->ArgNames({"count", "threads"})
    ->Args({1000, 1})
    ->Args({10'000, 1})
    ->Args({100'000, 1})
    ->Args({100'000, 2})
    ->Apply(three_plays);
BENCHMARK(ticks_boids)
    ->ArgNames({"count", "threads"})
    ->Args({10'000, 1})
    ->Args({100'000, 1})
    ->Args({100'000, 2})
    ->Args({1'000'000, 1})
    ->Apply(three_plays);
BENCHMARK(ticks_walking)->Arg(1000)->Arg(100'000)->Apply(three_plays);
BENCHMARK(serial_share)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
