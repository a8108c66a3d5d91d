#include "record/kit.hpp"

using namespace test;

namespace {

constexpr throng_recorder_def host_confirms{THRONG_RECORDER_HOST_CONFIRMS, 10, 40, 0};

Outcome restore(const Sim& target, const Sim& source) {
    return attempt([&] { call(throng_world_copy, target.world(), source.world()); });
}

}  // namespace

TEST_CASE("a recording starts at any tick, and has each of the host's commands once") {
    Sim sim(everything());
    sim.command(R"({"tick": 150, "do": "damage", "unit": "zed", "amount": 1})");  // pending at the start
    sim.step(77);
    Tape tape(sim.world(), {0, 0, 50, 0});
    sim.command(
        R"({"tick": 201, "issuer": 2, "do": "damage", "unit": "zed", "amount": 2})");  // across keyframes
    sim.command(R"({"tick": 160, "issuer": 5, "do": "damage", "unit": "zed", "amount": 4})");
    sim.command(R"({"tick": 999, "do": "damage", "unit": "zed", "amount": 8})");
    sim.command(R"({"do": "spawn", "name": "pup", "kind": "wolf", "owner": "cat", "stats": {"damage": 9}})");
    sim.step(50);
    call(throng_world_cancel, sim.world(), 5U, 0, nullptr);
    sim.step(123);

    const Replay replay(tape.finish());
    CHECK(replay.info().first_tick == 77);
    CHECK(replay.info().last_tick == 250);
    CHECK(replay.info().command_count == 3);
    CHECK(replay.info().cut_short == 0);
    CHECK(replay.step() == THRONG_FINISHED);
    CHECK(hash(replay.world) == sim.hash());
    CHECK(clone(replay.world)["zed"].hp == 17);
    replay.seek(100);
    replay.seek(220);
    CHECK(clone(replay.world)["zed"].hp == 17);
}

TEST_CASE("recording changes nothing, and its bytes do not depend on when they are read") {
    Sim sim(everything());
    Tape tape(sim.world());
    sim.run(3.5, [&] { tape.read(7); });
    CHECK(tape.finish() == record(everything(), 105));
    CHECK(sim.hash() == Sim(everything()).step(105).hash());
}

TEST_CASE("a host that crashes leaves a file that plays to its last whole block") {
    Sim sim(everything());
    Tape tape(sim.world());
    CHECK(Replay(tape.read()).info().last_tick == 0);
    sim.step(100);

    const Replay replay(tape.read());
    CHECK(replay.info().cut_short == 1);
    CHECK(replay.info().last_tick == 90);
    CHECK(replay.step() == THRONG_FINISHED);
    CHECK(hash(replay.world) == Sim(everything()).step(90).hash());

    call(throng_recorder_flush, tape.handle.get());
    CHECK(Replay(tape.read()).info().last_tick == 100);
    sim.step(25);
    const Replay whole(tape.finish());
    whole.step();
    CHECK(hash(whole.world) == sim.hash());
}

TEST_CASE("only confirmed ticks come out") {
    Sim sim(quiet());
    Tape tape(sim.world(), host_confirms);
    sim.step(50);
    CHECK(Replay(tape.read()).info().last_tick == 0);
    tape.confirm(25);
    tape.confirm(3);
    CHECK(tape.info().confirmed_tick == 25);
    CHECK(tape.info().last_tick == 50);
    CHECK(Replay(tape.read()).info().last_tick == 20);
    CHECK(attempt([&] { tape.confirm(51); }).status == THRONG_ERROR_ARGUMENT);

    const Replay replay(tape.finish());
    CHECK(replay.info().last_tick == 25);
    CHECK(replay.info().cut_short == 0);
    CHECK(replay.step() == THRONG_FINISHED);
}

TEST_CASE("a recording with rollbacks is the one that would have been made without them") {
    const bool by_bytes = GENERATE(true, false);
    const std::string truth = R"({"do": "move", "unit": "cat", "to": [$1, 0, 0]})";
    Sim straight(everything());
    Tape straight_tape(straight.world(), host_confirms);
    Sim sim(everything());
    Tape tape(sim.world(), host_confirms);
    for (int round = 0; round < 25; ++round) {
        const Sim snapshot = clone(sim.world());
        const File file = save(sim.world());
        sim.command(R"({"do": "remove", "unit": "ann"})").step(13);
        if (by_bytes) call(throng_world_load, sim.world(), file.data(), file.size());
        if (!by_bytes) call(throng_world_copy, sim.world(), snapshot.world());
        CHECK(tape.info().last_tick == snapshot.tick());
        tape.confirm(sim.command(fill(truth, round)).step(7).tick());
        tape.read();
        straight.command(fill(truth, round)).step(7);
    }
    straight_tape.confirm(straight.tick());
    CHECK(tape.finish() == straight_tape.finish());
}

TEST_CASE("a restore that the recording could not follow is refused, and changes nothing") {
    Sim sim(quiet());
    Tape tape(sim.world(), host_confirms);
    const Sim early = clone(sim.step(9).world());
    const Sim confirmed = clone(sim.step().world());
    sim.step(10);
    tape.confirm(10);
    tape.read();

    CHECK_THAT(restore(sim, early).message, ContainsSubstring("confirmed tick 10"));
    CHECK(restore(sim, early).status == THRONG_ERROR_STATE);
    CHECK_THAT(restore(sim, clone(sim.world()).step()).message, ContainsSubstring("only reached tick 20"));
    Sim stranger = clone(confirmed.world());
    stranger.command(R"({"do": "remove", "unit": "zed"})").step(2);
    CHECK_THAT(restore(sim, stranger).message, ContainsSubstring("not the one that was recorded"));
    CHECK_THAT(restore(sim, Sim(quiet(), "tables.minions.melee.hp=1").step(12)).message,
               ContainsSubstring("rules"));
    CHECK(sim.tick() == 20);
    CHECK(tape.info().last_tick == 20);

    CHECK(restore(sim, Sim(quiet()).step(15)).status == THRONG_OK);
    CHECK(restore(sim, confirmed).status == THRONG_OK);
}

TEST_CASE("by default every tick is confirmed, until the recording is finished") {
    Sim sim(quiet());
    const Sim start = clone(sim.world());
    Tape tape(sim.world());
    CHECK(restore(sim.step(), start).status == THRONG_ERROR_STATE);
    CHECK(attempt([&] { const Tape second(sim.world()); }).status == THRONG_ERROR_STATE);
    const File file = tape.finish();
    CHECK(restore(sim, start).status == THRONG_OK);
    CHECK(record(sim, 1) == file);
    CHECK(tape.finish() == file);
}

TEST_CASE("a recorder and its world are destroyed in either order") {
    auto sim = std::make_unique<Sim>(quiet());
    { const Tape dropped(sim->world()); }
    Tape tape(sim->step(5).world());
    const uint64_t last = sim->step(40).hash();
    sim.reset();

    const Replay replay(tape.finish());
    replay.step();
    CHECK(hash(replay.world) == last);
}

TEST_CASE("a recording says how the match ended") {
    const Replay replay(record(R"({"map": "three_lanes", "time_limit": 2.5})", 1000));
    CHECK(replay.info().winner == THRONG_WINNER_DRAW);
    CHECK(replay.info().last_tick == 75);
    CHECK(replay.step() == THRONG_FINISHED);
}
