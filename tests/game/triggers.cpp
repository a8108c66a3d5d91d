// on_hit, on_death and on_arrive, and the order of actions within a tick.
#include "game/games.hpp"

using namespace test;
using namespace test::games;

namespace {

std::string heroes(std::string_view keys) { return fill(R"("heroes": {"hero": {$1}},)", keys); }
std::string zombies(std::string_view keys) { return fill(R"("monsters": {"zombie": {$1}},)", keys); }
std::string say(std::string_view word) { return fill(R"({"do": "signal", "name": "$1"})", word); }

Sim& attack_zed(Sim& sim) { return order(sim, "attack", "ann", at_unit("zed")); }

}  // namespace

TEST_CASE("on_hit runs on the tick that a swing or a shot lands, and its splash lands with it") {
    const double speed = GENERATE(0, 10);
    Sim sim(game(heroes(fill(R"("projectile_speed": $1, "on_hit": [$2])", speed,
                             hitting_by("area", R"("radius": 2,)"))),
                 ann() + post("zed", {4, 0, 0}) + post("near", {4, 0, 2}) + post("far", {4, 0, -2.1})));
    const Ticks ticks = ticks_of(attack_zed(sim).run(1), "damage");
    CHECK(victims(sim) == Words{"zed", "zed", "near"});
    CHECK(ticks == Ticks(3, ticks.at(0)));
    CHECK((ticks.at(0) > ticks_of(sim, "attack").at(0)) == (speed != 0));
    CHECK(lost(sim, "zed") == 320 + 10);
}

TEST_CASE("no damage but an attack's sets off on_hit") {
    Sim sim(game(
        fill(
            R"("abilities": {"it": {"actions": [$1]}}, "effects": {"rot": {"damage": 1, "damage_every": 0.5}},)",
            hit) +
            heroes(fill(R"("abilities": ["it"], "on_hit": [$1])", say("hit"))),
        ann() + post("zed", {4, 0, 0})));
    hurt(sim, "zed", "ann");
    cast(afflict(sim, "zed", "rot", R"("seconds": 0.5, "source": "ann")"), at_unit("zed")).run(1);
    CHECK(sim.events("damage").size() == 3);
    CHECK(signals(sim).empty());
    CHECK(signals(attack_zed(sim).run(1)) == Words{"hit"});
}

TEST_CASE("on_hit runs for a blow that kills, and cannot save its victim") {
    Sim sim(
        game(heroes(R"("on_hit": [{"do": "heal", "amount": 99}, {"do": "heal", "on": "self", "amount": 5}])"),
             unit("ann", "hero", {}, R"("team": "blue", "hp": 10,)") + post("zed", {4, 0, 0}, 50)));
    CHECK_FALSE(attack_zed(sim).run(1).exists("zed"));
    CHECK(sim["ann"].hp == 15);
}

TEST_CASE("a shot whose shooter is gone still runs its on_hit, and pays its hero") {
    Sim sim(game(fill(R"("minions": {"ranged": {"projectile_speed": 4, "on_hit": [$1]}},)",
                      hitting_by("area", R"("radius": 9,)")) +
                     zombies(R"("gold": 7)") + R"("economy": {"passive_gold_per_second": 0},)",
                 ann({4, 0, 5}) + unit("pet", "minion", {}, R"("type": "ranged", "owner": "ann",)") +
                     post("zed", {4, 0, 0}) + post("weak", {4, 0, -2}, 5)));
    order(sim, "attack", "pet", at_unit("zed"));
    REQUIRE(sim.run_until([&] { return !sim.projectiles().empty(); }, 1));
    order(sim, "remove", "pet").run(2);
    CHECK_FALSE(sim.exists("weak"));
    CHECK(lost(sim, "ann") == 0);
    CHECK(sim.hero("ann").gold == 7);
}

TEST_CASE("on_death runs on the next tick, for the dead unit and its killer, and remove is no death") {
    Sim sim(
        game(zombies(R"("on_death": [{"do": "add_effect", "effect": "haste"},
                                         {"do": "spawn", "on": "self", "kind": "minion", "name": "heir"}])"),
             ann() + dummy("zed", "monster", {30, 0, 0}, R"("team": "red",)") + post("other", {0, 0, 30})));
    order(slay(sim, "zed", R"("source": "ann")"), "remove", "other").step();
    CHECK(sim.effects("ann").empty());
    CHECK(sim.step().effects("ann") == Words{"haste"});
    CHECK(sim["heir"].position == Point{30, 0, 0});
    CHECK(sim["heir"].team == "red");
    CHECK(sim.step(5).named("heir").size() == 1);
}

TEST_CASE("a chain of deaths takes a tick for each link") {
    Sim sim(game(zombies(fill(R"("on_death": [$1])", hitting_by("area", R"("on": "self", "radius": 2,)"))),
                 post("a", {0, 0, 0}, 5) + post("b", {2, 0, 0}, 5) + post("c", {4, 0, 0}, 5) +
                     post("d", {7, 0, 0}, 5)));
    CHECK(ticks_of(slay(sim, "a").run(1), "death") == Ticks{1, 2, 3});
}

TEST_CASE("on_arrive runs once, on the tick that a unit reaches the end of its lane") {
    Sim sim(game(no_waves + fill(R"("minions": {"melee": {"on_arrive": [$1]}},)", say("end")),
                 unit("sam", "minion", {20, 0, 0}, R"("type": "melee", "team": "blue", "lane": "mid",)"),
                 one_lane));
    const Ticks ticks = ticks_of(sim.run(5), "signal");
    REQUIRE(ticks.size() == 1);
    CHECK(ticks == ticks_of(sim, "arrive"));
    CHECK(sim.events("signal")[0].unit == sim.id("sam"));
    // 9 at 3.5 a second, since a waypoint is reached from 1 away.
    CHECK(static_cast<double>(ticks[0]) == Approx(20 * 9 / 3.5).margin(2));
}

TEST_CASE("a team's on_empty has that team as self") {
    Sim sim(
        game(R"("counters": {"flags": {"on": "team", "start": 1, "on_empty": [{"do": "end_match"}]}},)", ""));
    CHECK(sim.command(R"({"do": "add_counter", "counter": "flags", "team": "red", "amount": -1})")
              .step()
              .winner() == "red");
}

TEST_CASE("within a tick, shots come first, then triggers, windups, casts, on_hit and what that empties") {
    const std::string tables =
        fill(R"(
        "counters": {"early": {"on": "world", "start": 1, "on_empty": [$1]}, "late": {"on": "world", "start": 1, "on_empty": [$2]}},
        "abilities": {"shot": {"actions": [{"do": "shoot", "speed": 100, "range": 5, "actions": [$3]}]},
                      "slow": {"windup": 0.05, "actions": [$4]}, "it": {"actions": [$5]}},
        "heroes": {"hero": {"abilities": ["shot", "slow", "it"], "on_hit": [{"do": "set_counter", "counter": "late", "amount": 0}, $6]}},)",
             say("emptied"), say("emptied by the hit"), say("shot"), say("windup"), say("cast"), say("hit"));
    Sim sim(
        game(tables + zombies(fill(R"("on_death": [$1])", say("death"))),
             ann() + hero("cat", "blue", {0, 0, 30}) + post("zed", {4, 0, 0}) + post("doomed", {0, 0, -30})));
    order(sim, "cast", "ann", R"("ability": "shot", "target": "zed")");
    slay(order(sim, "cast", "cat", R"("ability": "slow")"), "doomed").step();
    attack_zed(cast(sim)).command(R"({"do": "set_counter", "counter": "early", "amount": 0})").step();
    CHECK(signals(sim) == Words{"shot", "death", "emptied", "windup", "cast", "hit", "emptied by the hit"});
    CHECK(ticks_of(sim, "signal") == Ticks(7, 2));
}
