// That all of it is state, that hosts can read it, and that a world without it holds none.
#include <set>

#include "../../capi/handles.hpp"
#include "game/games.hpp"
#include "support/files.hpp"
#include "support/lent.hpp"
#include "support/saving.hpp"
#include "text/json.hpp"

using namespace test;
using namespace test::games;

namespace {

// It has each occasion, each action that reaches others, and each of the commands, within 35 ticks.
std::string coven() { return read_file(source_path("tests/fuzz/stages/coven.json")); }

Words story_of(Sim& sim) {
    return each(sim, "", [&](const EventView& event) {
        return get_text(throng_events_get_json, sim.rules(), &event.raw, sizeof event.raw, size_t{1});
    });
}

}  // namespace

TEST_CASE("saving and loading on every tick changes no state and no event") {
    Sim sim(coven());
    Sim reloaded(coven());
    std::set<std::string> seen;
    while (sim.winner().empty()) {
        INFO("tick " << sim.tick());
        sim.forget_events();
        reloaded = loaded(saved(reloaded));
        REQUIRE(reloaded.step().hash() == sim.step().hash());
        REQUIRE(story_of(reloaded) == story_of(sim));
        for (const EventView& event : sim.events()) seen.insert(event.type);
        for (const UnitView& unit : sim.units()) seen.insert("is " + unit.state);
    }
    for (const char* word :
         {"cast", "area", "chain", "signal", "respawn", "arrive", "is cast", "is dash", "is asleep"}) {
        INFO(word);
        CHECK(seen.contains(word));
    }
}

TEST_CASE("a windup keeps its point through a save") {
    Sim sim(game(ability(R"("windup": 0.5, "actions": [{"do": "place"}])"),
                 ann() + hero("bob", "red", {5, 0, 0})));
    cast(sim, at_unit("bob") + at_point({0, 0, 9})).step(3);
    CHECK(loaded(saved(sim)).run(1)["bob"].position == Point{0, 0, 9});
}

TEST_CASE("a copy takes commands on its first tick") {
    const std::string keys = GENERATE(R"("do": "knockback", "by": [1, 0, 0])",
                                      R"("do": "place", "to": [1, 0, 0])", R"("do": "remove")");
    Sim sim(game(doing(hit), ann()));
    Sim copy = copy_of(sim);
    for (Sim* world : {&sim, &copy}) world->command(fill(R"({$1, "unit": "ann"})", keys)).step();
    CHECK(copy.hash() == sim.hash());
}

TEST_CASE("each allocation of each tick can fail, and the world is then as it was") {
    Sim sim(coven());
    int failures = 0;
    while (sim.winner().empty()) {
        const Sim before = copy_of(sim);
        sim.step();
        // A new copy has no room to spare.
        for (int64_t turn = 0;; ++turn) {
            INFO("tick " << sim.tick() << ", allocation " << turn);
            Ledger ledger;
            {
                const Sim copy = copy_of(before, ledger.def());
                ledger.fail_at = ledger.allocations + turn;
                const throng_status status = throng_world_step(copy.world(), 1, nullptr, nullptr);
                if (ledger.allocations <= ledger.fail_at) break;
                if (status < 0) {
                    ++failures;
                    REQUIRE(status == THRONG_ERROR_MEMORY);
                    REQUIRE((copy.hash() == before.hash() && copy.info().event_count == 0));
                    call(throng_world_step, copy.world(), 1, nullptr);
                }
                REQUIRE(copy.hash() == sim.hash());
            }
            REQUIRE(ledger.live.empty());
        }
    }
    CHECK(failures > 35);
}

TEST_CASE("thousands who cast from one purse come to one hash on any number of threads") {
    const std::string scenario = game(
        R"("counters": {"purse": {"on": "team", "start": 900, "per_second": 2000}},
           "abilities": {"it": {"cost": {"purse": 1}, "range": 6, "windup": 0.05, "cooldown": 0.1, "actions": [)" +
            hitting_by("shoot", R"("speed": 40, "range": 6,)") +
            R"(, {"do": "dash", "speed": 20, "distance": 1}]}},)" +
            beasts(fill(R"("targets": [{"who": {"relation": "enemy"}, "within": 6}], "on_death": [$1],
                           "goals": [{"do": "cast", "ability": "it"}, {"do": "fight"}])",
                        hitting_by("area", R"("on": "self", "radius": 3,)"))),
        unit("blues", "monster", {},
             R"("type": "beast", "team": "blue", "count": 2100, "spread": [200, 0, 200], "hp": 15,)") +
            unit("reds", "monster", {},
                 R"("type": "beast", "team": "red", "count": 2100, "spread": [200, 0, 200], "hp": 15,)"));
    Sim alone(scenario);
    alone.step(6);
    CHECK(alone.events("cast").size() > 1800);
    CHECK(alone.events("area").size() > 10);
    for (int threads : {2, 5}) {
        throng_world_def def{};
        def.run_tasks = run_on_threads;
        def.task_context = &threads;
        CHECK(Sim(scenario, "", def).step(6).hash() == alone.hash());
    }
}

TEST_CASE("a world that uses none of it holds none of it, and keeps no copy of itself") {
    const std::string units =
        ann({0, 0, 20}) +
        unit("many", "minion", {}, R"("team": "blue", "count": 500, "spread": [50, 0, 30],)");
    Ledger ledger;
    Sim sim(game(R"("waves": {"first": 0.1},)", units, one_lane), "", ledger.def());
    const throng::World& world = sim.step(5).world()->world;
    CHECK(world.counters.capacity() + world.triggers.capacity() + world.casts.capacity() +
              world.dashes.capacity() + world.skill_shots.capacity() + world.recruits.capacity() +
              world.table_changes.capacity() ==
          0);
    throng::for_each_unit(world, [](throng::UnitView unit) {
        CHECK(unit.details().counters.size == (unit.kind() == throng::Kind::hero ? 4 : 0));
        CHECK(unit.details().cooldowns.empty());
    });

    // The copy comes with the first action, and goes with the last.
    const size_t state = world.units.size() * (sizeof(throng::Motion) + sizeof(throng::Mind));
    const size_t without = ledger.bytes;
    set_table(sim, "tables.heroes.hero.on_death", "[" + hit + "]").step(2);
    CHECK(ledger.bytes > without + state);
    set_table(sim, "tables.heroes.hero.on_death", "[]").step(2);
    CHECK(ledger.bytes < without + state);
}

TEST_CASE("a state's JSON has the counters of each unit, of each team and of the world") {
    const Sim sim(game(
        R"("counters": {"mana": {"on": "hero", "start": 1.5}, "lives": {"on": "team", "start": 20}, "round": {"on": "world", "start": 3}},)",
        ann()));
    const throng::Json state = throng::parse_json(sim.json());
    CHECK(state["units"].items.at(0)["counters"]["mana"].number.value == 1.5);
    CHECK(state["teams"]["red"]["counters"]["lives"].number.value == 20);
    CHECK(state["counters"]["round"].number.value == 3);
}

TEST_CASE("a host reads when each ability is ready, when its windup ends, and whether it can be paid") {
    Sim sim(game(R"("counters": {"mana": {"on": "hero", "start": 5}},)" +
                     ability(R"("cost": {"mana": 3}, "cooldown": 1, "windup": 0.5)"),
                 ann() + hero("bob", "red", {9, 0, 0}) + post("zed", {50, 0, 0})));
    const auto read = [&] {
        Words lines;
        for (const auto& row : get_list<throng_cooldown>(throng_world_get_cooldowns, sim.world(), 0U))
            lines.push_back(fill("$1 $2 $3 $4", sim[row.unit].name, static_cast<double>(row.ready),
                                 static_cast<double>(row.lands), row.can_pay));
        return lines;
    };
    cast(sim).step();
    CHECK(read() == Words{"ann 21 11 0", "bob 0 0 1"});
    sim.step(18);
    CHECK(read().at(0) == "ann 21 0 0");
    sim.step();
    CHECK(read().at(0) == "ann 0 0 0");
}
