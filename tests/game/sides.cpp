// What a change of team or of relations does to grudges, effects, lanes and respawns.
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
