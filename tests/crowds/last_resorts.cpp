// What ends a jam, a wedge or a shudder that nothing else has.
#include <numbers>

#include "crowds/film.hpp"

namespace test {
namespace {

using namespace scenes;

bool has_arrived(Sim& sim, const char* name) { return !sim.events("arrive", name).empty(); }

TEST_CASE("bodies that are penned in too small a space come to rest, and spread when they can") {
    const int count = GENERATE(18, 30);
    const int rate = GENERATE(20, 30);
    CAPTURE(count, rate);
    Sim sim(scene(plain(pen(-1.5, -1.5, 1.5, 1.5)), band("m", "blue", {}, count, 2.2),
                  fill(R"("tick_rate": $1,)", rate)));
    sim.run(10).run(2, [&] {
        for (const throng_unit& unit : bodies_of(sim)) REQUIRE(speed_of(unit) < 0.05);
    });
    sim.command(R"({"do": "remove_obstacle", "name": "door"})").run(10);
    CHECK(film_of(sim, 0.5).overlap < 0.15);
}

TEST_CASE("one that came to rest in a jam sets off at full speed, long after the jam has gone") {
    for (const throng_id kept : {8U, 15U, 22U}) {
        CAPTURE(kept);
        Sim sim(scene(plain(pen(-1.5, -1.5, 1.5, 1.5)), band("m", "blue", {}, 30, 2.2)));
        for (const throng_unit& unit : bodies_of(sim.run(10))) {
            if (unit.id != kept) sim.command(fill(R"({"do": "remove", "unit": $1})", unit.id));
        }
        sim.command(R"({"do": "remove_obstacle", "name": "door"})").run(4);
        const Point here = sim[kept].position;
        spawn(sim, harmless("foe", "red", {here.x > 0 ? here.x - 2 : here.x + 2, 0, here.z}));
        CHECK(speed_of(sim.step(2)[kept].raw) == Approx(3.5));
    }
}

TEST_CASE("a row that is jammed along a wall buckles") {
    std::string units;
    for (int place = 0; place < 6; ++place)
        units += harmless(fill("h$1", place), "blue", {1.1, 0, 0.44 * place - 1.1});
    Sim sim(scene(plain(pen(-1.5, -1.5, 1.5, 1.5)), units));
    CHECK(film_of(sim.run(3), 0.5).overlap < 0.15);
}

TEST_CASE("a file of holders gives way, to the last, for one that is crushed against an enemy") {
    std::string units = harmless("foe", "red", {});
    for (int place = 0; place < 5; ++place)
        units += harmless(fill("h$1", place), "blue", {0.4 + 0.8 * place, 0, 0});
    Sim sim(scene(plain(gap(-9, 9, 0.81) + wall(-2, -1, -0.4, 1)), units));
    for (int place = 0; place < 5; ++place) hold(sim, fill("h$1", place));
    CHECK(film_of(sim.run(5), 0.5).enemy_overlap < 0.15);
}

TEST_CASE("a chaser that is turned to and fro stands, and one that its host turns does not") {
    Sim sim(scene(
        "{}", unit("zed", "monster", {}) + statue("bait", {6, 0, 0}) + harmless("ann", "blue", {0, 0, 60})));
    double side = 1;
    const auto tease = [&] {
        side = -side;
        sim.command(fill(R"({"do": "place", "unit": "bait", "to": [$1, 0, 0]})", 6 * side));
        send(sim, "ann", {9 * side, 0, 60});
    };
    sim.run(1, tease);
    int brisk_ticks = 0;
    sim.run(3, [&] {
        tease();
        brisk_ticks += std::abs(sim["zed"].velocity.x) > 0.6 ? 1 : 0;
        CHECK(std::abs(sim["ann"].velocity.x) == Approx(4.5));
    });
    CHECK(brisk_ticks == 0);
    // It has got over that in 1.5 s.
    CHECK(std::abs(sim.run(1.6)["zed"].velocity.x) == Approx(2.3));
}

TEST_CASE("a walker gets out from between a corner and an enemy, at any angle") {
    // The corner is at the origin, and the walker touches it and the enemy.
    const double corner = GENERATE(5, 30, 60, 85) * std::numbers::pi / 180;
    const double opening = GENERATE(2, 6, 12, 22, 40) * std::numbers::pi / 180;
    CAPTURE(corner, opening);
    const Point start{0.4 * std::cos(corner), 0, -0.4 * std::sin(corner)};
    const Point foe{start.x + 0.8 * std::cos(corner + opening), 0,
                    start.z - 0.8 * std::sin(corner + opening)};
    Sim sim(scene(plain(wall(-6, 0, 0, 30)), harmless("ann", "blue", start) + harmless("foe", "red", foe)));
    send(sim, "ann", {-8, 0, -0.4});
    CHECK(sim.run_until([&] { return has_arrived(sim, "ann"); }, 5));
}

TEST_CASE("a walker finds a way that only just clears an enemy, wherever it has stopped") {
    // The straight way ends in a pocket, and the only other is 0.1 wider than the walker.
    const double shift = GENERATE(0, 0.04, 0.08, 0.12, 0.16);
    CAPTURE(shift);
    const double side = 2 + shift;
    std::string units = harmless("ann", "blue", {-3, 0, 0});
    for (int place = 0; place < 3; ++place)
        units += harmless(fill("foe$1", place), "red", {0, 0, side - 1.3 - 0.9 * place});
    Sim sim(scene(plain(wall(-20, side, 20, 9) + wall(-20, -9, 20, -1.6)), units));
    send(sim, "ann", {6, 0, 0});
    CHECK(sim.run_until([&] { return has_arrived(sim, "ann"); }, 6));
}

TEST_CASE("large enemies on a slope are as solid as on the plain") {
    const std::string terrain = GENERATE(
        R"({"heights": {"origin": [0, -50], "cell": 100, "rows": [[0, 90], [0, 90]]}})",
        R"({"mesh": {"vertices": [[0, 0, -9], [40, 36, -9], [40, 36, 9], [0, 0, 9]], "polygons": [[0, 1, 2, 3]]}})");
    const double from = GENERATE(10, 30);
    CAPTURE(terrain, from);
    Sim sim(scene(terrain, harmless("ann", "blue", {from, 0.9 * from, 0}, R"("radius": 1,)") +
                               harmless("foe", "red", {20, 18, 0}, R"("radius": 2,)")));
    send(sim, "ann", {20, 18, 0});
    sim.run(4, [&] { REQUIRE(overlap_of(bodies_of(sim)[0], bodies_of(sim)[1]) < 0.01); });
    CHECK(overlap_of(bodies_of(sim)[0], bodies_of(sim)[1]) > -0.1);
}

TEST_CASE("large bodies on two floors pass one over the other") {
    const std::string floors = R"({"mesh": {"vertices": [[-9, 0, -9], [9, 0, -9], [9, 0, 9], [-9, 0, 9],
        [-9, 2.5, -9], [9, 2.5, -9], [9, 2.5, 9], [-9, 2.5, 9]], "polygons": [[0, 1, 2, 3], [4, 5, 6, 7]]}})";
    Sim sim(scene(floors, harmless("ann", "blue", {-6, 0, 0}, R"("radius": 1,)") +
                              harmless("foe", "red", {0, 2.5, 0}, R"("radius": 2,)")));
    send(sim, "ann", {6, 0, 0});
    sim.run(12 / 4.5 + 0.2, [&] { REQUIRE(sim["ann"].position.z == 0); });
    CHECK(has_arrived(sim, "ann"));
}

}  // namespace
}  // namespace test
