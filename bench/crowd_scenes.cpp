// The three scenes of solid bodies, in Throng. detour/crowds.cpp has the same.
#include "support/crowd_scenes.hpp"

#include "worlds.hpp"

namespace bench {
namespace {

void scene_throng(benchmark::State& state, test::CrowdScene (*make)(unsigned)) {
    const test::CrowdScene scene = make(1);
    const World world = world_from(scene.scenario());
    while (state.KeepRunning()) step(world);
    int through = 0;
    for (const throng_unit& unit : test::get_list<throng_unit>(throng_world_get_units, world.get(), 0U))
        through += scene.is_through(scene.trips[unit.id - 1], unit.position.x, unit.position.z) ? 1 : 0;
    state.counters["through"] = through;
}

BENCHMARK_CAPTURE(scene_throng, circle, test::circle_scene)
    ->Iterations(test::circle_scene().ticks())
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(scene_throng, corridor, test::corridor_scene)
    ->Iterations(test::corridor_scene().ticks())
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(scene_throng, gate, test::gate_scene)
    ->Iterations(test::gate_scene().ticks())
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace bench
