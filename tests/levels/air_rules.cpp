// The rules of docs/air.md, one at a time.
#include <algorithm>
#include <cmath>

#include "support/catch.hpp"
#include "support/saving.hpp"

namespace test {
namespace {

std::string airy(const std::string& keys, const std::string& units, const std::string& commands = "") {
    return fill(R"({"behaviour": 2, $1 "units": [$2], "commands": [$3], "tables": {
        "heroes": {"angel": {"extends": "hero", "moves": "fly"}, "diver": {"extends": "hero", "moves": "swim"}},
        "minions": {"bat": {"extends": "melee", "moves": "fly"}},
        "monsters": {"ghost": {"extends": "zombie", "moves": "fly", "height": 0.8, "move_speed": 4},
                     "shark": {"extends": "zombie", "moves": "swim", "move_speed": 4}},
        "wolves": {"winged": {"extends": "normal", "moves": "fly", "spawn_weight": 0}},
        "flocks": {"fish": {"extends": "murmuration", "moves": "swim"}, "shoal": {"extends": "aerial", "moves": "swim"}},
        "waves": {"stages": []}}})",
                keys, units, commands);
}

// Ground whose top is at y = 0, under open air.
std::string meadow_with(const std::string& volumes) {
    return fill(R"("terrain": {"blocks": [{"min": [-32, 0, -32], "size": [64, 32, 64], "fill": "air"},
                                          {"min": [-32, -16, -32], "size": [64, 16, 64], "fill": "solid"}, $1]},)",
                volumes);
}

const std::string pond = R"({"min": [-6, -6, -6], "size": [12, 6, 12], "fill": "water"},)";
// From -5 to 5 inside, and 5 high.
const std::string shut_room = R"({"min": [-6, 0, -6], "size": [12, 6, 12], "fill": "solid"},
                                 {"min": [-5, 0, -5], "size": [10, 5, 10], "fill": "air"},)";
// In the wall towards -x.
const std::string room_with_window = shut_room + R"({"min": [-6, 3, 2], "size": [1, 1, 1], "fill": "air"},)";

const std::string still_hero =
    R"("kind": "hero", "type": "hero", "team": "blue", "stats": {"damage": 0, "move_speed": 0})";

TEST_CASE("a flier goes straight to a point in the air at its own speed, and stays there") {
    Sim sim(airy("", R"({"name": "ann", "kind": "hero", "type": "angel"})",
                 R"({"at": 0, "do": "move", "unit": "ann", "to": [6, 8, 0]})"));
    sim.run(1);
    CHECK(distance(sim["ann"], Point{0.6 * 4.5, 0.8 * 4.5, 0}) < 0.01);
    CHECK(sim["ann"].speed == Approx(4.5));
    sim.run(3);
    CHECK(distance(sim["ann"], Point{6, 8, 0}) < 0.02);
    CHECK(sim["ann"].state == "idle");
    sim.command(R"({"do": "move", "unit": "ann", "to": [6, 2, 0]})").run(2);
    CHECK(distance(sim["ann"], Point{6, 2, 0}) < 0.03);
}

TEST_CASE("a flier goes over a wall by nearly the shortest way") {
    Sim sim(airy(R"("terrain": {"obstacles": [{"box": {"min": [-1, 0, -60], "max": [1, 6, 60]}}]},)",
                 R"({"name": "ann", "kind": "hero", "type": "angel", "position": [-9.4, 0, 0]})",
                 R"({"at": 0, "do": "move", "unit": "ann", "to": [9.4, 0, 0]})"));
    // Two slopes of 10, and the wall's top with the body's width.
    CHECK(sim.run_until([&] { return distance(sim["ann"], Point{9.4, 0, 0}) < 0.05; }, 1.06 * 22.8 / 4.5));
}

TEST_CASE("a flier leaves a room by its window, for a target, an owner or a goal") {
    const std::string outside = fill(R"({"name": "ann", "position": [9, 0, 0], $1},)", still_hero);
    SECTION("a monster that is told to attack") {
        Sim sim(airy(meadow_with(room_with_window),
                     outside + R"({"name": "g", "kind": "monster", "type": "ghost"})",
                     R"({"at": 0, "do": "attack", "unit": "g", "target": "ann"})"));
        CHECK(sim.run_until([&] { return !sim.events("damage").empty(); }, 10));
        CHECK(sim["g"].position.x > 6);
    }
    SECTION("a pet") {
        Sim sim(airy(
            meadow_with(room_with_window + R"({"min": [5, 3, 4], "size": [1, 1, 1], "fill": "air"})"),
            outside +
                R"({"name": "w", "kind": "wolf", "type": "winged", "owner": "ann", "position": [-2, 1, 0]})"));
        sim.run(6);
        CHECK(distance(sim["w"], sim["ann"]) < 2.1);
        CHECK(sim.events("teleport").empty());
    }
    SECTION("a whole flock") {
        Sim sim(airy(meadow_with(room_with_window),
                     R"({"name": "lead", "kind": "boid", "position": [0, 2, 0]},
                        {"kind": "boid", "leader": "lead", "count": 12, "position": [0, 2, 0], "spread": [6, 2, 6],
                         "stats": {"can_teleport": false}})",
                     R"({"at": 0, "do": "move", "unit": "lead", "to": [20, 4, 0]})"));
        sim.run(12);
        CHECK(distance(sim["lead"], Point{20, 4, 0}) < 0.03);
        for (const UnitView& bird : sim.units()) CHECK(distance(bird, sim["lead"]) < 8);
    }
}

TEST_CASE(
    "a flier that is too tall for a window waits at the nearest point, and goes on when a door is cut") {
    Sim sim(airy(meadow_with(room_with_window), R"({"name": "ann", "kind": "hero", "type": "angel"})",
                 R"({"at": 0, "do": "move", "unit": "ann", "to": [20, 1, 0]})"));
    sim.run(4);
    CHECK(distance(sim["ann"], Point{4.6, 1, 0}) < 0.1);
    CHECK(sim["ann"].state == "idle");
    sim.command(R"({"do": "set_blocks", "min": [0, 0, 5], "size": [1, 2, 1], "fill": "air"})").run(9);
    CHECK(distance(sim["ann"], Point{20, 1, 0}) < 0.03);
}

TEST_CASE("a flying minion keeps its height along a lane, and goes over a wall across it") {
    Sim sim(airy(
        R"("map": {"lanes": [{"name": "mid", "waypoints": [[-30, 0, 0], [-20, 0, 0], [-10, 0, 4], [30, 0, 0]]}],
                            "bases": {"blue": {"position": [-50, 0, 0], "crystal": {"position": [-45, 0, 0]}},
                                      "red": {"position": [60, 0, 0], "crystal": {"position": [55, 0, 0]}}}},
                    "terrain": {"obstacles": [{"box": {"min": [10, 0, -60], "max": [11, 6, 60]}}]},)",
        R"({"name": "bat", "kind": "minion", "type": "bat", "team": "blue", "lane": "mid", "position": [-30, 3, 0]})"));
    for (const UnitView& bat : sim.track("bat", 22)) REQUIRE(bat.position.y > 2.99);
    CHECK(distance(sim["bat"], Point{30, 3, 0}) < 1.1);
}

TEST_CASE("a crowd of fliers gets through one window, and comes to rest round its goal") {
    const int seed = GENERATE(range(1, 9));
    CAPTURE(seed);
    Sim sim(airy(
        fill(R"("seed": $1, $2)", seed, meadow_with(room_with_window)),
        R"({"name": "g", "kind": "monster", "type": "ghost", "count": 16, "position": [0, 2, 0], "spread": [8, 3, 8]})",
        R"({"at": 0, "do": "move", "unit": "g", "to": [-14, 2, 0]})"));
    for (const UnitView& ghost : sim.run(14).units()) {
        CHECK(distance(ghost, Point{-14, 2, 0}) < 4);
        CHECK(ghost.state == "idle");
    }
}

TEST_CASE("a knockback throws a flier on all three axes, and a roof stops it") {
    Sim sim(airy(meadow_with(shut_room),
                 R"({"name": "g", "kind": "monster", "type": "ghost", "position": [0, 1, 0]})"));
    sim.command(R"({"do": "knockback", "unit": "g", "by": [1, 2, 0]})").run(1);
    CHECK(distance(sim["g"], Point{1, 3, 0}) < 0.01);
    sim.command(R"({"do": "knockback", "unit": "g", "by": [0, 50, 2]})").run(1);
    CHECK(distance(sim["g"], Point{1, 4.2, 2}) < 0.01);
}

TEST_CASE("a flier keeps out of liquid and of land that is not loaded") {
    const auto [goal, nearest] =
        GENERATE(std::pair{"[0, -5, 0]", Point{0, 0, 0}}, std::pair{"[50, 3, 0]", Point{31.6, 3, 0}});
    Sim sim(airy(meadow_with(pond),
                 R"({"name": "ann", "kind": "hero", "type": "angel", "position": [10, 3, 0]})",
                 fill(R"({"at": 0, "do": "move", "unit": "ann", "to": $1})", goal)));
    CHECK(distance(sim.run(7)["ann"], nearest) < 0.1);
}

TEST_CASE("a swimmer follows a flooded tunnel, and does not cross the dam above it") {
    Sim sim(airy(meadow_with(pond + R"({"min": [0, -5, -6], "size": [2, 5, 12], "fill": "solid"})"),
                 R"({"name": "dan", "kind": "hero", "type": "diver", "position": [-4, -1, 0]})",
                 R"({"at": 0, "do": "move", "unit": "dan", "to": [5, 0, 0]})"));
    for (const UnitView& dan : sim.track("dan", 5)) REQUIRE(dan.position.y < -0.79);
    // As near to the surface as its body, which lies flat, allows.
    CHECK(distance(sim["dan"], Point{5, -0.8, 0}) < 0.03);
}

TEST_CASE("a swimmer bites one who stands at the water's edge, but does not follow them inland") {
    Sim sim(airy(meadow_with(pond),
                 fill(R"({"name": "ann", "position": [6.5, 0, 0], $1},
                 {"name": "s", "kind": "monster", "type": "shark", "position": [-4, -3, 0]})",
                      still_hero),
                 R"({"at": 0, "do": "attack", "unit": "s", "target": "ann"})"));
    CHECK(sim.run_until([&] { return !sim.events("damage").empty(); }, 5));
    sim.command(R"({"do": "place", "unit": "ann", "to": [12, 0, 0]})");
    for (const UnitView& shark : sim.track("s", 3))
        REQUIRE((shark.position.x < 5.7 && shark.position.y < -0.7));
}

TEST_CASE("a swimmer that is spawned on land goes into liquid that is near, and otherwise lies where it is") {
    const auto type = GENERATE(R"("kind": "hero", "type": "diver")", R"("kind": "boid", "type": "shoal")",
                               R"("kind": "boid", "type": "fish")");
    Sim sim(airy(
        meadow_with(pond),
        fill(R"({"name": "near", $1, "position": [8, 0, 3]}, {"name": "far", $1, "position": [20, 3, 0]})",
             type)));
    CHECK(distance(sim["near"], Point{5.6, -0.8, 3}) < 0.6);
    sim.command(R"({"do": "move", "unit": "far", "to": [0, -3, 0]})");
    CHECK(distance(sim.run(2)["far"], Point{20, 0, 0}) < 0.01);
    CHECK(sim["far"].speed == 0);
    sim.command(R"({"do": "knockback", "unit": "far", "by": [-16, 0, 0]})").run(2);
    CHECK(sim["far"].position.y < -0.79);
}

TEST_CASE("with no blocks there is no liquid, so a swimmer lies on the ground") {
    Sim sim(airy("", R"({"name": "f", "kind": "boid", "type": "fish", "position": [1, 5, 2]})"));
    CHECK(sim.run(2)["f"].position == Point{1, 0, 2});
}

TEST_CASE("a swimmer whose water is taken away falls to the bed, and goes on when the water is back") {
    Sim sim(airy(meadow_with(pond),
                 R"({"name": "dan", "kind": "hero", "type": "diver", "position": [-4, -1, 0]})",
                 R"({"at": 0, "do": "set_blocks", "min": [-6, -6, -6], "size": [12, 6, 12], "fill": "air"},
                    {"at": 0, "do": "move", "unit": "dan", "to": [4, -2, 0]})"));
    // Under a gravity of 30.
    CHECK(sim.run(0.3)["dan"].position.y == Approx(-1 - 15 * 0.3 * 0.3).margin(0.2));
    CHECK(distance(sim.run(2)["dan"], Point{-4, -6, 0}) < 0.01);
    sim.command(R"({"do": "set_blocks", "min": [-6, -6, -6], "size": [12, 6, 12], "fill": "water"})");
    CHECK(distance(sim.run(3)["dan"], Point{4, -2, 0}) < 0.03);
}

TEST_CASE("a flier that is built on, or placed in a solid, gets out") {
    Sim sim(airy(meadow_with(""),
                 R"({"name": "b", "kind": "boid", "position": [0, 4, 0], "stats": {"wander_speed": 0}},
                                     {"name": "g", "kind": "monster", "type": "ghost", "position": [1, 4, 1]})"));
    const auto is_out = [](const UnitView& unit) {
        return std::max(std::abs(unit.position.x), std::abs(unit.position.z)) > 3.3 || unit.position.y > 7.99;
    };
    sim.command(R"({"do": "set_blocks", "min": [-3, 0, -3], "size": [6, 8, 6], "fill": "solid"})").step();
    CHECK(is_out(sim["b"]));
    CHECK(is_out(sim["g"]));
    sim.command(R"({"do": "place", "unit": "b", "to": [0, 6, 0]})").run(0.4);
    CHECK(is_out(sim["b"]));
}

TEST_CASE("flocks in a room or a pond keep moving, and seldom touch its sides") {
    const auto [type, volumes, y] =
        GENERATE(std::tuple{"aerial", shut_room, 2}, std::tuple{"murmuration", shut_room, 2},
                 std::tuple{"shoal", pond, -3}, std::tuple{"fish", pond, -3});
    CAPTURE(type);
    Sim sim(airy(
        meadow_with(volumes),
        fill(R"({"kind": "boid", "type": "$1", "count": 10, "position": [0, $2, 0], "spread": [4, 2, 4]})",
             type, y)));
    const double side = y > 0 ? 4.6 : 5.6;
    double speeds = 0;
    double touches = 0;
    sim.run(20, [&] {
        for (const UnitView& boid : sim.units()) {
            const double out = std::max(std::abs(boid.position.x), std::abs(boid.position.z));
            if (out > side + 0.005) FAIL("one is at " << boid.position);
            speeds += boid.speed;
            touches += out > side - 0.01 ? 1 : 0;
        }
    });
    CHECK(speeds / (10 * 600) > 2);
    CHECK(touches / (10 * 600) < 0.02);
}

TEST_CASE("a far obstacle does not change how flocks fly over the plain") {
    const std::string flocks = R"({"name": "lead", "kind": "boid", "position": [0, 1, 0]},
        {"kind": "boid", "count": 10, "position": [0, 1, 0], "spread": [6, 2, 6]},
        {"kind": "boid", "type": "murmuration", "count": 10, "position": [0, 1, 0], "spread": [6, 2, 6]})";
    const std::string pattern =
        R"({"behaviour": 2, $1 "units": [$2], "commands": [{"at": 3, "do": "move", "unit": "lead", "to": [30, -2, 0]}]})";
    Sim bare(fill(pattern, "", flocks));
    Sim with_box(fill(pattern,
                      R"("terrain": {"obstacles": [{"box": {"min": [7000, 0, 0], "max": [7001, 4, 1]}}]},)",
                      flocks));
    bare.run(10);
    with_box.run(10);
    for (const UnitView& boid : bare.units()) CHECK(boid.position == with_box[boid.id].position);
}

// A wall from bound to bound, perhaps with a hole far to one side.
std::string great_wall(bool has_hole) {
    return fill(R"("bounds": {"min": [-90, 0, -90], "max": [90, 30, 90]}, "terrain": {"obstacles": [
        {"box": {"min": [0, 0, -99], "max": [1, 40, 60]}}, {"box": {"min": [0, 0, 62], "max": [1, 40, 99]}},
        {"box": {"min": [0, 0, 60], "max": [1, 20, 62]}}, {"box": {"min": [0, $1, 60], "max": [1, 40, 62]}}]},)",
                has_hole ? 22 : 20);
}

TEST_CASE(
    "a hard search is spread over ticks, holds up no walker, and survives saving and changes to the level") {
    Sim kept(airy(
        great_wall(true), R"({"name": "ann", "kind": "hero", "type": "angel", "position": [-5, 1, 0]},
                                       {"name": "bob", "kind": "hero", "type": "hero", "position": [-5, 0, -50]})",
        R"({"at": 0, "do": "move", "unit": "ann", "to": [5, 1, 0]}, {"at": 0.1, "do": "move", "unit": "bob", "to": [5, 0, -50]},
                     {"at": 0.07, "do": "add_obstacle", "box": {"min": [-3, 0, 1], "max": [0, 9, 2]}})"));
    for (int tick = 1; tick <= 5; ++tick) {
        Sim reloaded = loaded(saved(kept));
        REQUIRE(kept.step().hash() == reloaded.step().hash());
    }
    CHECK(kept["ann"].speed == 0);
    CHECK(kept["bob"].speed > 0);
    Sim reloaded = loaded(saved(kept));
    CHECK(kept.run(1).hash() == reloaded.run(1).hash());
    CHECK(kept["ann"].speed > 0);
    CHECK(distance(kept.run(32)["ann"], Point{5, 1, 0}) < 0.03);
}

TEST_CASE("fliers with no way come to the nearest point, one after another") {
    Sim sim(airy(
        great_wall(false), R"({"name": "a", "kind": "monster", "type": "ghost", "position": [-5, 1, 0]},
                                       {"name": "b", "kind": "monster", "type": "ghost", "position": [-5, 1, 9]})",
        R"({"at": 0, "do": "move", "unit": "a", "to": [9, 3, 0]}, {"at": 0, "do": "move", "unit": "b", "to": [9, 3, 9]})"));
    sim.run(6);
    CHECK(distance(sim["a"], Point{-sim["a"].raw.radius, 3, 0}) < 0.1);
    CHECK(distance(sim["b"], Point{-sim["b"].raw.radius, 3, 9}) < 0.1);
}

}  // namespace
}  // namespace test
