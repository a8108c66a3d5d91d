// What a world asks of the host's allocator. The rules are shared, and not counted.
#include "crowds.hpp"
#include "support/lent.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

double bytes_in(const test::Ledger& ledger) {
    size_t bytes = 0;
    for (const auto& block : ledger.live) bytes += block.second.first;
    return static_cast<double>(bytes);
}

// Reports the bytes held half way through and at the end.
void weigh(benchmark::State& state, const std::string& scenario, int64_t ticks) {
    while (state.KeepRunning()) {
        test::Ledger ledger;
        const World world = world_from(scenario, ledger.def());
        step(world, ticks / 2);
        state.counters["half_way"] = bytes_in(ledger);
        step(world, ticks / 2);
        state.counters["at_end"] = bytes_in(ledger);
        state.counters["units_born"] = info_of(world).next_id - 1;
    }
}

void memory_bot_match(benchmark::State& state) { weigh(state, shipped("bot_match"), 72'000); }

void memory_six_hours_of_waves(benchmark::State& state) {
    constexpr int64_t ticks = int64_t{6} * 3600 * 30;
    weigh(state, R"({"map": "three_lanes", "time_limit": 86400,
                     "tables": {"towers": {"outer": {"hp": 1e9}}}})",
          ticks);
}

void memory_million_boids(benchmark::State& state) { weigh(state, cloud(1'000'000), 4); }

BENCHMARK(memory_bot_match)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(memory_six_hours_of_waves)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(memory_million_boids)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
