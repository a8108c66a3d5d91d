// Many commands at once. Ten times as many should take little more than ten times as long.
#include <cmath>
#include <functional>

#include "crowds.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

void submit(const World& world, const Json& command) {
    const std::string text = command.dump();
    call(throng_world_submit_json, world.get(), text.data(), text.size());
}

// Times the submitting of what give(world, n) gives for each n, and the ticks that apply it.
void time_commands(benchmark::State& state, const Json& scenario,
                   const std::function<void(const World&, int)>& give, int64_t ticks = 1) {
    while (state.KeepRunning()) {
        const World world = world_from(scenario.dump());
        step(world);
        state.SetIterationTime(milliseconds_of([&] {
                                   for (int n = 0; n < state.range(0); ++n) give(world, n);
                                   step(world, ticks);
                               }) /
                               1000);
    }
}

// Room for so many units to stand well apart.
Json spread_for(int64_t count) {
    const double side = 5 * std::sqrt(static_cast<double>(count));
    return {side, 0, side};
}

void submit_post(const World& world, int x, int z) {
    submit(world, {{"do", "add_obstacle"}, {"box", {{"min", {x, 0, z}}, {"max", {x + 1, 3, z + 1}}}}});
}

void commands_out_of_order(benchmark::State& state) {
    const int64_t count = state.range(0);
    time_commands(
        state, {{"units", {{{"kind", "hero"}}}}},
        [&](const World& world, int n) {
            submit(world, {{"do", "stop"}, {"unit", 1}, {"tick", 1 + count - n}, {"issuer", n % 2}});
        },
        count);
}

void commands_building(benchmark::State& state) {
    time_commands(state, Json::object(), [](const World& world, int n) {
        const int x = n % 99 * 6;
        const int z = n / 99 * 6;
        submit_post(world, x, z);
        submit(world, {{"do", "spawn"}, {"kind", "tower"}, {"position", {x + 3, 0, z + 3}}});
    });
}

// Each pair of obstacles has all the heroes between them.
void commands_building_far_apart(benchmark::State& state) {
    const Json spread = spread_for(state.range(0));
    const Json heroes{{"kind", "hero"}, {"count", state.range(0)}, {"spread", spread}};
    time_commands(state, {{"units", {heroes}}}, [&](const World& world, int n) {
        const int x = 1000 + n % 99 * 6;
        const int z = 1000 + n / 99 * 6;
        submit_post(world, -x, -z);
        submit_post(world, x, z);
        submit(world, {{"do", "stop"}, {"unit", 1 + n}});
    });
}

void commands_replacing_followers(benchmark::State& state) {
    const Json boid{{"kind", "boid"}, {"name", "bird"}, {"spread", spread_for(state.range(0))}};
    Json flock = boid;
    flock["count"] = state.range(0) + 1;
    Json spawn = boid;
    spawn.update({{"do", "spawn"}, {"leader", "bird"}});
    time_commands(state, {{"units", {flock}}}, [&](const World& world, int n) {
        submit(world, {{"do", "remove"}, {"unit", 2 + n}});
        submit(world, spawn);
    });
}

void commands_taming_summoners(benchmark::State& state) {
    const Json spread = spread_for(state.range(0));
    const Json units = Json::array({{{"kind", "hero"}, {"team", "blue"}},
                                    {{"kind", "wolf"}, {"count", state.range(0)}, {"spread", spread}}});
    time_commands(state, {{"units", units}}, [&](const World& world, int n) {
        submit(world, {{"do", "tame"}, {"unit", 2 + n}, {"owner", 1}});
        submit(world, {{"do", "spawn"}, {"kind", "monster"}, {"owner", 2 + n}});
        submit(world, {{"do", "sit"}, {"unit", 2 + n}});
    });
}

// Each hero tames a wolf, whose summon is the next hero.
void commands_chaining_owners(benchmark::State& state) {
    const Json spread = spread_for(state.range(0));
    const Json units = Json::array({{{"kind", "wolf"}, {"count", state.range(0)}, {"spread", spread}},
                                    {{"kind", "hero"}, {"team", "blue"}}});
    time_commands(state, {{"units", units}}, [&](const World& world, int n) {
        submit(world, {{"do", "tame"}, {"unit", 1 + n}, {"owner", state.range(0) + 1 + n}});
        submit(world, {{"do", "spawn"},
                       {"kind", "hero"},
                       {"owner", 1 + n},
                       {"position", {n % 300 * 5, 0, n / 300 * 5}}});
    });
}

void commands_for_nobody(benchmark::State& state) {
    Json units = Json::array();
    for (int n = 0; n < state.range(0); ++n)
        units.push_back(
            {{"kind", "hero"}, {"name", std::to_string(n)}, {"position", {n % 300 * 5, 0, n / 300 * 5}}});
    time_commands(state, {{"units", units}}, [](const World& world, int n) {
        submit(world, {{"do", "stop"}, {"unit", "gone " + std::to_string(n)}});
    });
}

void tenfold(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(2'500)->Arg(25'000)->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(commands_out_of_order)->Apply(tenfold);
BENCHMARK(commands_building)->Apply(tenfold);
BENCHMARK(commands_building_far_apart)->Apply(tenfold);
BENCHMARK(commands_replacing_followers)->Apply(tenfold);
BENCHMARK(commands_taming_summoners)->Apply(tenfold);
BENCHMARK(commands_chaining_owners)->Apply(tenfold);
BENCHMARK(commands_for_nobody)->Apply(tenfold);

}  // namespace
}  // namespace bench
