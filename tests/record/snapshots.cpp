#include "record/hash.hpp"
#include "record/kit.hpp"

using namespace test;

TEST_CASE("a world saved and loaded on every tick equals one left alone") {
    Sim alone(everything());
    Sim restless(everything());
    for (Sim* sim : {&alone, &restless}) {
        sim->command(R"({"tick": 200, "do": "spawn", "name": "late", "kind": "wolf", "stats": {"hp": 50}})");
        take_events(sim->world());
    }
    for (int tick = 1; tick <= 900; ++tick) {
        const File file = save(restless.world());
        call(throng_world_load, restless.world(), file.data(), file.size());
        INFO("tick " << tick);
        REQUIRE(restless.step().hash() == alone.step().hash());
        REQUIRE(take_events(restless.world()) == take_events(alone.world()));
    }
    CHECK(restless.exists("late"));
    CHECK(restless.json() == alone.json());
    CHECK(save(restless.world()) == save(alone.world()));
}

TEST_CASE("shots, cooldowns, pending commands and the next id come back") {
    Sim sim(everything());
    REQUIRE(sim.run_until([&] { return !sim.projectiles().empty(); }, 10));
    sim.command(R"({"tick": 400, "issuer": 3, "tag": 9, "do": "damage", "unit": "zed", "amount": 4})");
    Sim back = GENERATE(true, false) ? load(save(sim.world())) : clone(sim.world());

    CHECK(back.json() == sim.json());
    CHECK(back.projectiles().size() == sim.projectiles().size());
    CHECK(back["ann"].raw.next_attack == sim["ann"].raw.next_attack);
    CHECK(back.info().next_id == sim.info().next_id);
    CHECK(back.info().pending_count == 1);
    CHECK(back.info().event_count == 0);
    CHECK(back.step(399 - back.tick())["zed"].hp == 20);
    CHECK(back.step()["zed"].hp == 16);
    CHECK(back.hash() == sim.step(400 - sim.tick()).hash());
}

TEST_CASE("restoring clears the events, and stepping again repeats them") {
    Sim sim(everything());
    sim.run(3);
    const Sim snapshot = clone(sim.world());
    take_events(sim.world());
    const std::string events = take_events(sim.step(30).world());
    const uint64_t after = sim.hash();
    REQUIRE_FALSE(events.empty());

    sim.step(100);
    call(throng_world_copy, sim.world(), snapshot.world());
    CHECK(sim.info().event_count == 0);
    CHECK(take_events(sim.step(30).world()) == events);
    CHECK(sim.hash() == after);
}

TEST_CASE("a world takes on the rules and the seed of what is loaded into it") {
    throng_world_def def{};
    def.seed = 99;
    Sim source(everything(), "", def);
    const File file = save(source.run(2).world());
    Sim target(R"({"tick_rate": 60})");
    call(throng_world_load, target.world(), file.data(), file.size());
    CHECK(save(target.world()) == file);
    CHECK(target.info().seed == 99);
    CHECK(target.info().tick_rate == 30);
    CHECK(target.run(5).hash() == source.run(5).hash());
}

TEST_CASE("loading shares the rules that the world has, if they are the same") {
    const Sim sim(everything());
    const throng::Rules* before = inside(sim).rules.get();
    const File file = save(Sim(everything()).run(1).world());
    call(throng_world_load, sim.world(), file.data(), file.size());
    CHECK(inside(sim).rules.get() == before);
    CHECK(sim.tick() == 30);
}

TEST_CASE("a finished match is still finished when it is loaded") {
    Sim sim(R"({"map": "three_lanes", "time_limit": 1})");
    Sim back = load(save(sim.run(2).world()));
    CHECK(back.winner() == "draw");
    CHECK(back.step(5).tick() == 30);
}

TEST_CASE("pending commands are neither hashed nor compared") {
    const Sim plain(quiet());
    Sim expectant(quiet());
    expectant.command(R"({"do": "remove", "unit": "zed"})");
    CHECK(expectant.hash() == plain.hash());
    CHECK(diff(plain.world(), expectant.world()).info.differs == 0);
}

TEST_CASE("a state's bytes and its hash are as the format's page says") {
    Sim sim(R"({"seed": 7})");
    const File documented{0x01, 0x06, 0x02, 0x07, 0x05, 0x01, 0x06, 0x01, 0x00, 0x00};
    const File file = save(sim.step(3).world());
    CHECK(Parts(file).body(throng::tag::state) == documented);
    CHECK(sim.hash() == throng::hash_of(documented));
    CHECK(std::string(file.begin(), file.begin() + 20) ==
          std::string("\x89THRONG\n\1\0\0\0\1\0\0\0\1\0\0\0", 20));
    CHECK(throng::hash_of(File{}) == 0x2d06800538d394c2U);  // XXH3 of nothing

    const Sim large(everything(), "units.cloud.count=500");
    CHECK(large.hash() == throng::hash_of(Parts(save(large.world())).body(throng::tag::state)));
}

TEST_CASE("saving reports the length that it needs") {
    const Sim sim(quiet());
    size_t length = 0;
    call(throng_world_save, sim.world(), nullptr, size_t{0}, &length);
    CHECK(length == save(sim.world()).size());
    File buffer(length - 1);
    size_t again = 0;
    CHECK(throng_world_save(sim.world(), buffer.data(), buffer.size(), &again, nullptr) ==
          THRONG_ERROR_SHORT_BUFFER);
    CHECK(again == length);
}

TEST_CASE("a saved world keeps its own seed") {
    throng_world_def def{};
    def.seed = 4;
    CHECK(attempt([&] { load(save(Sim(quiet()).world()), def); }).status == THRONG_ERROR_ARGUMENT);
}

TEST_CASE("calling every query on every tick changes nothing") {
    Sim alone(everything());
    Sim watched(everything());
    const throng_world* world = watched.world();
    const throng_vec3 centre{0, 0, 0};
    for (int tick = 1; tick <= 300; ++tick) {
        for (const throng_unit& unit : get_list<throng_unit>(throng_world_get_units, world, 0U)) {
            get<throng_unit>(throng_world_get_unit, world, unit.id);
            get_text(throng_world_get_unit_name, world, unit.id);
            get_list<throng_stat>(throng_world_get_unit_stats, world, unit.id);
            get_list<throng_effect>(throng_world_get_unit_effects, world, unit.id);
            if (unit.kind == THRONG_KIND_HERO) get<throng_hero>(throng_world_get_hero, world, unit.id);
            if (unit.kind != THRONG_KIND_WOLF) continue;
            get<throng_wolf>(throng_world_get_wolf, world, unit.id);
            get_text(throng_world_get_wolf_treat, world, unit.id);
            get_text(throng_world_get_wolf_data, world, unit.id);
        }
        get_list<throng_unit>(throng_world_get_units_in_radius, world, 0U, &centre, 20.0F);
        get_list<throng_transform>(throng_world_get_transforms, world, 0U);
        get_list<throng_projectile>(throng_world_get_projectiles, world);
        get_list<throng_id>(throng_world_find_units, world, "pack", size_t{4});
        get_list<uint64_t>(throng_world_get_profile, world);
        get_text(throng_world_get_json, world);
        REQUIRE(watched.exists("zed"));
        take_events(watched.world());
        save(world);
        diff(world, clone(world).world());
        call(throng_world_step, alone.world(), 1, nullptr);
        watched.step();
    }
    CHECK(save(world) == save(alone.world()));
}

TEST_CASE("the sync test passes on a sound build, and changes nothing") {
    Sim tested(everything());
    call(throng_world_set_sync_test, tested.world(), 1U);
    tested.command(R"({"tick": 50, "do": "move", "unit": "cat", "to": [-9, 0, 0]})");
    Sim plain(everything());
    plain.command(R"({"tick": 50, "do": "move", "unit": "cat", "to": [-9, 0, 0]})");
    CHECK(tested.run(60).hash() == plain.run(60).hash());
    throng_diff* none = nullptr;
    CHECK(throng_diff_create_from_sync_test(tested.world(), &none, nullptr) == THRONG_ERROR_STATE);
}

TEST_CASE("the sync test names the field that something outside the state has changed") {
    Sim sim(quiet(R"({"at": 0, "do": "damage", "unit": "zed", "amount": 5})"));
    call(throng_world_set_sync_test, sim.world(), 1U);
    sim.step(20);
    inside(sim).hits.blows.push_back(
        {.victim = sim.id("zed"), .type = throng::DamageType::pure, .amount = 3000});

    int64_t done = 0;
    const Outcome outcome = attempt([&] { call(throng_world_step, sim.world(), 100, &done); });
    CHECK(outcome.status == THRONG_ERROR_MISMATCH);
    CHECK_THAT(outcome.message, ContainsSubstring("tick 21") &&
                                    ContainsSubstring("zed (monster 2): hp is 12 in A and 15 in B"));
    CHECK(done == 1);
    throng_diff* made = nullptr;
    call(throng_diff_create_from_sync_test, sim.world(), &made);
    CHECK(Report(made).lines() == std::vector<std::string>{"hp: 12, 15"});
}
