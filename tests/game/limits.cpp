// What keeps a tick bounded, and the tables that are refused.
#include "game/games.hpp"

using namespace test;
using namespace test::games;

namespace {

// Along x from 0, a unit apart, with ann before the first.
std::string row_of(int count) {
    return ann({-2, 0, 0}) + repeated(count, R"({"kind": "monster", "position": [$1, 0, 0]},)");
}
const std::string idle_zombies = R"("monsters": {"zombie": {"move_speed": 0, "damage": 0}},)";
const std::string wide_bounds = R"("bounds": {"min": [-9, -9, -9], "max": [2000, 9, 9]},)";

std::string within_areas(int depth, std::string action) {
    for (; depth > 0; --depth) action = fill(R"({"do": "area", "radius": 9999, "actions": [$1]})", action);
    return action;
}

void load(const std::string& tables) { const Sim sim(game(tables, "")); }

}  // namespace

TEST_CASE("tables load up to each limit, and not past it") {
    const auto check = [](int most, const std::function<std::string(int)>& tables,
                          const std::string& phrase) {
        CHECK_NOTHROW(load(tables(most)));
        check_error([&] { load(tables(most + 1)); }, {phrase});
    };
    check(
        4, [](int depth) { return doing(within_areas(depth - 1, hit)); },
        "nested deeper than the limit of 4");
    check(
        256, [](int count) { return doing(within_areas(1, repeated(count - 1, hit + ","))); },
        "more actions than the limit of 256");
    check(
        64, [](int count) { return doing(hitting_by("chain", fill(R"("count": $1, "within": 1,)", count))); },
        "to 64");
    check(
        1023,
        [](int count) {
            return doing(hitting_by("shoot", fill(R"("pierce": $1, "speed": 1, "range": 1,)", count)));
        },
        "pierce");
    check(
        1000, [](int count) { return fill(R"("effects": {"it": {"stacks": $1}},)", count); }, "stacks");
    // Heroes have four of their own.
    check(
        256,
        [](int count) {
            return fill(R"("counters": {$1},)", repeated(count - 4, R"("c$1": {"on": "world"},)"));
        },
        "more counters than the limit of 256");
    check(
        64,
        [](int count) {
            return fill(R"("abilities": {$1}, "heroes": {"hero": {"abilities": [$2]}},)",
                        repeated(count, R"("a$1": {},)"), repeated(count, R"("a$1",)"));
        },
        "64");
}

TEST_CASE("a mistake in a game's rules is an error that names its place and its cause") {
    const auto [tables, phrases] = GENERATE(table<std::string, Words>({
        {doing(R"({"do": "cast", "ability": "it"})"), {"tables.abilities.it.actions[0].do", "cast"}},
        {doing(R"({"do": "set_table", "path": "tables", "value": {}})"), {"actions[0].do", "set_table"}},
        {doing(R"({"do": "sleep"})"), {"actions[0].do", "sleep"}},
        {doing(R"({"do": "damage", "unit": "ann", "amount": 1})"), {"actions[0]", "unit"}},
        {doing(R"({"do": "damage", "on": "ann", "amount": 1})"), {"actions[0].on", "self"}},
        {doing(R"({"do": "damage", "amount": -1})"), {"actions[0].amount"}},
        {doing(R"({"do": "damage"})"), {"actions[0]", "amount"}},
        {doing(R"({"do": "add_effect", "effect": "slwo"})"), {"actions[0].effect", "slow"}},
        {doing(R"({"do": "add_counter", "counter": "kils", "amount": 1})"), {"actions[0].counter", "kills"}},
        {doing(R"({"do": "knockback"})"), {"actions[0]", R"(either "by" or "distance")"}},
        {doing(R"({"do": "area", "radius": 1})"), {"actions[0]", "would do nothing"}},
        {doing(hitting_by("area", "")), {"actions[0]", "radius"}},
        {doing(hitting_by("shoot", R"("speed": 0, "range": 1,)")), {"actions[0].speed"}},
        {doing(hitting_by("shoot", R"("speed": 1, "range": 1, "on": "self",)")),
         {"actions[0].on", "from self"}},
        {ability(R"("cost": {"mana": 1})"), {"tables.abilities.it.cost.mana"}},
        {ability(R"("cost": {"gold": 0.5})"), {"cost.gold", "whole number"}},
        {ability(R"("cost": {"rage": 1})") + R"("counters": {"rage": {"on": "wolf"}},)",
         {"could never cast", "rage"}},
        {R"("heroes": {"hero": {"abilities": ["bolt"]}},)", {"tables.heroes.hero.abilities[0]", "bolt"}},
        {R"("counters": {"mana": {"start": 1}},)", {"tables.counters.mana", R"(needs the key "on")"}},
        {R"("counters": {"mana": {"on": ["hero", "team"]}},)", {"tables.counters.mana.on", "alone"}},
        {R"("counters": {"mana": {"on": "hero", "min": 2, "max": 1}},)",
         {"tables.counters.mana", "at most its max"}},
        {R"("counters": {"gold": {"on": "hero"}},)", {"cannot name a counter"}},
    }));
    INFO(tables);
    check_error([text = tables] { load(text); }, phrases);
}

TEST_CASE("behaviour 1 has none of it") {
    for (const char* tables :
         {R"("counters": {})", R"("abilities": {})", R"("heroes": {"hero": {"on_hit": []}})",
          R"("effects": {"it": {"stacks": 2}})", R"("waves": {"spacing": 1})"})
        check_error([&] { const Sim sim(fill(R"({"behaviour": 1, "tables": {$1}})", tables)); },
                    {"behaviour"});
    Sim sim(R"({"behaviour": 1})");
    check_error([&] { sim.command(R"({"do": "end_match", "winner": "red"})"); }, {"behaviour"});
}

TEST_CASE("an area, a dash or a shot reaches the nearest 1,024, and says so if that may not be all") {
    const auto [verb, keys] = GENERATE(
        table<std::string, std::string>({{"area", R"("radius": 1100,)"},
                                         {"dash", R"("speed": 1000, "distance": 1100,)"},
                                         {"shoot", R"("speed": 1000, "range": 1100, "pierce": true,)"}}));
    const int count = GENERATE(1024, 1026);
    INFO(verb << ' ' << count);
    Sim sim(game(idle_zombies + doing(hitting_by(verb, keys)), row_of(count), wide_bounds));
    const std::vector<EventView> blows =
        cast(sim, at_point({-1, 0, 0})).step(verb == "area" ? 1 : 24).events("damage");
    REQUIRE(blows.size() == 1024);
    CHECK(blows.back().position.x == 1023);
    CHECK(cuts(sim) == (count > 1024 || verb == "shoot" ? Words{"reach"} : Words{}));
}

TEST_CASE("a tick that runs out of steps drops the rest, once, and the next has its own") {
    const std::string tally = R"({"do": "add_counter", "counter": "tally", "amount": 1})";
    Sim sim(game(idle_zombies +
                     R"("counters": {"tally": {"on": "world"}, "mana": {"on": "hero", "start": 9}},)" +
                     ability(fill(R"("cost": {"mana": 1}, "actions": [$1])", within_areas(2, tally))),
                 row_of(250), wide_bounds));
    // An area takes one step, and one for each of the 251 within it. Each inner one then has 250 actions.
    constexpr int areas = (65'536 + 64 * 251 - 252) / (252 + 250);
    cast(cast(sim)).step();
    CHECK(counter(sim, "tally") == areas * 250);
    CHECK(cuts(sim) == Words{"steps"});
    CHECK(sim.events("cut_off").at(0).unit == sim.id("ann"));
    CHECK(counter(sim, "mana", "ann") == 8);  // the second cast did nothing
    CHECK(counter(cast(sim).step(), "tally") == 2 * areas * 250);
}

TEST_CASE("no more than 16,384 skill shots are in flight") {
    Sim sim(game(
        idle_zombies +
            doing(within_areas(1, repeated(113, hitting_by("shoot", R"("speed": 1, "range": 9,)") + ","))),
        row_of(145), wide_bounds));
    CHECK(shots(cast(sim).step()).size() == 16'384);
    CHECK(cuts(sim) == Words(113 * 145 - 16'384, "skill_shots"));
}

TEST_CASE("an on_empty that sets itself off runs twice a tick, and no more") {
    Sim sim(game(R"("counters": {"rounds": {"on": "world"}, "loop": {"on": "world", "start": 1, "on_empty": [
        {"do": "set_counter", "counter": "loop", "amount": 1}, {"do": "set_counter", "counter": "loop", "amount": 0},
        {"do": "add_counter", "counter": "rounds", "amount": 1}]}},)",
                 ""));
    CHECK(counter(sim.command(R"({"do": "set_counter", "counter": "loop", "amount": 0})").step(10),
                  "rounds") == 20);
}

TEST_CASE("triggers that double each time are cut off") {
    const std::string again =
        R"({"do": "set_counter", "counter": "loop", "amount": 1}, {"do": "set_counter", "counter": "loop", "amount": 0},)";
    Sim sim(
        game(fill(R"("counters": {"loop": {"on": "world", "start": 1, "on_empty": [$1 $1]}},)", again), ""));
    sim.command(R"({"do": "set_counter", "counter": "loop", "amount": 0})").step(9);
    // Each takes 4 steps, and on tick n there are 3 x 4^(n - 1) of them.
    CHECK(ticks_of(sim, "cut_off").at(0) == 8);
}
