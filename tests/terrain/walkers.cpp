#include "support/maze.hpp"
#include "terrain/scenes.hpp"

namespace test {
namespace {

const std::string gateway = box(5, -40, 6, -1.5) + box(5, 1.5, 6, 40);
const std::string crowd = R"({"name": "crowd", "kind": "minion", "team": "blue", "count": 200,
                              "position": [-10, 0, 0], "spread": [20, 0, 30]})";

TEST_CASE("in a maze every unit reaches its goal, and none is ever inside a wall") {
    const auto seed = static_cast<unsigned>(GENERATE(range(1, 7)));
    // In the narrow ones two bodies cannot pass side by side.
    const Maze maze{8, seed % 2 == 0 ? 1.5F : 2.7F};
    std::mt19937 random(seed);
    std::string units;
    for (int i = 0; i < 12; ++i) {
        units += fill(R"({"name": "u$1", "kind": "hero", "position": $2},)", i,
                      maze.centre_json(static_cast<int>(random() % 8), i % 8));
    }
    Sim sim(fill(R"({"terrain": $1, "units": [$2]})", maze.json(seed), units));
    std::vector<Point> goals;
    for (int i = 0; i < 12; ++i) {
        goals.push_back({maze.centre(i * 3 % 8), 0, maze.centre(7 - i / 2)});
        sim.command(move(fill("u$1", i), goals.back().x, goals.back().z));
    }
    // Those that have arrived may be jostled off again by those that pass.
    std::vector<double> nearest(goals.size(), 1e9);
    sim.run(50, [&] {
        REQUIRE(deepest_overlap(sim) < 0.002);
        for (const throng_unit& unit : units_in(sim)) {
            nearest[unit.id - 1] =
                std::min(nearest[unit.id - 1], distance(point_of(unit.position), goals[unit.id - 1]));
        }
    });
    CAPTURE(seed, nearest);
    CHECK(*std::max_element(nearest.begin(), nearest.end()) < 1.2);  // others may stand on its goal
    for (const UnitView& unit : sim.units()) CHECK(unit.state == "idle");
}

TEST_CASE("a unit keeps going through a maze with more corners than it remembers") {
    const Maze maze{96};
    Sim sim(fill(
        R"({"terrain": $1, "units": [{"name": "ann", "kind": "hero", "position": $2, "stats": {"move_speed": 40}}]})",
        maze.json(1), maze.centre_json(0, 0)));
    sim.command(move("ann", maze.centre(95), maze.centre(95))).step(2);
    CHECK(get_list<throng_vec3>(throng_world_get_unit_path, sim.world(), 1U).size() <= 256);
    CHECK(distance(sim.run(120)["ann"], Point{maze.centre(95), 0, maze.centre(95)}) < 0.05);
}

TEST_CASE("200 units get through a gate 3 wide") {
    Sim sim(scene(gateway, crowd, fenced));
    run_clear(sim.command(move("crowd", 25, 10)), 40);
    for (const UnitView& unit : sim.units()) {
        CHECK(unit.position.x > 12);
        CHECK(unit.state == "idle");
    }
}

TEST_CASE("a crowd comes to rest at a closed gate, and goes through when it opens") {
    Sim sim(scene(gateway + box(5, -1.5, 6, 1.5, "gate"), crowd, fenced));
    run_clear(sim.command(move("crowd", 25, 0)), 25);
    for (const UnitView& unit : sim.units()) {
        CHECK(distance(unit, Point{4.6, 0, 0}) < 13);
        CHECK(unit.speed < 0.5);
    }
    run_clear(sim.command(R"({"do": "remove_obstacle", "name": "gate"})"), 40);
    for (const UnitView& unit : sim.units()) CHECK(unit.position.x > 12);
}

TEST_CASE("two crowds pass each other in a gate") {
    Sim sim(
        scene(gateway,
              R"({"name": "east", "kind": "minion", "count": 40, "position": [-5, 0, 0], "spread": [8, 0, 8]},
                              {"name": "west", "kind": "minion", "count": 40, "position": [16, 0, 0], "spread": [8, 0, 8]})",
              fenced));
    run_clear(sim.command(move("east", 25, 0)).command(move("west", -15, 0)), 60);
    for (const UnitView& unit : sim.named("east")) CHECK(unit.position.x > 12);
    for (const UnitView& unit : sim.named("west")) CHECK(unit.position.x < 0);
}

TEST_CASE("a tick serves a fixed number of requests, oldest first") {
    Sim sim(scene(box(5, -40, 6, 40), crowd), "tables.world.paths_per_tick=7");
    sim.command(move("crowd", 25, 0)).step(4);
    for (const throng_unit& unit : units_in(sim)) {
        CHECK(get_list<throng_vec3>(throng_world_get_unit_path, sim.world(), unit.id).empty() ==
              (unit.id > 21));
    }
}

TEST_CASE("a unit is put outside an obstacle that is added on top of it") {
    Sim sim(fill(R"({"units": [$1 {"name": "kite", "kind": "boid", "position": [0, 3.5, 0]}]})", ann));
    sim.command(adding(box(-1, -5, 7, 5))).step();
    CHECK(distance(sim["ann"], Point{-1 - sim["ann"].raw.radius, 0, 0}) < 0.01);
    CHECK(sim["ann"].jumped);
    CHECK(sim["kite"].position.y >= 4);
}

TEST_CASE("a unit goes round a wall that is built across its way") {
    Sim sim(scene(box(10, -6, 11, 3), ann));
    run_clear(sim.command(move("ann", 20, 0)), 1);
    run_clear(sim.command(adding(box(8, 2, 11, 12, "new"))), 9);
    CHECK(distance(sim["ann"], Point{20, 0, 0}) < 0.05);
}

TEST_CASE("removing an obstacle that is not there is rejected") {
    Sim sim(scene(box(5, 0, 6, 1, "gate") + box(7, 0, 8, 1, "gate") + box(9, 0, 10, 1), ann));
    const std::string_view removal = R"({"do": "remove_obstacle", "name": "gate"})";
    sim.command(adding(box(3, 0, 4, 1, "gate"))).command(removal).command(removal).step();
    CHECK(obstacles_in(sim).size() == 1);
    REQUIRE(sim.events("rejected").size() == 1);
    CHECK(sim.events("rejected")[0].detail == "no_such_obstacle");
}

TEST_CASE("knockback and spawns end on a free spot, but place is obeyed") {
    Sim sim(scene(box(5, -40, 5.1, 40) + box(-20, -3, -10, 3),
                  std::string(ann) +
                      R"({"kind": "minion", "count": 30, "position": [-15, 0, 0], "spread": [9, 0, 5]})"));
    CHECK(deepest_overlap(sim) < 0.002);
    run_clear(sim.command(R"({"do": "knockback", "unit": "ann", "by": [300, 0, 0]})"), 1);
    CHECK(sim["ann"].position.x == Approx(5 - sim["ann"].raw.radius));
    sim.command(R"({"do": "place", "unit": "ann", "to": [-15, 2, 1]})").step();
    CHECK(sim["ann"].position == Point{-15, 2, 1});
    CHECK(distance(sim.command(move("ann", 0, 20)).run(9)["ann"], Point{0, 0, 20}) < 0.05);
}

TEST_CASE("a unit takes the ramp, unless max_slope lets it climb the cliff") {
    const std::string hill = R"({"terrain": {"heights": {"origin": [0, 0], "cell": 4, "rows": [
        [0, 0, 6, 6, 6], [0, 0, 6, 6, 6], [0, 1, 4, 6, 6], [0, 2, 4, 6, 6], [0, 2, 4, 6, 6]]}},
        "units": [{"name": "ann", "kind": "hero"}]})";
    for (const bool climbs : {false, true}) {
        Sim sim(hill, climbs ? "tables.world.max_slope=2" : "");
        Point last = sim["ann"].position;
        double steepest = 0;
        for (const UnitView& now : sim.command(move("ann", 14, 0)).track("ann", 12)) {
            const Point at = now.position;
            steepest = std::max(steepest,
                                (at.y - last.y) / std::max(std::hypot(at.x - last.x, at.z - last.z), 0.01));
            last = at;
        }
        CHECK(distance(last, Point{14, 6, 0}) < 0.05);
        CHECK((steepest > 1) == climbs);
    }
}

TEST_CASE("minions pass a waypoint that something stands on") {
    Sim sim(
        R"({"map": "three_lanes", "terrain": {"obstacles": [{"box": {"min": [-55, 0, 35], "max": [-46, 4, 44]}}]},
        "tables": {"waves": {"first": 900}},
        "units": [{"name": "m", "kind": "minion", "team": "blue", "lane": "top", "position": [-50, 0, 28]}]})");
    CHECK(sim.run_until([&] { return sim["m"].position.z > 46; }, 15));
}

TEST_CASE("bot matches finish on the walled map", "[lengthy]") {
    Sim sim(first_built_in("bot_match"), fill("map=walled_lanes\nseed=$1", GENERATE(1, 2, 3)));
    while (sim.winner().empty()) {
        REQUIRE(deepest_overlap(sim.run(10)) < 0.002);
        sim.forget_events();
    }
    CHECK(sim.winner() != "draw");
}

TEST_CASE("the walled map is the same for both teams") {
    const Sim sim(R"({"map": "walled_lanes"})");
    const std::vector<throng_obstacle> obstacles = obstacles_in(sim);
    const auto room_at = [&](float x, float z) {
        double least = 1e9;
        for (const throng_obstacle& obstacle : obstacles)
            least = std::min(least, gap_to(obstacle, {x, 0, z}));
        return least;
    };
    for (int i = 0; i < 67 * 67; ++i) {
        const int row = i / 67;
        const auto x = static_cast<float>(i % 67 * 2 - 66);
        const auto z = static_cast<float>(row * 2 - 66);
        REQUIRE(room_at(x, z) == Approx(room_at(-z, -x)).margin(1e-4));
    }
}

}  // namespace
}  // namespace test
