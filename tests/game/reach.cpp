// area, chain, shoot and dash.
#include "game/games.hpp"
#include "levels/any_ground.hpp"

using namespace test;
using namespace test::games;

namespace {

const std::string east = at_point({1, 0, 0});

std::string shot(std::string_view keys = "") {
    return hitting_by("shoot", fill(R"("speed": 10, "range": 12, "radius": 0.3, $1)", keys));
}
std::string dash(std::string_view keys = "") {
    return hitting_by("dash", fill(R"("speed": 12, "distance": 6, $1)", keys));
}

}  // namespace

TEST_CASE("an area reaches centres and towers' edges within its radius, nearest first") {
    Sim sim = after_cast(hitting_by("area", R"("radius": 3,)"), at_unit("zed"),
                         post("rim", {20, 0, 3}) + post("out", {20, 0, -3.01}) +
                             dummy("fort", "tower", {23.5, 0, 0}) + post("near", {18, 0, 0}) +
                             post("zed", {20, 0, 0}));
    CHECK(victims(sim) == Words{"zed", "near", "fort", "rim"});
    const EventView event = sim.events("area").at(0);
    CHECK((event.unit == sim.id("ann") && event.raw.amount == 3000 && event.vector == Point{20, 0, 0}));
}

TEST_CASE("who passes over allies unless it has a relation, and ally includes self") {
    const auto [who, expected] = GENERATE(table<std::string, Words>({
        {"", {"bob", "zed"}},
        {R"("who": {"relation": "enemy"},)", {"bob"}},
        {R"("who": {"relation": "ally"},)", {"ann", "cat"}},
        {R"("who": {"kind": "hero"},)", {"bob"}},
        {R"("who": [{"kind": "monster"}, {"relation": "ally"}],)", {"ann", "cat", "zed"}},
    }));
    Sim sim =
        after_cast(hitting_by("area", R"("on": "self", "radius": 5,)" + who), at_point({40, 0, 0}),
                   hero("cat", "blue", {2, 0, 0}) + hero("bob", "red", {0, 0, 3}) + post("zed", {-4, 0, 0}));
    CHECK(victims(sim) == expected);
}

TEST_CASE("nothing reaches the dead, the sleeping or the untargetable") {
    const std::string reach = GENERATE(as<std::string>(), R"("do": "area", "radius": 9)",
                                       R"("do": "chain", "count": 9, "within": 9)",
                                       R"("do": "shoot", "speed": 20, "range": 9, "pierce": true)",
                                       R"("do": "dash", "speed": 20, "distance": 9)");
    Sim sim(game(R"("effects": {"mist": {"untargetable": true}},)" +
                     doing(fill(R"({$1, "actions": [{"do": "signal", "name": "met"}]})", reach)),
                 ann() + hero("dead", "red", {2, 0, 0}) + post("sleeper", {4, 0, 0}) +
                     post("ghost", {6, 0, 0}) + post("zed", {8, 0, 0})));
    afflict(order(slay(sim, "dead"), "sleep", "sleeper"), "ghost", "mist").step();
    cast(sim, east).run(1);
    CHECK(each(sim, "signal", [&](const EventView& event) { return sim[event.unit].name; }) == Words{"zed"});
}

TEST_CASE("nothing reaches through a wall") {
    const std::string terrain = any_ground_with(wall(3, -9, 3.2, 9));
    for (const std::string& action :
         {hitting_by("area", R"("radius": 9,)"), hitting_by("chain", R"("count": 2, "within": 9,)"),
          shot(R"("pierce": true,)"), dash(R"("radius": 2,)")}) {
        INFO(action);
        Sim sim = after_cast(action, east, post("zed", {2, 0, 0}) + post("hidden", {3.7, 0, 0}), "", terrain);
        CHECK(victims(sim.run(1)) == Words{"zed"});
        CHECK(shots(sim).empty());
        CHECK(sim["ann"].position.x < 2.61);
    }
}

TEST_CASE("an area measures in height to the nearest part of a body, and stops at a floor") {
    const auto reached = [](Point centre, double radius) {
        Sim sim = after_cast(hitting_by("area", fill(R"("radius": $1,)", radius)), at_point(centre),
                             post("under", {5, 0, 0}) + post("over", {5, 4, 0}) + post("open", {-9, 0, 0}),
                             "", meadow(deck()));
        return victims(sim);
    };
    CHECK(reached({4, 0, 0}, 6) == Words{"under"});
    CHECK(reached({4, 4, 0}, 6) == Words{"over"});
    CHECK(reached({-9, 5, 0}, 3.25) == Words{"open"});  // it is 1.8 tall
    CHECK(reached({-9, 5, 0}, 3.15).empty());
}

TEST_CASE("a chain goes from the target to the nearest of the others, and to none twice") {
    const auto [count, expected] =
        GENERATE(table<int, Words>({{1, {"a"}}, {2, {"a", "b"}}, {9, {"a", "b", "c"}}}));
    // `behind` is the second nearest to the target, but out of reach of every other link.
    Sim sim =
        after_cast(hitting_by("chain", fill(R"("count": $1, "within": 3,)", count)), at_unit("zed"),
                   post("c", {27, 0, 0}) + post("b", {24, 0, 0}) + post("a", {22, 0, 0}) +
                       post("zed", {20, 0, 0}) + post("behind", {17.5, 0, 0}) + post("beyond", {30.1, 0, 0}));
    CHECK(victims(sim) == expected);
    const EventView link = sim.events("chain").at(0);
    CHECK((link.unit == sim.id("a") && link.other == sim.id("ann") && link.vector == Point{20, 0, 0}));
    CHECK(sim.events("chain").size() == expected.size());
}

TEST_CASE("actions within others have the unit that was reached as their target") {
    Sim sim = after_cast(fill(R"({"do": "chain", "count": 1, "within": 5, "actions": [$1]})",
                              hitting_by("area", R"("radius": 2,)")),
                         at_unit("zed"),
                         post("zed", {20, 0, 0}) + post("link", {24, 0, 0}) + post("beside", {26, 0, 0}));
    CHECK(victims(sim) == Words{"link", "beside"});
}

TEST_CASE("a shot first moves on the next tick, and hits the first body that it touches") {
    Sim sim = after_cast(shot(), east,
                         hero("cat", "blue", {2, 0, 0}) + post("wide", {4, 0, 0.71}) +
                             post("zed", {6.1, 0, 0}) + post("behind", {8, 0, 0}));
    const throng_skill_shot flying = shots(sim).at(0);
    CHECK((flying.source == sim.id("ann") && flying.team == THRONG_TEAM_BLUE && flying.ability == 1));
    CHECK(distance(point_of(flying.position), {0, 0.8, 0}) < 1e-6);
    CHECK(point_of(flying.velocity) == Point{10, 0, 0});
    CHECK((flying.radius == 0.3F && flying.left == 12));
    // It has 6.1 - 0.4 - 0.3 to go, at 0.5 a tick.
    CHECK(ticks_of(sim.run(2), "damage") == Ticks{1 + 11});
    CHECK(victims(sim) == Words{"zed"});
    CHECK(shots(sim).empty());
}

TEST_CASE("a shot passes through as many as it can pierce, each once, however fast it is") {
    const auto [pierce, expected] =
        GENERATE(table<std::string, Words>({{"0", {"a"}}, {"1", {"a", "b"}}, {"true", {"a", "b", "c"}}}));
    const double speed = GENERATE(5, 1000);
    Sim sim = after_cast(
        hitting_by("shoot", fill(R"("speed": $1, "range": 9, "pierce": $2,)", speed, pierce)), east,
        post("c", {9.3, 0, 0}) + post("a", {3, 0, 0.3}) + post("b", {6, 0, 0}) +
            post("beyond", {10.3, 0, 0}));
    CHECK(victims(sim.run(3)) == expected);
    CHECK(cuts(sim).empty());
}

TEST_CASE("a shot can be dodged, and outlives its shooter") {
    const bool dodges = GENERATE(false, true);
    Sim sim = after_cast(shot(), at_unit("bob"), hero("bob", "red", {10, 0, 0}));
    if (dodges) send(sim, "bob", {10, 0, 2});
    CHECK(lost(order(sim, "remove", "ann").run(2), "bob") == (dodges ? 0 : 10));
}

TEST_CASE("a dash goes its whole distance through bodies, and then the unit goes on with its orders") {
    const std::string terrain = any_ground_with("");
    Sim sim(game(
        doing(dash(R"("radius": 0.5,)")),
        ann() + hero("bob", "red", {2, 0, 0}) + post("beside", {4, 0, 1.25}) + post("wide", {4, 0, -1.35}),
        "", terrain));
    cast(sim, east).step();
    send(sim, "ann", {6, 0, 5});
    CHECK(sim.step(9)["ann"].state == "dash");
    CHECK(distance(sim.step()["ann"], Point{6, 0, 0}) < 1e-4);
    CHECK(sim["ann"].state != "dash");
    CHECK(sim["bob"].position == Point{2, 0, 0});
    CHECK(victims(sim) == Words{"bob", "beside"});
    CHECK(distance(sim.run(2)["ann"], Point{6, 0, 5}) < 0.1);
}

TEST_CASE("a dash takes as many ticks as its distance and speed say, whatever the rounding") {
    for (int ticks = 1; ticks <= 12; ++ticks) {
        Sim sim = after_cast(fill(R"({"do": "dash", "speed": 14, "distance": $1})", 0.7 * ticks), east, "");
        sim.run_until([&] { return sim["ann"].state != "dash"; }, 1);
        CHECK(sim.tick() == 1 + ticks);
    }
}

TEST_CASE("a wall or a tower ends a dash, however fast it is") {
    const bool is_tower = GENERATE(false, true);
    const double speed = GENERATE(5, 1000);
    Sim sim = after_cast(fill(R"({"do": "dash", "speed": $1, "distance": 30})", speed), east,
                         is_tower ? dummy("fort", "tower", {4, 0, 0}) : "", "",
                         plain(is_tower ? "" : wall(3, -9, 3.1, 9)));
    CHECK(sim.run(1)["ann"].state == "idle");
    CHECK(distance(sim["ann"], Point{3 - 0.4, 0, 0}) < 0.05);
}

TEST_CASE("a stun, a root, a knockback, sleep or death ends a dash") {
    const std::string command = GENERATE(R"("do": "add_effect", "effect": "stun", "seconds": 0.05)",
                                         R"("do": "add_effect", "effect": "root", "seconds": 0.05)",
                                         R"("do": "knockback", "by": [0, 0, 1])", R"("do": "sleep")",
                                         R"("do": "damage", "amount": 1e6)");
    Sim sim = after_cast(dash(), east, "");
    sim.step(3).command(fill(R"({$1, "unit": "ann"})", command)).run(1);
    // Blows land after dashes have moved.
    CHECK(sim["ann"].position.x == Approx(0.6 * (sim["ann"].state == "dead" ? 4 : 3)));
    CHECK(sim["ann"].state != "dash");
}

TEST_CASE("a dash ends in a fall at a ledge, or on its brink if the unit takes no such drop") {
    const double max_drop = GENERATE(3, 4);
    Sim sim(
        game(doing(R"({"do": "dash", "speed": 10, "distance": 20})"), ann({2, 4, 0}), "", meadow(deck())));
    order(sim, "set_stats", "ann", fill(R"("stats": {"max_drop": $1})", max_drop));
    cast(sim, at_point({-9, 0, 0})).run(1);
    CHECK(sim["ann"].state == "idle");
    CHECK(sim["ann"].position.y == (max_drop == 4 ? 0 : 4));
    CHECK(sim["ann"].position.x > -9);
}

TEST_CASE("one that flies keeps its height in a dash") {
    Sim sim(game(R"("abilities": {"it": {"actions": [{"do": "dash", "speed": 10, "distance": 5}]}},)" +
                     beasts(R"("moves": "fly", "goals": [], "abilities": ["it"])"),
                 beast({0, 6, 0})));
    const double height = sim.step()["it"].position.y;
    REQUIRE(height > 1);
    CHECK(distance(cast(sim, east, "it").step(11)["it"], Point{5, height, 0}) < 0.01);
}

TEST_CASE("of two bodies that a shot comes to in one tick, it takes the one whose edge is first") {
    const std::string wide =
        unit("wide", "monster", {6.9, 0, 0}, R"("stats": {"radius": 2, "move_speed": 0},)");
    const std::string thin =
        unit("thin", "monster", {4.8, 0, 0}, R"("stats": {"radius": 0.2, "move_speed": 0},)");
    Sim sim =
        after_cast(hitting_by("shoot", R"("speed": 100, "range": 20, "radius": 0,)"), east, wide + thin);
    CHECK(victims(sim.step(3)) == Words{"thin"});
}

TEST_CASE("a shot leaves from the eyes that its shooter has now") {
    Sim sim(game(doing(shot()), ann()));
    order(sim, "set_stats", "ann", R"("stats": {"height": 0.5})");
    CHECK(shots(cast(sim, east).step()).at(0).position.y == Approx(0.45));
}

TEST_CASE("a dash reaches nobody on the way to where another's actions put its unit") {
    Sim sim(game(doing(fill(R"({"do": "dash", "speed": 12, "distance": 6,
                               "actions": [$1, {"do": "place", "to": [1.5, 0, 20]}]})",
                            hit)),
                 ann() + hero("bob", "red", {1.5, 0, 0}) + post("zed", {1.5, 0, 10})));
    cast(cast(sim, east), at_point({}), "bob").step(2);
    CHECK(victims(sim) == Words{"bob", "ann"});
}

TEST_CASE("with both a target and a point, a chain starts at the target and an area at the point") {
    const std::string aim = at_unit("zed") + at_point({0, 0, 5});
    const std::string others = post("zed", {3, 0, 5}) + post("beyond", {5, 0, 5}) + post("near", {0, 0, 6});
    Sim chained = after_cast(hitting_by("chain", R"("count": 1, "within": 2.5,)"), aim, others);
    CHECK(victims(chained) == Words{"beyond"});
    Sim blasted = after_cast(hitting_by("area", R"("radius": 4,)"), aim, others, "", plain(wall(1, 4, 2, 9)));
    CHECK(victims(blasted) == Words{"near"});
}
