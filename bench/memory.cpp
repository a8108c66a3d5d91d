// What a world asks of the host's allocator. The rules are shared, and not counted.
#include "crowds.hpp"
#include "support/lent.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

// Reports the bytes held half way through, at the end and at the most.
void weigh(benchmark::State& state, const std::string& scenario, int64_t ticks) {
    while (state.KeepRunning()) {
        test::Ledger ledger;
        const World world = world_from(scenario, ledger.def());
        step(world, ticks / 2);
        state.counters["half_way"] = static_cast<double>(ledger.bytes);
        step(world, ticks / 2);
        state.counters["at_end"] = static_cast<double>(ledger.bytes);
        state.counters["most"] = static_cast<double>(ledger.most_bytes);
        state.counters["units_born"] = info_of(world).next_id - 1;
    }
}

void memory_bot_match(benchmark::State& state) {
    weigh(state, shipped("bot_match", static_cast<int>(state.range(0))), 72'000);
}

void memory_six_hours_of_waves(benchmark::State& state) {
    constexpr int64_t ticks = int64_t{6} * 3600 * 30;
    weigh(state, R"({"behaviour": 2, "map": "three_lanes", "time_limit": 86400,
                     "tables": {"towers": {"outer": {"hp": 1e9}}}})",
          ticks);
}

void memory_million_boids(benchmark::State& state) {
    Json scenario = Json::parse(cloud(1'000'000));
    scenario["behaviour"] = state.range(0);
    weigh(state, scenario.dump(), 4);
}

void memory_million_heroes(benchmark::State& state) {
    weigh(state,
          R"({"behaviour": 2, "units": [{"kind": "hero", "count": 1000000, "spread": [5000, 0, 5000]}]})", 4);
}

BENCHMARK(memory_bot_match)
    ->ArgName("behaviour")
    ->DenseRange(1, 2)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(memory_six_hours_of_waves)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(memory_million_boids)
    ->ArgName("behaviour")
    ->DenseRange(1, 2)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(memory_million_heroes)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
