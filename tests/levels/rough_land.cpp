// Pets and birds on land as a voxel game makes it: steep, cramped, and loaded a chunk at a time.
#include "levels/scenes.hpp"

namespace test::scenes {
namespace {

std::string pet(std::string_view name, Point position, std::string_view keys = "") {
    return unit(name, "wolf", position, fill(R"($1 "type": "normal", "owner": "owner",)", keys));
}

TEST_CASE("a pet on a steep slope comes near on y too") {
    // Each block is 1 higher than those beside it towards the origin, so the diagonal rises 2 in 1.4.
    std::string slope;
    for (int x = 0; x < 10; ++x) {
        for (int z = 0; z < 10; ++z) slope += blocks("solid", {1.0 * x, 0, 1.0 * z}, {1, 1.0 + x + z, 1});
    }
    const Point low{0.95, 1, 0.95};
    const Point high{9.05, 19, 9.05};
    const auto [owner, start] = GENERATE_COPY(
        std::pair(low, high), std::pair(high, low),
        std::pair(low, Point{2.05, 5, 2.05}));  // the last is too near to set off on level ground
    Sim sim(scene(meadow(slope), statue("owner", owner) + pet("rex", start)));
    sim.run(8);
    CHECK(sim["rex"].state == "idle");
    CHECK(std::abs(sim["rex"].position.y - sim["owner"].position.y) <= 2);  // its follow_stop
}

TEST_CASE("a pet that stands in a passage goes on when another comes up behind it") {
    const std::string passage =
        blocks("solid", {0, 0, -1}, {20, 3, 3}) + blocks("air", {0, 0, 0}, {20, 2, 1});
    // Only the second is past the 10 at which a wolf sets off.
    Sim sim(scene(meadow(passage),
                  statue("owner", {-1, 0, 0.5}) + pet("first", {8, 0, 0.5}) + pet("second", {12, 0, 0.5})));
    sim.run(4, [&] { REQUIRE(sim["first"].position.x < sim["second"].position.x); });
    CHECK(distance(sim["first"], sim["owner"].position) <= 2);
    CHECK(distance(sim["second"], sim["owner"].position) <= 5);
}

TEST_CASE("a pet does not go round another by falling off the stairs") {
    // They rise along a wall to a hole in the upper floor, and their other side is open.
    const std::string house = blocks("solid", {-4, 0, 1}, {10, 7, 1}) +
                              blocks("solid", {-4, 3, -6}, {10, 1, 6}) +
                              blocks("solid", {-4, 3, 0}, {4, 1, 1}) + blocks("solid", {0, 0, 0}, {1, 3, 1}) +
                              blocks("solid", {1, 0, 0}, {1, 2, 1}) + blocks("solid", {2, 0, 0}, {1, 1, 1});
    const Point head{GENERATE(0.35, 0.5, 0.62, 0.8), 4, GENERATE(-0.12, 0.1, 0.4)};
    const Point owner{3.5, 4, GENERATE(-4.5, -3.0)};
    const bool sits = GENERATE(false, true);
    CAPTURE(head, owner, sits);
    Sim sim(scene(meadow(house),
                  statue("owner", owner) + pet("rex", {4, 0, -2}, R"("stats": {"radius": 0.38},)") +
                      pet("other", head, R"("stats": {"radius": 0.43},)"),
                  R"("tick_rate": 20,)"));
    if (sits) sim.command(R"({"do": "sit", "unit": "other"})");
    sim.run(8);
    CHECK(sim.events("fall").empty());
    CHECK((sits || sim["rex"].position.y >= 3));  // the top step is at heel
}

TEST_CASE("land that comes and goes beside a unit does not move it") {
    const std::string stander = GENERATE(
        unit("it", "wolf", {-0.05, 0, 0.5}, R"("type": "normal", "owner": "owner",)"),
        unit("it", "hero", {-0.05, 0, 0.5}), unit("it", "hero", {-0.05, 5, 0.5}, R"("type": "angel",)"));
    CAPTURE(stander);
    Sim sim(scene(meadow(), statue("owner", {-3, 0, 0.5}) + stander,
                  R"("tables": {"heroes": {"angel": {"extends": "hero", "moves": "fly"}}},)"));
    const Point place = sim.step()["it"].position;
    const auto unload = [&](int x) {
        sim.command(fill(R"({"do": "unload_blocks", "min": [$1, -16, -32], "size": [32, 48, 64]})", x));
    };
    unload(0);
    CHECK(sim.run(1)["it"].position == place);
    unload(-32);
    REQUIRE(sim.step()["it"].state == "asleep");
    set_blocks(sim, "air", {-32, 0, -32}, {32, 32, 64});
    set_blocks(sim, "solid", {-32, -16, -32}, {32, 16, 64});
    CHECK(sim.run(1)["it"].state == "idle");
    CHECK(sim["it"].position == place);

    // What is really built there still puts it out.
    set_blocks(sim, "solid", {0, -16, -32}, {32, 48, 64});
    CHECK(sim.step()["it"].position.x < -0.2);
}

TEST_CASE("a bird in a gap between leaves does not flutter to and fro") {
    const Point gap = GENERATE(Point{1, 1, 1}, Point{2, 1, 1}, Point{2, 2, 2}, Point{3, 1, 2});
    const int tick_rate = GENERATE(20, 60);
    CAPTURE(gap, tick_rate);
    const std::string tree = blocks("solid", {-1, 4, -1}, {5, 4, 5}) + blocks("air", {0, 5, 0}, gap);
    Sim sim(scene(meadow(tree), unit("bird", "boid", {0.5, 5.3, 0.5}, R"("type": "finch",)"),
                  fill(R"("tick_rate": $1, "tables": {"flocks": {
                      "finch": {"extends": "murmuration", "radius": 0.2, "height": 0.3}}},)",
                       tick_rate)));
    int reversals = 0;
    Point last = sim["bird"].velocity;
    for (const UnitView& bird : sim.track("bird", 10)) {
        const Point now = bird.velocity;
        const double along = now.x * last.x + now.y * last.y + now.z * last.z;
        if (std::min(length(now), length(last)) > 0.5 && along < -0.5 * length(now) * length(last))
            ++reversals;
        last = now;
    }
    CHECK(reversals < 25);  // half the rate that the watcher calls a tremble
}

}  // namespace
}  // namespace test::scenes
