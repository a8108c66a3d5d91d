// The crossing in Throng, and the brute-force twin of its neighbour search alone.
#include "crossing.hpp"

#include "crowds.hpp"
#include "scenario/load.hpp"
#include "support/brute_force.hpp"
#include "tick/step.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

std::string scenario_for(const std::vector<Walker>& walkers, int behaviour) {
    Json scenario{{"behaviour", behaviour}};
    scenario["tables"]["minions"]["melee"] = {{"radius", Walker::radius}, {"move_speed", Walker::speed}};
    for (const Walker& walker : walkers) {
        const std::string name = std::to_string(scenario["units"].size());
        scenario["units"].push_back({{"name", name}, {"kind", "minion"}, {"position", walker.start}});
        scenario["commands"].push_back({{"at", 0}, {"do", "move"}, {"unit", name}, {"to", walker.goal}});
    }
    return scenario.dump();
}

void crossing_throng(benchmark::State& state) {
    const std::vector<Walker> walkers = crossing_walkers(state.range(0));
    const World world = world_from(scenario_for(walkers, static_cast<int>(state.range(1))));
    while (state.KeepRunning()) step(world);
    int arrived = 0;
    for (const throng_unit& unit : test::get_list<throng_unit>(throng_world_get_units, world.get(), 0U)) {
        arrived += walkers[unit.id - 1].has_arrived(unit.position.x, unit.position.z) ? 1 : 0;
    }
    state.counters["arrived"] = arrived;
}

// Only behaviour 1's pushes are timed, so a whole tick would cost more.
void crossing_brute_force(benchmark::State& state) {
    throng::Simulation world(throng::load_rules(scenario_for(crossing_walkers(state.range(0)), 1)), {});
    throng::populate(world, 0);
    while (state.KeepRunning()) {
        const double milliseconds = milliseconds_of([&] {
            for (const throng::UnitView unit : test::brute::units_of(world))
                benchmark::DoNotOptimize(test::brute::push_on(world, unit));
        });
        state.SetIterationTime(milliseconds / 1000);
        throng::step(world);
    }
}

BENCHMARK(crossing_throng)
    ->ArgNames({"", "behaviour"})
    ->ArgsProduct({{1000}, {1, 2}})
    ->Iterations(crossing_ticks)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(crossing_brute_force)
    ->Arg(1000)
    ->Iterations(crossing_ticks)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace bench
