// signal, end_match, respawn, sleep, wake and cast, and the tags on what commands cause.
#include "game/games.hpp"

using namespace test;
using namespace test::games;

namespace {

const std::string at_zed = R"("target": "zed",)";
const std::string mana = R"("counters": {"mana": {"on": ["hero", "monster"], "start": 100}},)";

std::string hitting(std::string_view keys) { return ability(fill(R"($1 "actions": [$2])", keys, hit)); }

std::string bot() { return unit("ann", "hero", {}, R"("team": "blue", "control": "bot",)"); }
Words aims(Sim& sim) {
    return each(sim, "cast", [&](const EventView& event) { return sim[event.other].name; });
}

}  // namespace

TEST_CASE("a signal only comes back as an event") {
    Sim sim(game("", ann() + post("zed", {30, 0, 0})));
    Sim other(game("", ann() + post("zed", {30, 0, 0})));
    const std::string longest(63, 'x');
    order(sim, "signal", "ann", at_zed + R"("name": "wave", "to": [1, 2, 3], "amount": 1.5, "tag": 7)");
    sim.command(fill(R"({"do": "signal", "name": "$1"})", longest)).step();
    REQUIRE(signals(sim) == Words{"wave", longest});
    const EventView event = sim.events("signal")[0];
    CHECK((event.unit == sim.id("ann") && event.other == sim.id("zed")));
    CHECK(event.vector == Point{1, 2, 3});
    CHECK((event.raw.amount == 1500 && event.raw.tag == 7));
    CHECK(sim.hash() == other.step().hash());
    check_error([&] { sim.command(fill(R"({"do": "signal", "name": "$1x"})", longest)); },
                {"name", "63 bytes"});
}

TEST_CASE("a signal, or a command that is refused, does not make a unit decide again") {
    const auto [verb, keys, event] = GENERATE(table<const char*, const char*, const char*>(
        {{"signal", R"("name": "wave")", "signal"}, {"sit", "", "rejected"}, {"respawn", "", "rejected"}}));
    // A chaser that decided on another tick would aim at another point.
    Sim sim(game(beasts(""), beast() + unit("ann", "hero", {12, 0, 0}, R"("stats": {"move_speed": 1},)")));
    send(sim, "ann", {12, 0, 20});
    Sim untold = copy_of(sim.step(2));
    for (int tick = 0; tick < 20; ++tick) order(sim, verb, "it", keys).step();
    REQUIRE(sim["it"].state == "chase");
    CHECK(sim.events(event).size() == 20);
    CHECK(sim.hash() == untold.step(20).hash());
}

TEST_CASE("end_match ends it when the tick is done, and two that disagree make a draw") {
    const auto [first, second, winner] =
        GENERATE(table<const char*, const char*, const char*>({{"red", "red", "red"},
                                                               {"draw", "draw", "draw"},
                                                               {"blue", "red", "draw"},
                                                               {"draw", "red", "draw"},
                                                               {"red", "draw", "draw"},
                                                               {"blue", "green", "blue"}}));
    Sim sim(game("", post("zed", {}), R"("teams": {"green": {"allies": ["blue"]}},)"));
    for (const char* team : {first, second})
        sim.command(fill(R"({"do": "end_match", "winner": "$1"})", team));
    slay(sim, "zed").run(1);
    CHECK(sim.winner() == winner);
    CHECK(ticks_of(sim, "match_end") == Ticks{1});
    CHECK_FALSE(sim.exists("zed"));
}

TEST_CASE("respawn brings back a hero, a ruin or a monster, each to its own place") {
    const bool has_map = GENERATE(false, true);
    Sim sim(game(no_waves + beasts(R"("respawn_seconds": 99, "goals": [])"),
                 ann({3, 0, 9}) + hero("bob", "red", {0, 0, -20}) + beast({20, 0, 20}) +
                     dummy("fort", "tower", {-9, 0, 9}),
                 has_map ? one_lane : ""));
    put(sim, "it", {22, 0, 20});
    const Words names{"ann", "bob", "it", "fort"};
    for (const std::string& name : names) slay(sim, name);
    sim.step();
    for (const std::string& name : names)
        order(sim, "respawn", name, name == "bob" ? R"("to": [7, 0, 7])" : "");
    order(sim, "respawn", "ann").step();
    CHECK(refusals(sim) == Words{"unit_is_alive"});
    for (const std::string& name : names) CHECK(lost(sim, name) == 0);
    CHECK(sim["ann"].position == (has_map ? Point{-60, 0, 0} : Point{3, 0, 9}));
    CHECK(sim["bob"].position == Point{7, 0, 7});
    CHECK(sim["it"].position == Point{20, 0, 20});
    CHECK(sim["fort"].position == Point{-9, 0, 9});
    CHECK(sim.run(20).events("respawn").size() == 4);
}

TEST_CASE("a sleeper is out of play, and its timers stand still") {
    Sim sim(game(hitting(R"("cooldown": 1,)"), ann() + post("zed", {30, 0, 0})));
    afflict(sim, "ann", "haste", R"("seconds": 1)");
    cast(sim, at_zed).step(10);
    order(sim, "sleep", "ann");
    slay(sim, "ann");
    cast(sim, at_zed).run(5);
    CHECK(sim["ann"].state == "asleep");
    CHECK(lost(sim, "ann") == 0);
    order(sim, "wake", "ann").step(9);
    CHECK(sim["ann"].state == "idle");
    CHECK(cast(sim, at_zed).step().effects("ann") == Words{"haste"});
    CHECK(cast(sim, at_zed).step().effects("ann").empty());
    CHECK(refusals(sim) == Words{"not_ready", "not_ready"});
    CHECK(ticks_of(sim, "cast") == Ticks{1, 121});
}

TEST_CASE("a sleeper that is built on is put out as if it were awake") {
    const auto [terrain, building] = GENERATE(table<const char*, const char*>({
        {"{}", R"({"do": "add_obstacle", "box": {"min": [-1, 0, -2], "max": [3, 3, 2]}})"},
        {R"({"blocks": [{"min": [-8, 0, -8], "size": [16, 8, 16], "fill": "air"},
                        {"min": [-8, -1, -8], "size": [16, 1, 16], "fill": "solid"}]})",
         R"({"do": "set_blocks", "min": [-1, 0, -2], "size": [4, 3, 4], "fill": "solid"})"},
    }));
    Sim sim(game("", ann(), "", terrain));
    order(sim, "sleep", "ann").step().command(building).step();
    CHECK(sim["ann"].state == "asleep");
    order(sim, "wake", "ann").step();
    // The nearest face is at x = -1.
    CHECK(std::abs(sim["ann"].position.x - (-1 - sim.stat("ann", "radius"))) < 0.01);
    CHECK(sim["ann"].position.y == 0);
}

TEST_CASE("a sleeper's pets keep their owner, orders and health") {
    Sim sim(
        game("", ann() + unit("rex", "wolf", {2, 0, 0}, R"("type": "normal", "owner": "ann", "hp": 13,)")));
    order(sim, "sit", "rex");
    order(sim, "sleep", "ann").run(5);
    order(sim, "wake", "ann").step();
    CHECK(sim["rex"].owner == sim.id("ann"));
    CHECK(sim["rex"].state == "sit");
    CHECK(sim["rex"].hp == 13);
}

TEST_CASE("one that is told to sleep while dead falls asleep when it returns") {
    Sim sim(game(no_waves + R"("heroes": {"hero": {"respawn_seconds": 1}},)", ann(), one_lane));
    order(slay(sim, "ann").step(), "sleep", "ann").step();
    CHECK(sim["ann"].state == "dead");
    CHECK(sim.run(1)["ann"].state == "asleep");
    CHECK(order(sim, "wake", "ann").step()["ann"].state == "idle");
}

TEST_CASE("what a command causes on its tick has its tag, and nothing later does") {
    Sim sim(game(R"("monsters": {"zombie": {"gold": 5, "on_death": [{"do": "add_gold", "amount": 1}]}},)" +
                     hitting(""),
                 ann() + dummy("zed", "monster", {30, 0, 0}, R"("tag": 4,)", 10)));
    sim.forget_events();
    cast(sim, at_zed + R"("tag": 77)").step(2);
    const auto tags = [](const EventView& event) {
        return fill("$1 $2 $3", event.type, static_cast<double>(event.raw.command_tag),
                    static_cast<double>(event.raw.tag));
    };
    CHECK(each(sim, "", tags) == Words{"cast 77 0", "damage 77 4", "gold 77 0", "death 77 4", "gold 0 0"});
}

TEST_CASE("an action's tag stands in for its command's, and only its own stays on a pup") {
    Sim sim(game(
        R"("abilities": {"it": {"actions": [{"do": "breed", "partner": "self", "name": "pup"}, {"do": "sit", "tag": 5}]}},
                    "wolves": {"normal": {"abilities": ["it"]}},)",
        ann() + unit("rex", "wolf", {2, 0, 0}, R"("type": "normal", "owner": "ann",)") +
            unit("fay", "wolf", {0, 0, 2}, R"("owner": "ann",)")));
    cast(sim, R"("target": "fay", "tag": 77)", "rex").step();
    CHECK(sim.events("breed").at(0).raw.command_tag == 77);
    CHECK(sim.events("order").at(0).raw.command_tag == 5);
    CHECK(sim["pup"].raw.tag == 0);
}

TEST_CASE("a cast takes its cost and starts its cooldown") {
    Sim sim(game(mana + hitting(R"("cost": {"mana": 40, "gold": 3}, "cooldown": 0.25,)"),
                 ann() + post("zed", {900, 0, 0})));
    order(sim, "add_gold", "ann", R"("amount": 10)");
    for (int tick = 0; tick < 11; ++tick) cast(sim, at_zed).step();
    CHECK(ticks_of(sim, "cast") == Ticks{1, 6});
    CHECK(ticks_of(sim, "damage") == Ticks{1, 6});
    CHECK(counter(sim, "mana", "ann") == 20);
    CHECK(sim.hero("ann").gold == 4);
    Words expected(8, "not_ready");
    expected.emplace_back("cannot_pay");
    CHECK(refusals(sim) == expected);
}

TEST_CASE("a cast that is refused gives the first reason, and costs nothing") {
    const auto [command, caster, aim, reason] =
        GENERATE(table<const char*, const char*, const char*, const char*>({
            {R"("do": "stop")", "zed", R"("target": "ann")", "no_such_ability"},
            {R"("do": "add_effect", "effect": "stun")", "ann", R"("to": [99, 0, 0])", "not_ready"},
            {R"("do": "add_effect", "effect": "hush")", "ann", R"("target": "zed")", "not_ready"},
            {R"("do": "set_team", "team": "red")", "ann", R"("to": [99, 0, 0])", "cannot_pay"},
            {R"("do": "stop")", "ann", R"("target": 99)", "no_such_other"},
            {R"("do": "stop")", "ann", "", "no_such_other"},
            {R"("do": "stop")", "ann", R"("to": [1, 0, 0])", "no_such_other"},
            {R"("do": "stop")", "ann", R"("target": "cat")", "wrong_other"},
            {R"("do": "stop")", "ann", R"("target": "far")", "out_of_range"},
            {R"("do": "stop")", "ann", R"("target": "hidden")", "out_of_range"},
            {R"("do": "stop")", "ann", R"("target": "zed", "to": [6.01, 0, 0])", "out_of_range"},
        }));
    INFO(command << aim);
    Sim sim(
        game(mana + R"("effects": {"hush": {"no_cast": true}},)" +
                 hitting(R"("cost": {"mana": 40}, "cooldown": 9, "range": 6, "who": {"kind": "monster"},)"),
             ann() + hero("cat", "red", {0, 0, 3}) + post("zed", {6, 0, 0}) + post("far", {0, 0, -6.1}) +
                 post("hidden", {-5, 0, 0}),
             R"("teams": {"red": {"tables": {"abilities": {"it": {"cost": {"gold": 1}}}}}},)",
             plain(wall(-3, -2, -2, 2))));
    cast(sim.command(fill(R"({$1, "unit": "ann"})", command)), aim, caster).step();
    CHECK(refusals(sim) == Words{reason});
    CHECK(counter(sim, "mana", caster) == 100);
    CHECK(sim.events("cast").empty());
}

TEST_CASE("a root does not silence, and a summon spends its hero's gold") {
    Sim sim(
        game(R"("abilities": {"it": {"cost": {"gold": 4}}}, "monsters": {"zombie": {"abilities": ["it"]}},)",
             ann() + dummy("pet", "monster", {2, 0, 0}, R"("owner": "ann",)") + post("zed", {50, 0, 0})));
    order(sim, "add_gold", "ann", R"("amount": 10)");
    cast(cast(afflict(sim, "pet", "root"), "", "pet"), "", "zed").step();
    CHECK(sim.hero("ann").gold == 6);
    CHECK(refusals(sim) == Words{"cannot_pay"});
}

TEST_CASE("during a windup the caster stands, its orders wait, and its aim follows the target") {
    Sim sim(
        game(ability(R"("windup": 0.5, "range": 6, "actions": [{"do": "area", "radius": 1, "actions": [)" +
                     hit + "]}]"),
             ann() + post("zed", {5, 0, 0})));
    send(sim, "ann", {0, 0, 4});
    put(cast(sim, at_zed).step(), "zed", {20, 0, 0});
    cast(sim, at_zed).step(9);
    CHECK(sim["ann"].state == "cast");
    CHECK(sim["ann"].position == Point{});
    CHECK(refusals(sim) == Words{"not_ready"});
    CHECK(ticks_of(sim.run(2), "damage") == Ticks{11});
    CHECK(distance(sim["ann"], {0, 0, 4}) < 0.1);
}

TEST_CASE("death, a stun or a silence breaks a windup, and nothing is given back") {
    const std::string command = GENERATE(R"("do": "damage", "amount": 1e6)",
                                         R"("do": "add_effect", "effect": "stun", "seconds": 0.05)",
                                         R"("do": "add_effect", "effect": "hush", "seconds": 0.05)");
    Sim sim(game(mana + R"("effects": {"hush": {"no_cast": true}},)" +
                     hitting(R"("windup": 0.5, "cost": {"mana": 40},)"),
                 ann() + post("zed", {30, 0, 0})));
    cast(sim, at_zed).step(5).command(fill(R"({$1, "unit": "ann"})", command)).run(1);
    CHECK(lost(sim, "zed") == 0);
    CHECK(counter(sim, "mana", "ann") == 60);
}

TEST_CASE("sleep holds a windup up") {
    Sim sim(game(hitting(R"("windup": 0.5,)"), ann() + post("zed", {30, 0, 0})));
    order(cast(sim, at_zed).step(5), "sleep", "ann").step(100);
    CHECK(ticks_of(order(sim, "wake", "ann").run(1), "damage") == Ticks{111});
}

TEST_CASE("two who stun each other on one tick both succeed") {
    Sim sim(game(
        ability(fill(R"("windup": $1, "actions": [{"do": "add_effect", "effect": "stun", "seconds": 1}])",
                     GENERATE(0.0, 0.1))),
        ann() + hero("bob", "red", {4, 0, 0})));
    cast(cast(sim, R"("target": "bob")"), R"("target": "ann")", "bob").step(5);
    CHECK(sim.effects("ann") == Words{"stun"});
    CHECK(sim.effects("bob") == Words{"stun"});
}

TEST_CASE("a tower that would close the maze costs nothing") {
    Sim sim(game(no_waves + mana + ability(R"("cost": {"mana": 40}, "cooldown": 9, "actions": [
        {"do": "spawn", "kind": "tower", "keep_open": true}, {"do": "signal", "name": "built"}])"),
                 ann({-9, 0, 5}), one_lane + R"("bounds": {"min": [-70, -5, -9], "max": [70, 9, 9]},)",
                 plain(wall(-1, -10, 1, -1.2) + wall(-1, 1.2, 1, 10))));
    cast(sim, R"("to": [0, 0, 0])").step();
    CHECK(refusals(sim) == Words{"would_block"});
    CHECK(counter(sim, "mana", "ann") == 100);
    cast(sim, R"("to": [9, 0, 6])").step();
    CHECK(ticks_of(sim, "signal") == Ticks{2});
    CHECK(counter(sim, "mana", "ann") == 60);
}

TEST_CASE("the goal cast casts at whom its type fights, whenever it is ready, and takes no time") {
    Sim sim(game(R"("abilities": {"it": {"cooldown": 1, "range": 6, "actions": [)" + hit + "]}}," +
                     beasts(R"("goals": [{"do": "cast", "ability": "it"}, {"do": "fight"}])"),
                 beast({10, 0, 0}) + dummy("ann", "hero", {})));
    const std::vector<int64_t> ticks = ticks_of(sim.run(4), "cast");
    // It walks at 2.3 a second all the while, so it is within 6 after 35 ticks.
    CHECK(ticks == Ticks{36, 56, 76});
    CHECK(aims(sim) == Words(3, "ann"));
    CHECK(distance(sim["it"], sim["ann"]) < 1.6);
}

TEST_CASE("the goal cast chooses by the ability's who, and waits for its when") {
    Sim sim(game(R"("abilities": {"it": {"cooldown": 9, "range": 6, "who": {"kind": "minion"},
                                        "when": {"health_below_percent": 50}, "actions": [)" +
                     hit + "]}}," + beasts(R"("goals": [{"do": "cast", "ability": "it"}])"),
                 beast() + dummy("ann", "hero", {2, 0, 0}) + dummy("sam", "minion", {0, 0, 5})));
    CHECK(aims(sim.run(1)).empty());
    order(sim, "damage", "it", R"("amount": 2501)").run(1);
    CHECK(aims(sim) == Words{"sam"});
}

TEST_CASE("a bot harms an enemy hero in reach, and none out of it") {
    const double gap = GENERATE(5, 30);
    Sim sim(game(hitting(R"("range": 6, "cooldown": 9,)"),
                 bot() + dummy("bob", "hero", {gap, 0, 0}, R"("team": "red",)")));
    CHECK(aims(sim.run(1)) == (gap == 5 ? Words{"bob"} : Words{}));
}

TEST_CASE("a bot buys an item as soon as it can pay, while it has room for a stack") {
    Sim sim(game(
        R"("effects": {"belt": {"add": {"hp": 300}, "stacks": 2}}, "economy": {"passive_gold_per_second": 0},)" +
            ability(
                R"("cost": {"gold": 350}, "actions": [{"do": "add_effect", "on": "self", "effect": "belt"}])"),
        bot()));
    CHECK(sim.run(1)["ann"].max_hp == 2000);
    order(sim, "add_gold", "ann", R"("amount": 2000)").run(3);
    CHECK(sim["ann"].max_hp == 2600);
    CHECK(sim.hero("ann").gold == 1300);
}

TEST_CASE("a bot heals itself or an allied hero below 70% of health") {
    const auto [name, harm] =
        GENERATE(table<std::string, int>({{"ann", 599}, {"ann", 601}, {"cat", 599}, {"cat", 601}}));
    Sim sim(game(ability(R"("range": 6, "cooldown": 9, "actions": [{"do": "heal", "amount": 1}])"),
                 bot() + hero("cat", "blue", {3, 0, 0})));
    order(sim, "damage", name, fill(R"("amount": $1, "damage_type": "true")", harm)).run(1);
    CHECK(aims(sim) == (harm > 600 ? Words{name} : Words{}));
}

TEST_CASE("a bot buys at a shop only once that is in reach") {
    Sim sim(game(
        R"("effects": {"belt": {"add": {"hp": 300}}},)" + ability(R"("who": {"kind": "tower"}, "range": 5,
                     "actions": [{"do": "add_effect", "on": "self", "effect": "belt"}])"),
        bot() + dummy("shop", "tower", {30, 0, 0})));
    CHECK(aims(sim.run(1)).empty());
    put(sim, "ann", {25, 0, 0});
    CHECK(aims(sim.run(2)) == Words{"shop"});
}

TEST_CASE("a bot boosts itself while it fights, or else whenever the ability's when holds") {
    const auto [when, has_foe, casts] =
        GENERATE(table<std::string, bool, bool>({{"", false, false},
                                                 {"", true, true},
                                                 {R"("when": {"health_above_percent": 50},)", false, true},
                                                 {R"("when": {"health_below_percent": 50},)", true, false}}));
    INFO(when << has_foe);
    Sim sim(game(
        no_waves +
            ability(when +
                    R"("cooldown": 9, "actions": [{"do": "add_effect", "effect": "haste", "seconds": 1}])"),
        bot() + (has_foe ? dummy("bob", "hero", {4, 0, 0}, R"("team": "red",)") : ""), one_lane));
    CHECK(aims(sim.run(1)) == (casts ? Words{"ann"} : Words{}));
}

TEST_CASE(
    "a bot shoots only at one whom its shot can reach and would touch, and a host's hero casts nothing") {
    const auto [control, kind, gap] = GENERATE(table<std::string, std::string, double>(
        {{"bot", "hero", 7}, {"bot", "hero", 9}, {"bot", "minion", 7}, {"host", "hero", 7}}));
    Sim sim(game(doing(hitting_by("shoot", fill(R"("speed": 9, "range": 8, "who": {"kind": "$1"},)", kind))),
                 unit("ann", "hero", {},
                      fill(R"("team": "blue", "control": "$1", "stats": {"move_speed": 0},)", control)) +
                     dummy("bob", "hero", {gap, 0, 0}, R"("team": "red",)")));
    CHECK(aims(sim.run(1)).empty() == (control == "host" || kind == "minion" || gap == 9));
}

// The checked library fails an allocation for which a tick has made no room.
TEST_CASE("there is room for paths on the tick on which a tower ends a bare plain") {
    const std::string tower =
        R"("kind": "tower", "name": "fort", "position": [15, 0, 0], "stats": {"radius": 3})";
    const bool wakes = GENERATE(false, true);
    Sim sim(
        game(R"("flocks": {"aerial": {"max_group_size": 1}},)",
             R"({"kind": "boid", "type": "aerial", "name": "bird", "count": 99, "position": [0, 1, 0]},)" +
                 (wakes ? "{" + tower + "}," : "")));
    if (wakes) {
        order(order(sim, "sleep", "fort").step(), "wake", "fort");
        sim.command(
            R"({"do": "spawn", "kind": "minion", "count": 9, "position": [10, 0, 0], "spread": [30, 0, 9]})");
    } else {
        sim.command(R"({"do": "spawn", )" + tower + "}");
    }
    order(sim, "move", "bird", at_point({30, 1, 0})).step(2);
    CHECK(refusals(sim).empty());
    CHECK(sim["fort"].state == "idle");
}
