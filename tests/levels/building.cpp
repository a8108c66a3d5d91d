// What becomes of units and their paths when the level changes.
#include "../../capi/handles.hpp"
#include "levels/scenes.hpp"

namespace test::scenes {
namespace {

TEST_CASE("a unit that is built on leaves by the nearest side") {
    Sim sim(scene("{}", unit("west", "hero", {-0.4, 0, 0}) + unit("east", "hero", {0.4, 0, 3})));
    build(sim, wall(-1, -10, 1, 10));
    sim.step();
    CHECK(distance(sim["west"], Point{-1.4, 0, 0}) < 0.02);
    CHECK(distance(sim["east"], Point{1.4, 0, 3}) < 0.02);
}

TEST_CASE("a unit that is built on finds the only room, in the far corner of the bounds") {
    Sim sim(scene("{}", unit("ann", "hero", {-19, 0, -19}),
                  R"("bounds": {"min": [-20, 0, -20], "max": [20, 10, 20]},)"));
    build(sim, wall(-30, -30, 30, 17));
    build(sim, wall(-30, -30, 17, 30));
    CHECK(is_inside(sim.step()["ann"].position, 17, 17, 20.01, 20.01));
}

TEST_CASE("a unit that is built on beside an old wall does not cross that") {
    const bool of_blocks = GENERATE(false, true);
    CAPTURE(of_blocks);
    const std::string ann = unit("ann", "hero", {0.6, 0, 0});
    Sim sim(of_blocks ? scene(meadow(blocks("solid", {-1, 0, -32}, {1, 8, 64})), ann)
                      : scene(plain(wall(-1, -32, 0, 32)), ann));
    if (of_blocks) {
        set_blocks(sim, "solid", {0, 0, -6}, {6, 8, 12});
    } else {
        build(sim, wall(0, -6, 6, 6));
    }
    sim.step();
    const Point here = sim["ann"].position;
    CHECK(here.x > 0);
    CHECK(here.y == 0);
    CHECK_FALSE(is_inside(here, -0.39, -6.39, 6.39, 6.39));
    CHECK(distance(here, Point{0.6, 0, 0}) < 8);
}

TEST_CASE("a flier that is built on beside an old wall does not cross that") {
    Sim sim(scene(meadow(blocks("solid", {-1, 0, -32}, {1, 30, 64})),
                  unit("bird", "boid", {0.6, 10, 0}, R"("type": "aerial", "stats": {"wander_speed": 0},)")));
    set_blocks(sim, "solid", {0, 4, -6}, {6, 12, 12});
    const Point here = sim.step()["bird"].position;
    CHECK(here.x > 0);
    CHECK((!is_inside(here, 0, -6, 6, 6) || here.y >= 16 || here.y < 4));
}

TEST_CASE("a unit that is built on stays on its own floor") {
    Sim sim(scene(meadow(deck()), unit("up", "hero", {5, 4, 0}) + unit("down", "hero", {5, 0, 0})));
    SECTION("upstairs") {
        set_blocks(sim, "solid", {3, 4, -3}, {4, 6, 6});
        sim.step();
        CHECK(sim["down"].position == Point{5, 0, 0});
    }
    SECTION("downstairs") {
        set_blocks(sim, "solid", {0, 0, -5}, {11, 3, 10});
        sim.step();
        CHECK(sim["up"].position == Point{5, 4, 0});
    }
    CHECK(sim["up"].position.y == 4);
    CHECK(sim["down"].position.y == 0);
    CHECK(distance(sim["up"], Point{5, 4, 0}) + distance(sim["down"], Point{5, 0, 0}) > 2);
}

TEST_CASE("a block that is put at a unit's feet lifts it") {
    Sim sim(scene(meadow(), unit("ann", "hero", {0.5, 0, 0.5})));
    set_blocks(sim, "solid", {0, 0, 0}, {1, 1, 1});
    CHECK(sim.step()["ann"].position == Point{0.5, 1, 0.5});
}

TEST_CASE("a wall that is gone again within the tick moves nobody") {
    Sim sim(scene("{}", unit("ann", "hero", {0, 0, 0})));
    build(sim, wall(-2, -2, 2, 2));
    sim.command(R"({"do": "remove_obstacle", "name": "wall"})");
    CHECK(sim.step()["ann"].position == Point{0, 0, 0});
}

TEST_CASE("a unit whose floor goes falls, and gets clear of what it lands in") {
    const std::string crate = R"({"box": {"min": [4, 0, -1], "max": [6, 2, 1]}},)";
    Sim sim(scene(meadow(deck(), crate), unit("ann", "hero", {4.5, 4, 0})));
    set_blocks(sim, "air", {0, 3, -3}, {11, 1, 6});
    sim.run(2);
    REQUIRE(sim.events("fall").size() == 1);
    CHECK(std::abs(sim.events("fall")[0].amount - 4000) < 10);
    CHECK(distance(sim["ann"], Point{3.6, 0, 0}) < 0.02);
}

TEST_CASE("a unit in a shaft that is too narrow for it does not escape into a cave") {
    Sim sim(scene(meadow(blocks("air", {2, -8, -4}, {8, 3, 8})),
                  unit("ann", "hero", {0.5, 0, 0.5}, R"("stats": {"radius": 0.7},)")));
    set_blocks(sim, "air", {0, -8, 0}, {1, 8, 1});
    CHECK(sim.run(2)["ann"].position == Point{0.5, -8, 0.5});
}

TEST_CASE("a walker goes round a wall that is built across its path, and through when that is gone") {
    Sim sim(scene(plain(wall(-16, -1, -15, 30, "old")), unit("ann", "hero", {-20, 0, 0})));
    send(sim, "ann", {20, 0, 0});
    sim.run(2);
    build(sim, wall(5, -30, 6, 40));
    sim.run(1);
    CHECK(sim["ann"].heading.z < -0.7);
    sim.command(R"({"do": "remove_obstacle", "name": "wall"})");
    const double straight = distance(sim["ann"], Point{20, 0, 0});
    CHECK(length_walked(sim, "ann", 10) < straight + 1);
    CHECK(distance(sim["ann"], Point{20, 0, 0}) < 0.02);
}

TEST_CASE("a walker with no way sets off again when one opens, however far off") {
    const auto is_there_after = [](Sim& sim, Point goal, const std::function<void()>& open) {
        send(sim, "ann", goal);
        REQUIRE(distance(sim.run(8)["ann"], goal) > 2);
        open();
        return distance(sim.run(25)["ann"], goal) < 0.05;
    };
    const std::string ann = unit("ann", "hero", {0, 0, 0});
    SECTION("a door") {
        Sim sim(scene(plain(pen(-20, -3, 3, 3)), ann));
        CHECK(is_there_after(sim, {8, 0, 0},
                             [&] { sim.command(R"({"do": "remove_obstacle", "name": "door"})"); }));
    }
    SECTION("a link") {
        Sim sim(scene(plain(pen(-20, -3, 3, 3)), ann));
        CHECK(is_there_after(sim, {8, 0, 0}, [&] {
            sim.command(R"({"do": "add_link", "from": [-18, 0, 0], "to": [-18, 0, 6], "seconds": 1})");
        }));
    }
    SECTION("a hole in a meadow") {
        Sim sim(scene(meadow(blocks("air", {-20, -3, -2}, {30, 2, 4})), ann));
        CHECK(is_there_after(sim, {8, -3, 0}, [&] { set_blocks(sim, "air", {-18, -1, -1}, {2, 1, 2}); }));
    }
}

TEST_CASE("a walker takes a new link that is a short cut, and does not make for one that has gone") {
    Sim sim(scene(plain(wall(0, -30, 1, 30)), unit("ann", "hero", {-15, 0, 0})));
    send(sim, "ann", {15, 0, 0});
    sim.run(0.5);
    sim.command(R"({"do": "add_link", "name": "over", "from": [-1, 0, 0], "to": [2, 0, 0], "seconds": 1})");
    sim.run(0.5);
    CHECK(sim["ann"].heading.x > 0.9);
    SECTION("it stays") { CHECK(distance(sim.run(8)["ann"], Point{15, 0, 0}) < 0.02); }
    SECTION("it goes") {
        sim.command(R"({"do": "remove_link", "name": "over"})");
        CHECK(std::abs(sim.run(0.2)["ann"].heading.z) > 0.8);
    }
}

TEST_CASE("a cart that moves through a wood has only the paths that it crosses asked for again") {
    std::string trees;
    for (int x = -20; x <= 20; x += 5) {
        for (int z = -20; z <= 20; z += 5) trees += wall(x - 0.5, z - 0.5, x + 0.5, z + 0.5, "tree");
    }
    // Bob has no way into the pen.
    Sim sim(scene(plain(trees + pen(30, 8, 34, 12)),
                  unit("ann", "hero", {-23, 0, 15}) + unit("bob", "hero", {-23, 0, 10})));
    send(sim, "ann", {23, 0, 20});
    send(sim, "bob", {32, 0, 10});
    const auto requests = [&] { return sim.world()->world.path_requests.size(); };
    sim.step();
    REQUIRE(requests() == 2);
    for (int tick = 0; tick < 100; ++tick) {
        if (tick != 0) sim.command(R"({"do": "remove_obstacle", "name": "cart"})");
        build(sim, wall(tick * 0.1 - 10, -8, tick * 0.1 - 8, -7, "cart"));
        sim.step();
        REQUIRE(requests() == 0);
    }
    build(sim, wall(17, 14, 18, 26, "cart"));
    sim.step();
    CHECK(requests() == 1);
}

TEST_CASE("a cart that bears down on a walker does not hold it") {
    Sim sim(scene(plain(wall(50, 50, 51, 51)), unit("ann", "hero", {0, 0, 0})));
    send(sim, "ann", {15, 0, 0});
    for (int tick = 0; tick < 240; ++tick) {
        if (tick != 0) sim.command(R"({"do": "remove_obstacle", "name": "cart"})");
        build(sim, wall(0.5 - tick * 0.05, -2, 3.5 - tick * 0.05, 2, "cart"));
        sim.step();
    }
    CHECK(distance(sim["ann"], Point{15, 0, 0}) < 0.02);
}

}  // namespace
}  // namespace test::scenes
