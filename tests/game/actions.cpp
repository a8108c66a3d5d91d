// Commands' verbs as actions, what they leave out, and where they aim.
#include "game/games.hpp"

using namespace test;
using namespace test::games;

namespace {

const std::string bob = hero("bob", "red", {5, 0, 0});
const std::string at_bob = at_unit("bob");
const std::string rex = unit("rex", "wolf", {3, 0, 0}, R"("type": "normal", "hp": 10,)");
const std::string mana = R"("counters": {"mana": {"on": "hero", "start": 10}},)";
const std::string go_on = R"({"do": "signal", "name": "on"})";

bool is_at(const Sim& sim, const Who& who, Point place) { return distance(sim[who], place) < 0.01; }

}  // namespace

TEST_CASE("an action is on the target unless it says self, and self is its source") {
    Sim sim = after_cast(R"({"do": "damage", "amount": 125}, {"do": "damage", "on": "self", "amount": 30,
                            "damage_type": "true", "source": "target"})",
                         at_bob, bob);
    CHECK(lost(sim, "bob") == 100);  // through 25 of armour
    CHECK(lost(sim, "ann") == 30);
    CHECK(sim.events("damage", "bob").at(0).other == sim.id("ann"));
    CHECK(sim.events("damage", "ann").at(0).other == sim.id("bob"));
}

TEST_CASE("actions heal, pay, teach, and change stats and effects") {
    Sim sim = after_cast(R"({"do": "heal", "amount": 7}, {"do": "add_gold", "on": "self", "amount": 12},
                            {"do": "add_xp", "amount": 240}, {"do": "set_stats", "stats": {"armour": 3}},
                            {"do": "add_effect", "effect": "slow"}, {"do": "add_effect", "effect": "haste"},
                            {"do": "remove_effect", "effect": "slow"})",
                         at_bob, unit("bob", "hero", {5, 0, 0}, R"("team": "red", "hp": 50,)"));
    CHECK(sim["bob"].hp == 57);
    CHECK(sim.events("heal").at(0).other == sim.id("ann"));
    CHECK(sim.hero("ann").gold == 12);
    CHECK(sim.hero("bob").level == 2);
    CHECK(sim.stat("bob", "armour") == 3);
    CHECK(sim.effects("bob") == Words{"haste"});
}

TEST_CASE("an action's counter is that of the unit that it is on, or of that unit's team, or the world's") {
    const Sim sim = after_cast(
        R"({"do": "set_counter", "counter": "mana", "amount": 3},
        {"do": "add_counter", "counter": "score", "amount": 1}, {"do": "add_counter", "on": "self", "counter": "score", "amount": 20},
        {"do": "add_counter", "counter": "score", "team": "blue", "amount": 300}, {"do": "add_counter", "counter": "round", "amount": 4})",
        at_bob, bob,
        R"("counters": {"mana": {"on": "hero"}, "score": {"on": "team"}, "round": {"on": "world"}},)");
    CHECK(counter(sim, "mana", "bob") == 3);
    CHECK(counter(sim, "mana", "ann") == 0);
    CHECK(counter(sim, "score", "red") == 1);
    CHECK(counter(sim, "score", "blue") == 320);
    CHECK(counter(sim, "round") == 4);
}

TEST_CASE("actions give orders, and one with no to means the point aimed at") {
    const std::string aim = at_bob + at_point({5, 0, 4});
    CHECK(distance(after_cast(R"({"do": "move"})", aim, bob).run(2)["bob"], {5, 0, 4}) < 0.1);
    CHECK(is_at(after_cast(R"({"do": "move"}, {"do": "stop"})", aim, bob).run(1), "bob", {5, 0, 0}));
    CHECK(is_at(after_cast(R"({"do": "move"}, {"do": "hold"})", aim, bob).run(1), "bob", {5, 0, 0}));
    CHECK(is_at(after_cast(R"({"do": "place"})", aim, bob), "bob", {5, 0, 4}));
    CHECK(is_at(after_cast(R"({"do": "place", "on": "self", "to": [9, 0, 9]})", aim, bob), "ann", {9, 0, 9}));
    CHECK(after_cast(R"({"do": "attack", "target": "self"})", aim, bob).run(1).targets("bob") ==
          Words{"ann"});
}

TEST_CASE("a place lands on the nearest free spot") {
    const Sim sim = after_cast(R"({"do": "place", "on": "self"})", at_point({4.2, 0, 0}), "", "",
                               plain(wall(4, -5, 9, 5)));
    CHECK(sim["ann"].position.x == Approx(4 - 0.4).margin(0.05));
}

TEST_CASE("actions tame, feed and order wolves, and give flocks leaders") {
    Sim sim = after_cast(R"({"do": "tame", "owner": "self"}, {"do": "feed", "item": "minecraft:beef"},
                            {"do": "guard"}, {"do": "follow"}, {"do": "sit"})",
                         at_unit("rex"), rex);
    CHECK(sim["rex"].owner == sim.id("ann"));
    CHECK(sim.events("feed", "rex").size() == 1);
    const Words orders = each(sim, "order", [](const EventView& event) { return event.detail; });
    CHECK_THAT(orders, Catch::Contains(Words{"guard", "follow", "sit"}));
    CHECK(sim.step()["rex"].state == "sit");

    sim = after_cast(R"({"do": "set_leader", "leader": "self"})", at_unit("rex"), rex);
    CHECK(sim["rex"].leader == sim.id("ann"));
}

TEST_CASE("actions remove, bring back, and change teams, relations and the weather") {
    CHECK_FALSE(after_cast(R"({"do": "remove"})", at_bob, bob).exists("bob"));
    CHECK(after_cast(R"({"do": "set_team"})", at_bob, bob)["bob"].team == "blue");
    CHECK(after_cast(R"({"do": "set_team", "team": null})", at_bob, bob)["bob"].team.empty());
    CHECK(after_cast(R"({"do": "weather", "weather": "thunder"})", "", "").info().weather ==
          THRONG_WEATHER_THUNDER);
    CHECK(after_cast(R"({"do": "set_relation", "team": "red", "other": "blue", "relation": "ally"},)" +
                         hitting_by("area", R"("radius": 9,)"),
                     at_bob, bob)
              .events("damage")
              .empty());
    CHECK(after_cast(R"({"do": "end_match"})", "", "").winner() == "blue");
    CHECK(after_cast(R"({"do": "end_match", "winner": "draw"})", "", "").winner() == "draw");

    Sim sim(game(R"("heroes": {"hero": {"on_death": [{"do": "respawn", "on": "self", "to": [7, 0, 7]}]}},)",
                 ann()));
    CHECK(ticks_of(slay(sim, "ann").step(3), "respawn") == Ticks{2});
    CHECK(is_at(sim, "ann", {7, 0, 7}));
}

TEST_CASE("actions build and take away obstacles and links") {
    const auto [what, keys] = GENERATE(
        table<std::string, std::string>({{"obstacle", R"("box": {"min": [3, 0, 3], "max": [4, 2, 4]})"},
                                         {"link", R"("from": [3, 0, 3], "to": [9, 0, 9])"}}));
    const std::string add = fill(R"({"do": "add_$1", "name": "new", $2},)", what, keys);
    const std::string remove = fill(R"({"do": "remove_$1", "name": "new"},)", what);
    Sim sim = after_cast(add + remove + remove, "", "");
    CHECK(refusals(sim) == Words{"no_such_" + what});
}

TEST_CASE("actions dig and unload land") {
    Sim sim = after_cast(R"({"do": "set_blocks", "min": [-2, -3, -2], "size": [4, 3, 4], "fill": "air"},
                            {"do": "unload_blocks", "min": [4, -16, -2], "size": [4, 48, 4]})",
                         "", bob, "", meadow());
    CHECK(sim.run(1)["ann"].position.y == -3);
    CHECK(sim["bob"].state == "asleep");
}

TEST_CASE("a spawn is where it is on, and has the team and the lane of self unless it has an owner") {
    Sim sim(game(no_waves + doing(R"({"do": "spawn", "kind": "minion", "name": "there"},
        {"do": "spawn", "on": "self", "kind": "boid", "name": "here"},
        {"do": "spawn", "kind": "monster", "name": "wild", "team": "none", "position": [0, 0, 20]},
        {"do": "spawn", "kind": "minion", "name": "gift", "owner": "target", "position": [0, 0, -20]})"),
                 unit("ann", "hero", {}, R"("team": "blue", "lane": "mid",)") + bob, one_lane));
    cast(sim, at_bob + at_point({0, 0, 9})).step();
    CHECK(is_at(sim, "there", {0, 0, 9}));
    CHECK((sim["there"].team == "blue" && sim["there"].lane == "mid"));
    CHECK(std::hypot(sim["here"].position.x, sim["here"].position.z) < 0.01);
    CHECK(sim["wild"].team.empty());
    CHECK((sim["gift"].team == "red" && sim["gift"].lane.empty() && sim["gift"].owner == sim.id("bob")));
}

TEST_CASE(
    "a knockback's distance is away from what reached the unit, and a pull goes no farther than there") {
    const auto thrown = [](std::string_view action, std::string_view aim) {
        return after_cast(action, aim, bob).events("knockback").at(0).vector;
    };
    const auto in_area = [](double distance) {
        return fill(R"({"do": "area", "radius": 3, "actions": [{"do": "knockback", "distance": $1}]})",
                    distance);
    };
    CHECK(thrown(R"({"do": "knockback", "by": [0, 0, 2]})", at_bob) == Point{0, 0, 2});
    CHECK(thrown(R"({"do": "knockback", "distance": 2})", at_bob) == Point{2, 0, 0});
    CHECK(thrown(in_area(4), at_point({5, 0, 2})) == Point{0, 0, -4});
    CHECK(thrown(in_area(-9), at_point({5, 0, 2})) == Point{0, 0, 2});
    CHECK(thrown(in_area(4), at_bob) == Point{4, 0, 0});  // at the very centre, it is away from self
}

TEST_CASE("a signal is about the unit that it is on, and names the other and the point") {
    Sim sim = after_cast(
        R"({"do": "signal", "name": "a", "amount": 2}, {"do": "signal", "on": "self", "name": "b"})", at_bob,
        bob);
    const std::vector<EventView> events = sim.events("signal");
    REQUIRE(signals(sim) == Words{"a", "b"});
    CHECK((events[0].unit == sim.id("bob") && events[0].other == sim.id("ann") &&
           events[0].raw.amount == 2000));
    CHECK((events[1].unit == sim.id("ann") && events[1].other == sim.id("bob")));
    CHECK(events[1].vector == Point{5, 0, 0});
}

TEST_CASE("an action that does not suit its unit does nothing, and its list goes on") {
    const std::string aim = GENERATE(at_unit("fort"), at_point({1, 0, 1}));
    Sim sim = after_cast(R"({"do": "move"}, {"do": "sit"}, {"do": "add_gold", "amount": 1}, {"do": "respawn"},
                            {"do": "add_counter", "counter": "mana", "amount": 1},)" +
                             go_on,
                         aim, dummy("fort", "tower", {9, 0, 0}), mana);
    CHECK(refusals(sim).empty());
    CHECK(signals(sim) == Words{"on"});
}

TEST_CASE("an action that must be paid and is not ends its list") {
    const auto [action, aim, is_paid] = GENERATE(table<std::string, std::string, bool>({
        {R"("do": "add_counter", "counter": "mana", "amount": -10)", at_bob, true},
        {R"("do": "add_counter", "counter": "mana", "amount": -11)", at_bob, false},
        {R"("do": "add_counter", "counter": "mana", "amount": -1)", at_unit("zed"), false},
        {R"("do": "add_counter", "counter": "mana", "amount": -1)", "", false},
        {R"("do": "add_gold", "amount": -1)", at_bob, false},
        {R"("do": "add_gold", "amount": -1)", at_unit("zed"), false},
    }));
    INFO(action << aim);
    Sim sim = after_cast(fill(R"({$1, "must_pay": true}, $2)", action, go_on), aim,
                         bob + post("zed", {0, 0, 40}), mana);
    CHECK(signals(sim).size() == (is_paid ? 1 : 0));
    CHECK(counter(sim, "mana", "bob") == (is_paid ? 0 : 10));
}

TEST_CASE("only a refusal of its first action gives a cast's cost back") {
    const bool is_first = GENERATE(false, true);
    const std::string spawn = R"({"do": "spawn", "kind": "monster"},)";
    Sim sim(game(mana + ability(fill(R"("cost": {"mana": 4}, "cooldown": 9, "actions": [$1 $2])",
                                     is_first ? spawn : go_on + "," + spawn, go_on)),
                 ann(), R"("max_units": 1,)"));
    cast(cast(sim).step()).step();
    CHECK(refusals(sim) == Words{"too_many_units", is_first ? "too_many_units" : "not_ready"});
    CHECK(counter(sim, "mana", "ann") == (is_first ? 10 : 6));
    CHECK(signals(sim).size() == (is_first ? 0 : 1));
}

TEST_CASE("the point aimed at is where the target is when the actions run, unless the cast gave one") {
    const double windup = GENERATE(0, 0.5);
    const bool gives_point = GENERATE(false, true);
    Sim sim(
        game(ability(fill(R"("windup": $1, "actions": [$2])", windup, hitting_by("area", R"("radius": 0,)"))),
             ann() + bob));
    send(sim, "bob", {50, 0, 0});
    cast(sim.step(5), at_bob + (gives_point ? at_point({0, 0, 7}) : "")).step(1 + sim.ticks(windup));
    CHECK(sim.events("area").at(0).vector == (gives_point ? Point{0, 0, 7} : sim["bob"].position));
    CHECK(lost(sim, "bob") == (gives_point ? 0 : 10));
}

TEST_CASE("a windup whose target is gone lands where that was last") {
    Sim sim(game(ability(R"("windup": 0.5, "actions": [{"do": "signal", "name": "here"}])"), ann() + bob));
    put(cast(sim, at_bob).step(), "bob", {0, 0, 20});
    order(sim.step(), "remove", "bob").run(1);
    CHECK(sim.events("signal").at(0).vector == Point{0, 0, 20});
}

TEST_CASE("a walker that aims at nothing shoots and dashes the way that it faces") {
    Sim sim(game(doing(hitting_by("shoot", R"("speed": 10, "range": 9,)") +
                       R"(, {"do": "dash", "distance": 4, "speed": 40})"),
                 ann()));
    send(sim, "ann", {0, 0, 50});
    const double start = cast(sim.step(5)).step()["ann"].position.z;
    CHECK(point_of(shots(sim).at(0).velocity) == Point{0, 0, 10});
    CHECK(sim.step(2)["ann"].position.z == Approx(start + 4));
}

TEST_CASE("an effect that an action adds begins on the next tick, and has whole periods from there") {
    Sim sim = after_cast(R"({"do": "add_effect", "effect": "rot", "seconds": 1.45})", at_bob, bob,
                         R"("effects": {"rot": {"damage": 1, "damage_every": 0.5}},)");
    CHECK(sim.step(29).effects("bob") == Words{"rot"});
    CHECK(sim.step().effects("bob").empty());
    CHECK(ticks_of(sim, "damage") == Ticks{11, 21});
    CHECK(sim.events("damage").at(0).other == sim.id("ann"));
}

TEST_CASE("one that casts by a goal stands, and faces its aim, from the first tick of the windup") {
    Sim sim(game(fill(R"("abilities": {"it": {"windup": 1, "range": 9, "actions": [$1]}},)", hit) +
                     beasts(R"("goals": [{"do": "cast", "ability": "it"},
                                         {"do": "flee", "from": {"kind": "hero"}, "within": 9}])"),
                 ann() + beast({5, 0, 0})));
    REQUIRE(sim.step(5)["it"].state == "cast");
    CHECK(sim["it"].position == Point{5, 0, 0});
    CHECK(sim["it"].heading.x == -1);
}

TEST_CASE("a boid of a murmuration hovers during a windup") {
    Sim sim(game(fill(R"("abilities": {"it": {"windup": 1, "actions": [$1]}},
                         "flocks": {"murmuration": {"abilities": ["it"]}},)",
                      go_on),
                 unit("bird", "boid", {0, 9, 0}, R"("type": "murmuration",)")));
    CHECK(cast(sim, "", "bird").step(10)["bird"].position == Point{0, 9, 0});
}
