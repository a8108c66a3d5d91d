// Counters, the keys of effects, waves and XP.
#include "game/games.hpp"

using namespace test;
using namespace test::games;

namespace {

std::string counters(std::string_view rows) { return fill(R"("counters": {$1},)", rows); }
std::string effect(std::string_view keys) { return fill(R"("effects": {"it": {$1}},)", keys); }

Sim& change(Sim& sim, std::string_view verb, std::string_view name, double amount, std::string_view keys) {
    return sim
        .command(fill(R"({"do": "$1_counter", "counter": "$2", "amount": $3, $4})", verb, name, amount, keys))
        .step();
}
const std::string of_ann = R"("unit": "ann",)";

// The types of the minions that a team has sent.
Words sent_by(const Sim& sim, std::string_view team) {
    Words types;
    for (const UnitView& minion : sim.units(THRONG_KIND_MINION)) {
        if (minion.team == team) types.push_back(minion.type);
    }
    return types;
}

}  // namespace

TEST_CASE("a counter is exact to a thousandth, and stays within its limits") {
    Sim sim(game(counters(R"("mana": {"on": "hero", "start": 500, "min": -2, "max": 100})"), ann()));
    CHECK(counter(sim, "mana", "ann") == 100);
    CHECK(counter(change(sim, "add", "mana", -0.001, of_ann), "mana", "ann") == 99.999);
    CHECK(counter(change(sim, "add", "mana", -500, of_ann), "mana", "ann") == -2);
    CHECK(counter(change(sim, "set", "mana", 7.25, of_ann), "mana", "ann") == 7.25);
    CHECK(counter(change(sim, "set", "mana", 101, of_ann), "mana", "ann") == 100);
}

TEST_CASE("per_second is exact at each whole second") {
    const double rate = GENERATE(0.007, -1.001, 5.0);
    Sim sim(game(counters(fill(R"("own": {"on": "hero", "min": -99, "per_second": $1},
                                  "side": {"extends": "own", "on": "team"}, "all": {"extends": "own", "on": "world"})",
                               rate)),
                 ann()));
    for (int second = 1; second <= 3; ++second) {
        sim.run(1);
        for (const double amount :
             {counter(sim, "own", "ann"), counter(sim, "side", "red"), counter(sim, "all")})
            CHECK(amount == Approx(second * rate).margin(1e-9));
    }
}

TEST_CASE("a counter runs on in death, and stands still in sleep") {
    Sim sim(
        game(counters(R"("age": {"on": "hero", "per_second": 1})"), ann() + hero("bob", "blue", {5, 0, 0})));
    sim.run(1);
    slay(sim, "ann");
    order(sim, "sleep", "bob").run(2);
    CHECK(counter(sim, "age", "ann") == 3);
    CHECK(counter(sim, "age", "bob") == 1);
    order(sim, "respawn", "ann");
    order(sim, "wake", "bob").run(1);
    CHECK(counter(sim, "age", "ann") == 4);
    CHECK(counter(sim, "age", "bob") == 2);
}

TEST_CASE("each team has its own counter, with its own numbers, and a unit stands for its team") {
    Sim sim(game(counters(R"("lives": {"on": "team", "start": 20}, "rage": {"on": ["hero", "wolf"]})"),
                 ann() + post("zed", {9, 0, 0}),
                 R"("teams": {"red": {"tables": {"counters": {"lives": {"start": 5}}}}},)"));
    change(sim, "add", "lives", -1, of_ann);
    change(sim, "add", "lives", -2, R"("team": "red")");
    CHECK(counter(sim, "lives", "blue") == 19);
    CHECK(counter(sim, "lives", "red") == 3);
    change(sim, "add", "lives", 1, R"("unit": "zed")");
    change(sim, "add", "rage", 1, R"("unit": "zed")");
    CHECK(refusals(sim) == Words{"no_such_counter", "no_such_counter"});
}

TEST_CASE("a unit that changes team keeps its counters, within that team's limits") {
    Sim sim(game(counters(R"("mana": {"on": "hero", "start": 50})"), ann(),
                 R"("teams": {"red": {"tables": {"counters": {"mana": {"max": 30}}}}},)"));
    order(sim, "set_team", "ann", R"("team": "red")").step();
    CHECK(counter(sim, "mana", "ann") == 30);
}

TEST_CASE("a wolf that is tamed or orphaned keeps its counters, within its new team's limits") {
    Sim sim(game(
        counters(R"("rage": {"on": "wolf", "start": 50, "min": 40})"), ann() + unit("rex", "wolf", {3, 0, 0}),
        R"("teams": {"blue": {"tables": {"counters": {"rage": {"start": 0, "min": 0, "max": 30}}}}},)"));
    CHECK(counter(order(sim, "tame", "rex", R"("owner": "ann")").step(), "rage", "rex") == 30);
    CHECK(counter(order(sim, "remove", "ann").step(), "rage", "rex") == 40);
}

TEST_CASE("must_pay refuses to take more than there is") {
    Sim sim(game(counters(R"("mana": {"on": "hero", "start": 10, "min": 2})"), ann()));
    const std::string firmly = of_ann + R"("must_pay": true)";
    CHECK(counter(change(sim, "add", "mana", -8.001, firmly), "mana", "ann") == 10);
    CHECK(counter(change(sim, "add", "mana", -8, firmly), "mana", "ann") == 2);
    order(sim, "add_gold", "ann", R"("amount": 100)");
    order(sim, "add_gold", "ann", R"("amount": -350, "must_pay": true)").step();
    CHECK(sim.hero("ann").gold == 100);
    CHECK(refusals(sim) == Words{"cannot_pay", "cannot_pay"});
    order(sim, "add_gold", "ann", R"("amount": -350)").step();
    CHECK(sim.hero("ann").gold == 0);
}

TEST_CASE("on_empty runs when a counter falls to its min, and not while it stays there") {
    Sim sim(
        game(counters(R"("fuse": {"on": "hero", "start": 1.5, "min": 1, "per_second": -1, "on_empty": [)" +
                      hit + "]}"),
             ann()));
    sim.run(2);
    CHECK(ticks_of(sim, "damage") == Ticks{10});
    change(sim, "set", "fuse", 9, of_ann);
    change(sim, "set", "fuse", 0, of_ann);
    CHECK(ticks_of(sim, "damage") == Ticks{10, 42});
}

TEST_CASE("a counter that refills itself is a clock") {
    Sim sim(game(counters(R"("clock": {"on": "world", "start": 1, "per_second": -1, "on_empty": [
        {"do": "set_counter", "counter": "clock", "amount": 1}, {"do": "signal", "name": "bell"}]})"),
                 ""));
    CHECK(ticks_of(sim.run(3), "signal") == Ticks{20, 40, 60});
}

TEST_CASE("heroes count their kills, deaths, assists and last hits") {
    Sim sim(game("", ann() + hero("cat", "blue", {0, 0, 30}) + hero("bob", "red", {30, 0, 0}) +
                         post("zed", {60, 0, 0}) + dummy("pet", "monster", {2, 0, 0}, R"("owner": "ann",)") +
                         dummy("fort", "tower", {0, 0, -30}, R"("team": "red",)")));
    hurt(sim, "bob", "cat");
    sim.step();
    slay(sim, "bob", R"("source": "pet")");
    slay(sim, "zed", R"("source": "ann")");
    slay(sim, "fort", R"("source": "ann")").step();
    const auto tallies = [&](const std::string& name) {
        return std::vector{counter(sim, "kills", name), counter(sim, "deaths", name),
                           counter(sim, "assists", name), counter(sim, "last_hits", name)};
    };
    CHECK(tallies("ann") == std::vector<double>{1, 0, 0, 1});
    CHECK(tallies("bob") == std::vector<double>{0, 1, 0, 0});
    CHECK(tallies("cat") == std::vector<double>{0, 0, 1, 0});
}

TEST_CASE("a when asks about a counter") {
    const auto [keys, holds] = GENERATE(table<const char*, bool>({
        {R"("counter": "rage")", true},
        {R"("counter": "rage", "above": 5)", false},
        {R"("counter": "rage", "above": 4.999, "below": 5.001)", true},
        {R"("counter": "rage", "below": 5)", false},
        {R"("counter": "round")", false},
        {R"("counter": "lives")", false},
        {R"("counter": "lives", "team": "red")", true},
    }));
    INFO(keys);
    Sim sim(game(
        counters(
            R"("rage": {"on": "monster", "start": 5}, "round": {"on": "world"}, "lives": {"on": "team", "start": 1})") +
            beasts(fill(R"("goals": [{"do": "wander", "when": {$1}}])", keys)),
        beast()));
    CHECK((goal_of(sim.step()) == "wander") == holds);
}

TEST_CASE("add comes after a level's growth and set_stats, and before any multiply") {
    Sim sim(game(
        R"("effects": {"boots": {"multiply": {"damage": 2}}, "sword": {"add": {"damage": 30, "hp": 300}}},)",
        ann()));
    afflict(sim, "ann", "boots");
    afflict(sim, "ann", "sword");
    order(sim, "add_xp", "ann", R"("amount": 240)").step();
    CHECK(sim.stat("ann", "damage") == (320 + 80 + 30) * 2);
    CHECK(sim["ann"].max_hp == 2000 + 200 + 300);
    CHECK(sim["ann"].hp == 2000);
    order(sim, "set_stats", "ann", R"("stats": {"damage": 5})").step();
    CHECK(sim.stat("ann", "damage") == (5 + 30) * 2);
}

TEST_CASE("an effect hurts at the end of each period, as a blow of whoever last added it") {
    Sim sim(game(effect(R"("damage": 50, "damage_every": 0.5, "damage_type": "magic")"),
                 ann() + hero("cat", "blue", {0, 0, 9}) + post("zed", {40, 0, 0}, 150)));
    afflict(sim, "zed", "it", R"("seconds": 1.5, "source": "ann")").step(15);
    afflict(sim, "zed", "it", R"("seconds": 0.1, "source": "cat")").run(3);
    CHECK(ticks_of(sim, "damage") == Ticks{10, 20, 30});
    CHECK(sim.events("damage")[0].other == sim.id("ann"));
    CHECK(sim.events("damage")[0].detail == "magic");
    CHECK(counter(sim, "last_hits", "cat") == 1);
}

TEST_CASE("each stack counts once more, up to the limit, and all share one time") {
    Sim sim(game(effect(R"("stacks": 3, "add": {"armour": 4}, "multiply": {"attack_range": 2}, "damage": 7,
                           "damage_every": 1, "damage_type": "true", "heal": 1, "heal_every": 1)"),
                 post("zed", {})));
    order(sim, "damage", "zed", R"("amount": 100, "damage_type": "true")");
    for (int stack = 0; stack < 5; ++stack) afflict(sim, "zed", "it", R"("seconds": 1)").step();
    CHECK(sim.stat("zed", "armour") == 12);
    CHECK(sim.stat("zed", "attack_range") == 1.5 * 8);
    sim.step(19);
    CHECK(lost(sim, "zed") == 100 + 3 * (7 - 1));
    CHECK(sim.effects("zed") == Words{"it"});
    CHECK(sim.step().effects("zed").empty());
}

TEST_CASE("stacks shield once each, and remove_effect ends them all") {
    Sim sim(game(effect(R"("stacks": true, "shield": 10)"), post("zed", {})));
    for (int stack = 0; stack < 4; ++stack) afflict(sim, "zed", "it");
    order(sim, "damage", "zed", R"("amount": 45)").run(60);
    CHECK(lost(sim, "zed") == 5);
    CHECK(sim.effects("zed") == Words{"it"});
    CHECK(order(sim, "remove_effect", "zed", R"("effect": "it")").step().effects("zed").empty());
}

TEST_CASE("an effect that lasts through death runs on, but spares the dead") {
    Sim sim(game(R"("effects": {"belt": {"add": {"hp": 300}, "lasts_through_death": true},
                                "rot": {"damage": 1, "damage_every": 0.1, "lasts_through_death": true}},)",
                 ann()));
    afflict(sim, "ann", "belt");
    afflict(sim, "ann", "haste");
    afflict(sim, "ann", "rot", R"("seconds": 1)");
    slay(sim, "ann").step();
    CHECK(sim.effects("ann") == Words{"belt", "rot"});
    order(sim.run(1), "respawn", "ann").step();
    CHECK(sim.effects("ann") == Words{"belt"});
    CHECK(sim["ann"].hp == 2300);
    CHECK(sim.events("damage").size() == 1);
}

TEST_CASE("a wave's minions leave spacing apart, in order of their types' names") {
    Sim sim(game(
        R"("waves": {"first": 1, "spacing": 0.5, "stages": [{"from": 0, "minions": {"siege": 1, "melee": 2}}]},)",
        "", one_lane));
    sim.forget_events();
    CHECK(ticks_of(sim.run(3), "spawn") == Ticks{20, 20, 30, 30, 40, 40});
    CHECK(sent_by(sim, "red") == Words{"melee", "melee", "siege"});
    CHECK(sim.events("wave").size() == 1);
}

TEST_CASE("minions that are waiting count against max_units") {
    // Two crystals, and six minions to a wave.
    const int most = GENERATE(13, 14);
    Sim sim(game(
        R"("waves": {"first": 1, "interval": 1, "spacing": 9, "stages": [{"from": 0, "minions": {"melee": 3}}]},)",
        "", one_lane + fill(R"("max_units": $1,)", most)));
    CHECK(sim.run(2.5).events("wave").size() == (most == 14 ? 2 : 1));
    CHECK(refusals(sim) == (most == 14 ? Words{} : Words{"too_many_units"}));
}

TEST_CASE("a stage applies only on its lane, and only while its when holds for the sender") {
    Sim sim(game(counters(R"("open": {"on": "team"})") +
                     R"("waves": {"first": 1, "stages": [{"from": 0, "minions": {"melee": 1}},
        {"from": 0, "lane": "mid", "when": {"counter": "open"}, "minions": {"siege": 1}}]},)",
                 "", R"("map": "three_lanes",)"));
    change(sim.step(19), "set", "open", 1, R"("team": "red")");
    CHECK(sent_by(sim, "blue") == Words(3, "melee"));
    for (const UnitView& minion : sim.units(THRONG_KIND_MINION))
        CHECK((minion.type == "siege") == (minion.team == "red" && minion.lane == "mid"));
}

TEST_CASE("xp_radius shares a kill's XP, and what is over goes to the lowest ids") {
    const double radius = GENERATE(0, 10);
    Sim sim(game(fill(R"("economy": {"xp_radius": $1}, "monsters": {"zombie": {"xp": 32}},)", radius),
                 hero("near", "blue", {9, 0, 0}) + ann({50, 0, 0}) + hero("edge", "blue", {0, 0, 10}) +
                     hero("far", "blue", {0, 0, -10.1}) + hero("foe", "red", {-5, 0, 0}) +
                     hero("dead", "blue", {3, 0, 3}) + post("zed", {})));
    slay(sim, "dead").step();
    slay(sim, "zed", R"("source": "ann")").step();
    std::vector<int64_t> xp;
    for (const char* name : {"near", "ann", "edge", "far", "foe", "dead"}) xp.push_back(sim.hero(name).xp);
    CHECK(xp == (radius == 0 ? std::vector<int64_t>{0, 32, 0, 0, 0, 0}
                             : std::vector<int64_t>{11, 11, 10, 0, 0, 0}));
}

TEST_CASE("an aura adds no stacks") {
    Sim sim(
        game(R"("effects": {"resistance": {"stacks": 5}},)",
             ann() + unit("rex", "wolf", {1, 0, 0}, R"("type": "pacifist", "owner": "ann", "count": 2,)")));
    order(sim, "guard", "rex").step(5);
    order(sim, "damage", "ann", R"("amount": 100, "damage_type": "magic")").step();
    CHECK(lost(sim, "ann") == 80);
}

TEST_CASE("the XP that is over goes to the lowest id, even where the killer sleeps") {
    Sim sim(game(R"("economy": {"xp_radius": 10}, "monsters": {"zombie": {"xp": 3}},)",
                 hero("near", "blue", {5, 0, 0}) + ann({50, 0, 0}) + post("zed", {})));
    slay(order(sim, "sleep", "ann").step(), "zed", R"("source": "ann")").step();
    CHECK((sim.hero("near").xp == 2 && sim.hero("ann").xp == 1));
}
