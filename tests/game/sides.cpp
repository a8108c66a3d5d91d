// Teams that change sides, lose their base or have none: their grudges, effects, lanes and respawns.
#include "game/games.hpp"
#include "support/saving.hpp"

using namespace test;
using namespace test::games;

TEST_CASE("a blow is forgiven only by those whose relation has changed") {
    const auto [change, target] = GENERATE(table<const char*, const char*>({
        {R"("do": "set_relation", "team": "red", "other": "green", "relation": "ally")", "bob"},
        {R"("do": "set_relation", "team": "blue", "other": "green", "relation": "neutral")", "bob"},
        {R"("do": "set_team", "unit": "zed", "team": "red")", "bob"},
        {R"("do": "set_relation", "team": "blue", "other": "green", "relation": "ally")", ""},
        {R"("do": "set_team", "unit": "bob", "team": "blue")", ""},
    }));
    INFO(change);
    Sim sim(game(
        beasts(R"("targets": [{"who": {"hurt": "self", "relation": ["neutral", "ally"]}, "within": 20}])"),
        beast({}, R"("team": "blue",)") + hero("bob", "green", {12, 0, 0}) + post("zed", {0, 0, 90}),
        R"("teams": {"green": {"neutral": ["blue"]}},)"));
    hurt(sim, "it", "bob");
    REQUIRE(target_of(sim.step(3)) == "bob");
    CHECK(target_of(sim.command(fill("{$1}", change)).step(3)) == target);
}

TEST_CASE("an effect follows the tables of its unit's new team") {
    const auto [verb, name, keys, changed] =
        GENERATE(table<const char*, const char*, const char*, const char*>({
            {"set_team", "ann", R"("team": "red")", "ann"},
            {"set_team", "ann", R"("team": "red")", "rex"},
            {"tame", "rex", R"("owner": "bob")", "rex"},
        }));
    Sim sim(game(R"("effects": {"rot": {"stacks": 5}},)",
                 ann() + hero("bob", "red", {0, 0, 9}) +
                     unit("rex", "wolf", {2, 0, 0}, R"("type": "pacifist", "owner": "ann",)"),
                 R"("teams": {"red": {"allies": ["blue"], "tables": {"effects": {"rot":
                        {"stacks": 2, "damage": 1, "damage_every": 0.5, "damage_type": "true"}}}}},)"));
    for (int stack = 0; stack < 3; ++stack) afflict(sim, changed, "rot");
    order(sim.step(), verb, name, keys).run(1);
    CHECK(lost(sim, changed) == 2 * 2);  // two stacks, for two periods
}

TEST_CASE("an effect keeps its beat, on whichever tick an action changes its unit's team") {
    const int wait = GENERATE(range(1, 13));
    CAPTURE(wait);
    Sim sim(
        game(R"("effects": {"rot": {"damage": 1, "damage_every": 0.5}},)" + doing(R"({"do": "set_team"})"),
             ann() + hero("bob", "red", {0, 0, 9}),
             R"("teams": {"red": {"tables": {"effects": {"rot": {"damage": 2}}}}},)"));
    afflict(sim, "bob", "rot").step(wait);
    cast(sim, at_unit("bob")).step(35 - wait);
    REQUIRE(sim["bob"].team == "blue");
    CHECK(ticks_of(sim, "damage") == Ticks{10, 20, 30});
}

TEST_CASE("a bot that walks lanes joins a new one at its nearest stretch") {
    const std::string change =
        GENERATE(R"({"do": "set_team", "unit": "ann", "team": "gold"})",
                 R"({"do": "set_relation", "team": "blue", "other": "green", "relation": "ally"})");
    // She starts at the end of the west lane, which has more waypoints than the others.
    Sim sim(game(no_waves + R"("heroes": {"hero": {"goals": [{"do": "walk_lane"}]}},)",
                 unit("ann", "hero", {0, 0, 40}, R"("team": "blue", "control": "bot", "lane": "west",)"),
                 R"("teams": {"gold": {}, "green": {}}, "map": {"bases": {}, "lanes": [
        {"name": "west", "from": "blue", "to": "green",
         "waypoints": [[0, 0, 0], [0, 0, 10], [0, 0, 20], [0, 0, 30], [0, 0, 40]]},
        {"name": "east", "from": "blue", "to": "red", "waypoints": [[0, 0, 42], [60, 0, 42]]},
        {"name": "gilt", "from": "gold", "to": "red", "waypoints": [[0, 0, 42], [60, 0, 42]]}]},)"));
    sim.step(2).command(change).run(1);
    CHECK(loaded(saved(sim)).hash() == sim.hash());
    CHECK(goal_of(sim, "ann") == "walk_lane");
    CHECK(sim.run_until([&] { return sim["ann"].position.x > 50; }, 15));
}

TEST_CASE("a team whose crystal is brought back gets its dead heroes back") {
    Sim sim(game(no_waves + R"("heroes": {"hero": {"respawn_seconds": 1}},)",
                 hero("bob", "green", {0, 0, 20}),
                 R"("map": {"lanes": [{"name": "mid", "waypoints": [[-30, 0, 0], [30, 0, 0]]}], "bases": {
        "blue": {"position": [-60, 0, 0], "crystal": {"position": [-55, 0, 0]}},
        "red": {"position": [60, 0, 0], "crystal": {"position": [55, 0, 0]}},
        "green": {"position": [0, 0, 60], "crystal": {"position": [0, 0, 55]}}}},)"));
    REQUIRE(slay(slay(sim, "green_crystal"), "bob").run(2)["bob"].state == "dead");
    order(sim, "respawn", "green_crystal").run(2);
    const int64_t crystal_returns = 41;
    CHECK(ticks_of(sim, "respawn") == Ticks{crystal_returns, crystal_returns + 20});
    CHECK(sim["bob"].position == Point{0, 0, 60});
}

TEST_CASE("a world with a lane between teams that have no base can be saved and loaded") {
    const auto [from, to] = GENERATE(table<const char*, const char*>({{"blue", "red"}, {"red", "blue"}}));
    Sim sim(game("", "",
                 fill(R"("map": {"bases": {}, "lanes": [
        {"name": "mid", "from": "$1", "to": "$2", "waypoints": [[0, 0, 0], [60, 0, 0]]}]},)",
                      from, to)));
    Sim copy = loaded(saved(sim.step()));
    CHECK(copy.step().hash() == sim.step().hash());
}
