#include <algorithm>
#include <cstring>

#include "../../capi/handles.hpp"
#include "record/kit.hpp"
#include "scenario/load.hpp"
#include "tick/step.hpp"

using namespace test;
namespace tag = throng::tag;

namespace {

constexpr throng_recorder_def dense{0, 20, 100, 0};

Report explain(const Replay& replay) {
    throng_diff* made = nullptr;
    call(throng_diff_create_from_mismatch, replay.handle.get(), &made);
    return Report(made);
}

// The host deals zed 1 damage on tick 130.
File with_one_blow() {
    Sim sim(quiet());
    sim.command(R"({"tick": 130, "do": "damage", "unit": "zed", "amount": 1})");
    return record(sim, 250, dense);
}

}  // namespace

TEST_CASE("a replay gives the states and the events that the live world gave") {
    Sim sim(everything());
    Tape tape(sim.world(), dense);
    take_events(sim.world());
    std::vector<std::string> ticks;
    sim.run(10, [&] {
        ticks.push_back(sim.json() + take_events(sim.world()));
        if (sim.tick() % 17 == 0)
            sim.command(fill(R"({"do": "move", "unit": "cat", "to": [$1, 0, 0]})", -sim.time()));
        if (sim.tick() == 40) sim.command(R"({"do": "sit", "unit": "zed", "tag": 8, "issuer": 1})");
    });
    const Replay replay(tape.finish());
    for (const std::string& live : ticks) {
        replay.step(1);
        REQUIRE(get_text(throng_world_get_json, replay.world) + take_events(replay.world) == live);
    }
    int64_t done = -1;
    CHECK(call(throng_replay_step, replay.handle.get(), 5, &done) == THRONG_FINISHED);
    CHECK(done == 0);
}

TEST_CASE("seeking equals playing") {
    Sim sim(everything());
    Tape tape(sim.step(7).world(), dense);
    std::map<int64_t, File> saves{{7, save(sim.world())}};
    for (int i = 0; i < 450; ++i) {
        if (i % 3 == 0) sim.command(fill(R"({"do": "add_gold", "unit": "cat", "amount": $1})", i + 1));
        sim.step();
        saves[sim.tick()] = save(sim.world());
    }
    const Replay replay(tape.finish());
    CHECK(replay.info().keyframe_count == 6);
    for (const int64_t tick :
         {457, 7, 8, 99, 100, 101, 100, 99, 456, 300, 299, 301, 350, 350, 351, 20, 457}) {
        INFO("tick " << tick);
        replay.seek(tick);
        CHECK(save(replay.world) == saves[tick]);
        CHECK(take_events(replay.world).empty());
    }
    CHECK(attempt([&] { replay.seek(6); }).status == THRONG_ERROR_ARGUMENT);
    CHECK_THAT(attempt([&] { replay.seek(458); }).message, ContainsSubstring("7 to 457"));
    CHECK(replay.info().tick == 457);
}

TEST_CASE("any tick becomes a live world, and the replay's own cannot be changed") {
    const Replay replay(record(everything(), 200, dense));
    replay.seek(130);
    Sim live = clone(replay.world);
    CHECK(live.step(300).hash() == Sim(everything()).step(430).hash());

    const std::string_view stop = R"({"do": "stop", "unit": "ann"})";
    CHECK(throng_world_step(replay.world, 1, nullptr, nullptr) == THRONG_ERROR_STATE);
    CHECK(throng_world_submit_json(replay.world, stop.data(), stop.size(), nullptr) == THRONG_ERROR_STATE);
    CHECK(throng_world_copy(replay.world, live.world(), nullptr) == THRONG_ERROR_STATE);
    CHECK(attempt([&] { const Tape tape(replay.world); }).status == THRONG_ERROR_STATE);
    throng_world_destroy(replay.world);
    CHECK(replay.step() == THRONG_FINISHED);
}

// The rules here stand for an older release's: other numbers, and none of a type and an effect that ours has.
TEST_CASE("a recording still verifies after the built-in tables change") {
    const Sim today(everything());
    std::string text = throng::resolved_json(*inside(today).rules);
    for (const auto& [ours, theirs] :
         {std::pair{"\"siege\"", "\"ram\""}, {"\"haste\"", "\"zeal\""}, {" 400", " 333"}}) {
        REQUIRE(text.find(ours) != std::string::npos);
        for (size_t at = 0; (at = text.find(ours)) != std::string::npos;)
            text.replace(at, std::strlen(ours), theirs);
    }
    throng::capi::OwnedWorld world = throng::capi::new_world(throng::load_resolved(text), {});
    populate(world->world, 5);
    Sim then(world.release());

    const Replay replay(record(then, 600));
    CHECK(replay.step() == THRONG_FINISHED);
    CHECK(hash(replay.world) == then.hash());
    const Sim played = clone(replay.world);
    uint32_t type = 0;
    CHECK(throng_rules_find_type(played.rules(), 0, "siege", 5, &type, nullptr) == THRONG_ERROR_NOT_FOUND);
    const auto minions = played.units(THRONG_KIND_MINION);
    const auto melee =
        std::find_if(minions.begin(), minions.end(), [](auto& unit) { return unit.type == "melee"; });
    REQUIRE(melee != minions.end());
    CHECK(melee->max_hp == 333);
}

TEST_CASE("a changed command is caught at its tick, and explained at the next keyframe") {
    Parts parts(with_one_blow());
    replace(parts.body(tag::ticks, 6), "\x0d\xd0\x0f", "\x0d\xa0\x1f");  // field 13, from 1000 to 2000
    const Replay replay(parts.sealed());
    int64_t done = 0;
    const Outcome outcome = attempt([&] { call(throng_replay_step, replay.handle.get(), 999, &done); });
    CHECK(outcome.status == THRONG_ERROR_MISMATCH);
    CHECK_THAT(outcome.message, ContainsSubstring("tick 130 "));
    CHECK(done == 130);
    CHECK(replay.info().first_bad_tick == 130);

    const Report report = explain(replay);
    CHECK(report.info.tick == 130);
    CHECK(report.info.fields_tick == 200);
    CHECK(report.lines() == std::vector<std::string>{"hp: 19, 18"});

    CHECK(attempt([&] { replay.seek(150); }).status == THRONG_ERROR_MISMATCH);
    replay.seek(129);
    replay.seek(210);
    CHECK(replay.step() == THRONG_FINISHED);
    CHECK(replay.info().first_bad_tick == 130);
}

TEST_CASE("a changed command of the scenario's is caught at its tick") {
    Parts parts(record(quiet(R"({"at": 2, "do": "damage", "unit": "zed", "amount": 1.234})"), 100));
    replace(parts.body(tag::rules), "1.234", "1.235");
    const Replay replay(parts.sealed());
    CHECK(attempt([&] { replay.step(); }).status == THRONG_ERROR_MISMATCH);
    CHECK(replay.info().first_bad_tick == 60);
}

TEST_CASE("a changed last checksum is caught at its tick") {
    Parts parts(with_one_blow());
    parts.body(tag::ticks, 12).back() ^= 1U;
    const Replay replay(parts.sealed());
    CHECK(replay.step(249) == THRONG_OK);
    CHECK(attempt([&] { replay.step(); }).status == THRONG_ERROR_MISMATCH);
    CHECK(replay.info().first_bad_tick == 250);
    CHECK(attempt([&] { Replay(parts.sealed()).seek(250); }).status == THRONG_ERROR_MISMATCH);
}

TEST_CASE("a changed keyframe is caught, by playing and by seeking") {
    Parts parts(with_one_blow());
    replace(parts.body(tag::keyframe), "zed", "zod");
    const Replay replay(parts.sealed());
    CHECK(attempt([&] { replay.step(); }).status == THRONG_ERROR_MISMATCH);
    CHECK(replay.info().first_bad_tick == 100);
    CHECK(explain(replay).lines() == std::vector<std::string>{R"(name: "zod", "zed")"});
    CHECK(attempt([&] { Replay(parts.sealed()).seek(120); }).status == THRONG_ERROR_MISMATCH);
}

TEST_CASE("a saved world opens as a recording of one moment") {
    Sim sim(quiet());
    sim.step(12).command(R"({"do": "stop", "unit": "ann"})");
    const Replay replay(save(sim.world()));
    CHECK(replay.info().kind == THRONG_FILE_SAVED_WORLD);
    CHECK(replay.info().first_tick == 12);
    CHECK(replay.info().command_count == 1);
    CHECK(replay.step() == THRONG_FINISHED);
    CHECK(save(replay.world) == save(sim.world()));
}
