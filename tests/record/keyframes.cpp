// Where a recording has its keyframes.
#include "record/kit.hpp"
#include "record/recording.hpp"

using namespace test;

namespace {

// They stand still and apart from each other, but share a few squares, so they count as dear and are not.
std::string crowd(int count, int side = 40) {
    return fill(
        R"({"units": [{"name": "all", "kind": "hero", "count": $1, "spread": [$2, 0, $2], "stats": {"radius": 0.05}}]})",
        count, side);
}

std::vector<int64_t> keyframe_ticks(const File& file) {
    const throng::Recording recording(file, {});
    std::vector<int64_t> ticks;
    for (const throng::Keyframe& keyframe : recording.keyframes()) ticks.push_back(keyframe.tick);
    return ticks;
}

}  // namespace

TEST_CASE("a small world has a keyframe every 1,200 ticks, however crowded it is") {
    CHECK(keyframe_ticks(record(crowd(100, 4), 2500)) == std::vector<int64_t>{0, 1200, 2400, 2500});
}

TEST_CASE("a large world has more between those, and the more crowded it is, the more it has") {
    Sim sim(crowd(600, 8));
    inside(sim).tick = 1100;
    const std::vector<int64_t> ticks = keyframe_ticks(record(sim, 200));
    CHECK(std::count(ticks.begin(), ticks.end(), 1200) == 1);
    CHECK(ticks.size() > 3);
    CHECK(keyframe_ticks(record(crowd(600, 400), 200)).size() == 2);
}

TEST_CASE("a host that chooses the ticks between keyframes gets just those") {
    CHECK(keyframe_ticks(record(crowd(600, 8), 200, {0, 0, 1200, 0})) == std::vector<int64_t>{0, 200});
}

TEST_CASE("keyframes add under 30 KB a tick, however dear the ticks are") {
    const File file = record(crowd(4000, 7), 60);
    const size_t one_state = record(crowd(4000, 7), 0).size();
    CHECK(keyframe_ticks(file).size() > 2);
    CHECK(file.size() < 2 * one_state + size_t{60} * 30'000);
}

TEST_CASE("early keyframes are the same after a rollback, and every tick can be sought") {
    const std::string scenario = crowd(900, 7);
    const File straight = record(scenario, 90);
    REQUIRE(keyframe_ticks(straight).size() > 2);

    Sim sim(scenario);
    Tape tape(sim.world(), {THRONG_RECORDER_HOST_CONFIRMS, 0, 0, 0});
    std::vector<uint64_t> hashes;
    while (sim.tick() < 90) {
        // A guess that would have made the next ticks cheaper.
        const Sim confirmed = clone(sim.world());
        sim.command(R"({"do": "remove", "unit": "all"})").step(9);
        call(throng_world_copy, sim.world(), confirmed.world());
        hashes.push_back(sim.step(15).hash());
        tape.confirm(sim.tick());
        tape.read();
    }
    CHECK(tape.finish() == straight);

    const Replay replay(straight);
    for (; !hashes.empty(); hashes.pop_back()) {
        replay.seek(15 * std::ssize(hashes));
        CHECK(hash(replay.world) == hashes.back());
    }
}
