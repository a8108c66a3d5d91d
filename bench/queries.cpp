// Reading every unit, as a host does once a frame.
#include "crowds.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

// With no count, the scenario with everything, five minutes in.
World world_of(int64_t count) {
    World world = world_from(count == 0 ? shipped("everything") : wilds(count));
    step(world, count == 0 ? 9000 : 1);
    return world;
}

template <class Record, class Query>
void read_all(benchmark::State& state, Query query) {
    const World world = world_of(state.range(0));
    std::vector<Record> records(info_of(world).unit_count);
    size_t count = 0;
    while (state.KeepRunning()) {
        call(query, world.get(), uint32_t{0}, records.data(), sizeof(Record), records.size(), &count);
    }
    state.counters["units"] = static_cast<double>(count);
}

void query_units(benchmark::State& state) { read_all<throng_unit>(state, throng_world_get_units); }

void query_transforms(benchmark::State& state) {
    read_all<throng_transform>(state, throng_world_get_transforms);
}

void query_radius_of_20(benchmark::State& state) {
    read_all<throng_unit>(state, [](const throng_world* world, uint32_t kind, auto... rest) {
        const throng_vec3 centre{};
        return throng_world_get_units_in_radius(world, kind, &centre, 20, rest...);
    });
}

BENCHMARK(query_units)->Arg(0)->Arg(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(query_transforms)->Arg(0)->Arg(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(query_radius_of_20)->Arg(0)->Arg(100'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace bench
