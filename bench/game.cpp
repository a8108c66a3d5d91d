// What a game's own rules cost: the backup that actions need, and a change of tables.
#include "crowds.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

// The action never runs, so all that differs is the backup.
void game_backup(benchmark::State& state, bool has_actions) {
    Json scenario = Json::parse(wilds(state.range(0)));
    if (has_actions)
        scenario["tables"]["monsters"]["zombie"]["on_death"] = {{{"do", "signal"}, {"name", "loot"}}};
    const World world = world_from(scenario.dump());
    step(world, 5);
    while (state.KeepRunning()) step(world);
}

// The time includes the trial when it is submitted, and the tick that applies it.
void game_set_table(benchmark::State& state) {
    const World world = world_from(shipped("arena", 2));
    for (int hp = 400; state.KeepRunning(); ++hp) {
        const std::string command =
            Json{{"do", "set_table"}, {"path", "tables.minions.melee.hp"}, {"value", hp}}.dump();
        call(throng_world_submit_json, world.get(), command.data(), command.size());
        step(world);
    }
}

void forty_times(benchmark::internal::Benchmark* run) { run->Iterations(40)->Unit(benchmark::kMillisecond); }
BENCHMARK_CAPTURE(game_backup, without, false)->Arg(10'000)->Apply(forty_times);
BENCHMARK_CAPTURE(game_backup, with, true)->Arg(10'000)->Apply(forty_times);
BENCHMARK(game_set_table)->Apply(forty_times);

}  // namespace
}  // namespace bench
