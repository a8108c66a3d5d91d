// Hashing, copying, saving, rolling back, recording and seeking, in a five-a-side bot match or among wolves.
#include <algorithm>
#include <array>

#include "crowds.hpp"
#include "record/recording.hpp"
#include "worlds.hpp"

namespace bench {
namespace {

using Replay = std::unique_ptr<throng_replay, test::Destroy>;
using File = std::vector<uint8_t>;

// Its crystals cannot fall, so that it lasts the whole half hour.
constexpr std::string_view endless_match = R"({
  "seed": 1, "map": "three_lanes", "tables": {"towers": {"crystal": {"hp": 1e9}}},
  "units": [
    {"kind": "hero", "team": "blue", "control": "bot", "lane": "top", "count": 2},
    {"kind": "hero", "team": "blue", "control": "bot", "lane": "mid"},
    {"kind": "hero", "team": "blue", "control": "bot", "lane": "bot", "count": 2},
    {"kind": "hero", "team": "red", "control": "bot", "lane": "top", "count": 2},
    {"kind": "hero", "team": "red", "control": "bot", "lane": "mid"},
    {"kind": "hero", "team": "red", "control": "bot", "lane": "bot", "count": 2}
  ]})";
constexpr int64_t half_hour = 54'000;
constexpr int64_t mid_game = 27'450;  // a wave is half way down the lanes

World new_match(int64_t tick) {
    World world = world_from(endless_match);
    step(world, tick);
    return world;
}

World copy_of(const throng_world* source) {
    throng_world* world = nullptr;
    call(throng_world_create_from_world, source, nullptr, size_t{0}, &world);
    return World(world);
}

const throng_world* mid_match() {
    static const World world = new_match(mid_game);
    return world.get();
}

void save(const throng_world* world, File& file) {
    size_t length = 0;
    file.resize(size_t{1} << 16U);
    call(throng_world_save, world, file.data(), file.size(), &length);
    file.resize(length);
}

File record(const World& world, int64_t ticks) {
    throng_recorder* recorder = nullptr;
    call(throng_recorder_create, world.get(), nullptr, size_t{0}, &recorder);
    const std::unique_ptr<throng_recorder, test::Destroy> owner(recorder);
    call(throng_world_step, world.get(), ticks, nullptr);
    call(throng_recorder_finish, recorder);
    File file;
    std::array<uint8_t, 65536> chunk;
    for (size_t length = 1; length != 0;) {
        call(throng_recorder_read, recorder, chunk.data(), chunk.size(), &length);
        file.insert(file.end(), chunk.data(), chunk.data() + length);
    }
    return file;
}

File record_half_hour() { return record(new_match(0), half_hour); }

Replay open(const File& file) {
    throng_replay* replay = nullptr;
    call(throng_replay_create, file.data(), file.size(), nullptr, size_t{0}, &replay);
    return Replay(replay);
}

Replay open_half_hour() {
    static const File file = record_half_hour();
    return open(file);
}

void record_hash(benchmark::State& state) {
    const throng_world* world = mid_match();
    uint64_t hash = 0;
    while (state.KeepRunning()) call(throng_world_get_hash, world, &hash);
    state.counters["units"] = test::get<throng_world_info>(throng_world_get_info, world).unit_count;
}

void record_copy(benchmark::State& state) {
    const World target = copy_of(mid_match());
    while (state.KeepRunning()) call(throng_world_copy, target.get(), mid_match());
}

void record_save(benchmark::State& state) {
    File file;
    save(mid_match(), file);
    while (state.KeepRunning()) save(mid_match(), file);
    state.counters["bytes"] = static_cast<double>(file.size());
}

void record_load(benchmark::State& state) {
    File file;
    save(mid_match(), file);
    const World target = copy_of(mid_match());
    while (state.KeepRunning()) call(throng_world_load, target.get(), file.data(), file.size());
}

void record_load_into_new_world(benchmark::State& state) {
    File file;
    save(mid_match(), file);
    while (state.KeepRunning()) {
        throng_world* world = nullptr;
        call(throng_world_create_from_save, file.data(), file.size(), nullptr, size_t{0}, &world);
        throng_world_destroy(world);
    }
}

// All through the match, 8 ticks are timed in a world that is never restored, and in one that has just been.
void record_restore_and_8_ticks(benchmark::State& state) {
    double ordinary = 0;
    double again = 0;
    while (state.KeepRunning()) {
        const World plain = new_match(0);
        const World rolled = copy_of(plain.get());
        const World snapshot = copy_of(plain.get());
        for (int64_t tick = 0; tick < half_hour; tick += 8) {
            ordinary += milliseconds_of([&] { call(throng_world_step, plain.get(), 8, nullptr); });
            call(throng_world_copy, snapshot.get(), rolled.get());
            call(throng_world_step, rolled.get(), 8, nullptr);
            again += milliseconds_of([&] {
                call(throng_world_copy, rolled.get(), snapshot.get());
                call(throng_world_step, rolled.get(), 8, nullptr);
            });
        }
    }
    const auto ticks = static_cast<double>(state.iterations() * half_hour);
    state.counters["tick_us"] = 1e3 * ordinary / ticks;
    state.counters["rollback_us"] = 1e3 * again / (ticks / 8);
    state.counters["ordinary_ticks"] = 8 * again / ordinary;
}

void record_30_minutes(benchmark::State& state) {
    while (state.KeepRunning()) state.counters["bytes"] = static_cast<double>(record_half_hour().size());
}

// The built-in match from start to end, with a recorder and without.
void record_bot_match(benchmark::State& state) {
    const std::string scenario = shipped("bot_match", static_cast<int>(state.range(0)));
    double plain = 1e9;
    double recorded = 1e9;
    double ticks = 0;
    while (state.KeepRunning()) {
        const World one = world_from(scenario);
        const World other = world_from(scenario);
        plain = std::min(plain, milliseconds_of([&] { step(one, 108'000); }));
        recorded = std::min(recorded, milliseconds_of([&] { record(other, 108'000); }));
        ticks = static_cast<double>(info_of(one).tick);
    }
    state.counters["tick_us"] = 1e3 * plain / ticks;
    state.counters["recording_us"] = 1e3 * (recorded - plain) / ticks;
}

void record_open_30_minutes(benchmark::State& state) {
    open_half_hour();
    while (state.KeepRunning()) open_half_hour();
}

// The tick before a keyframe is the dearest to reach. Going backwards, each seek starts from a keyframe.
void record_seek(benchmark::State& state) {
    constexpr int64_t keyframe_ticks = 1200;
    const Replay replay = open_half_hour();
    std::array<double, half_hour / keyframe_ticks> best{};
    best.fill(1e9);
    while (state.KeepRunning()) {
        for (size_t i = best.size(); i > 0; --i) {
            const int64_t tick = static_cast<int64_t>(i) * keyframe_ticks - 1;
            best[i - 1] =
                std::min(best[i - 1], milliseconds_of([&] { call(throng_replay_seek, replay.get(), tick); }));
        }
    }
    state.counters["dearest_seek_ms"] = *std::max_element(best.begin(), best.end());
}

// 5,000 wolves, with so many square units each, for 15 s. It seeks the tick before each keyframe, backwards.
void record_seek_among_wolves(benchmark::State& state) {
    constexpr int64_t wolves = 5000;
    constexpr int64_t ticks = 450;
    const Json pack = spread_out({{"kind", "wolf"}}, wolves, wolves * state.range(1) / 25);
    const Json scenario{{"behaviour", state.range(0)}, {"units", Json::array({pack})}};
    const File file = record(world_from(scenario.dump()), ticks);
    const Replay replay = open(file);
    const throng::Recording recording(file, {});
    const std::span<const throng::Keyframe> keyframes = recording.keyframes();
    std::vector<double> best(keyframes.size() - 1, 1e9);
    while (state.KeepRunning()) {
        for (size_t i = best.size(); i > 0; --i) {
            const int64_t tick = keyframes[i].tick - 1;
            best[i - 1] =
                std::min(best[i - 1], milliseconds_of([&] { call(throng_replay_seek, replay.get(), tick); }));
        }
    }
    state.counters["dearest_seek_ms"] = *std::max_element(best.begin(), best.end());
    state.counters["keyframes"] = static_cast<double>(keyframes.size());
    state.counters["bytes"] = static_cast<double>(file.size());
}

BENCHMARK(record_hash)->Unit(benchmark::kMicrosecond);
BENCHMARK(record_copy)->Unit(benchmark::kMicrosecond);
BENCHMARK(record_save)->Unit(benchmark::kMicrosecond);
BENCHMARK(record_load)->Unit(benchmark::kMicrosecond);
BENCHMARK(record_load_into_new_world)->Unit(benchmark::kMicrosecond);
BENCHMARK(record_restore_and_8_ticks)->Unit(benchmark::kMillisecond);
BENCHMARK(record_30_minutes)->Unit(benchmark::kMillisecond);
BENCHMARK(record_bot_match)
    ->ArgName("behaviour")
    ->DenseRange(1, 2)
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK(record_seek_among_wolves)
    ->ArgNames({"behaviour", "room"})
    ->ArgsProduct({{1, 2}, {25, 4}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(2);
BENCHMARK(record_open_30_minutes)->Unit(benchmark::kMillisecond);
BENCHMARK(record_seek)->Unit(benchmark::kMillisecond)->Iterations(3);

}  // namespace
}  // namespace bench
