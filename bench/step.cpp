// What a tick costs in the hard cases, and in behaviour 1.
#include "crowds.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

// In behaviour 1, from its first tick to its last.
void step_first_bot_match(benchmark::State& state) {
    const std::string scenario = shipped("bot_match", 1);
    int64_t ticks = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        const World world = world_from(scenario);
        state.ResumeTiming();
        step(world, 108'000);
        ticks = info_of(world).tick;
    }
    state.counters["ticks"] = static_cast<double>(ticks);
    state.counters["tick"] = time_of_each(ticks);
}

void time_ticks(benchmark::State& state, const World& world, int64_t first_ticks = 5) {
    step(world, first_ticks);
    while (state.KeepRunning()) step(world);
}

void step_crowded_boids(benchmark::State& state) {
    time_ticks(state, world_from(cloud(10'000, static_cast<double>(state.range(0)))), 1);
}

constexpr int64_t crowd = 10'000;

Json joined(Json units, const Json& more) {
    units.insert(units.end(), more.begin(), more.end());
    return units;
}

void step_battle(benchmark::State& state, const Json& units) {
    time_ticks(state, world_from(scenario_of(units)));
}

Json giant() { return Json::array({{{"kind", "monster"}, {"stats", {{"radius", 100}}}}}); }

Json long_range() {
    return Json::array({{{"kind", "tower"}, {"team", "blue"}, {"stats", {{"attack_range", 5000}}}}});
}

// The first tick, before they part.
void step_one_point(benchmark::State& state, Json unit) {
    unit["count"] = crowd / 2;
    Json rivals = unit;
    if (unit.contains("team")) rivals["team"] = "red";
    time_ticks(state, world_from(scenario_of({unit, rivals})), 0);
}

BENCHMARK(step_first_bot_match)->Unit(benchmark::kMillisecond);

void forty_ticks(benchmark::internal::Benchmark* run) {
    run->Iterations(40)->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(step_battle, plain, battle(crowd))->Apply(forty_ticks);
BENCHMARK_CAPTURE(step_battle, far_apart, joined(battle(crowd / 2, -50'000), battle(crowd / 2, 50'000)))
    ->Apply(forty_ticks);
BENCHMARK_CAPTURE(step_battle, giant, joined(battle(crowd), giant()))->Apply(forty_ticks);
BENCHMARK_CAPTURE(step_battle, long_range, joined(battle(crowd), long_range()))->Apply(forty_ticks);

void one_tick(benchmark::internal::Benchmark* run) { run->Iterations(1)->Unit(benchmark::kMillisecond); }
BENCHMARK(step_crowded_boids)->ArgName("neighbours")->Arg(10)->Arg(100)->Arg(1000)->Apply(one_tick);
BENCHMARK_CAPTURE(step_one_point, minions, minion("melee", "blue"))->Apply(one_tick);
BENCHMARK_CAPTURE(step_one_point, towers, Json{{"kind", "tower"}, {"team", "blue"}})->Apply(one_tick);
BENCHMARK_CAPTURE(step_one_point, wolves, Json{{"kind", "wolf"}})->Apply(one_tick);
BENCHMARK_CAPTURE(step_one_point, boids, boid("murmuration"))->Apply(one_tick);

}  // namespace
}  // namespace bench
