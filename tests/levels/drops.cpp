// Ways that must go off an edge, for bodies of every width.
#include "levels/scenes.hpp"

namespace test::scenes {
namespace {

bool arrives(std::string_view terrain, double radius, Point start, Point goal) {
    Sim sim(scene(terrain, unit("ann", "hero", start, fill(R"("stats": {"radius": $1},)", radius))));
    send(sim, "ann", goal);
    return sim.run_until([&] { return distance(sim["ann"], goal) < 0.1; }, 15);
}

// Land from -14 to 14, with nothing on it but the volumes.
std::string islet(std::string_view volumes, std::string_view obstacles = "") {
    return fill(R"({"blocks": [$1 $2 $3], "obstacles": [$4]})", blocks("air", {-14, 0, -14}, {28, 12, 28}),
                blocks("solid", {-14, -1, -14}, {28, 1, 28}), volumes, obstacles);
}

TEST_CASE("a wide body turns off a walkway where the one drop that it will take begins") {
    const double radius = GENERATE(0.55, 0.7, 0.95);
    const double x = GENERATE(-6, -3);
    CAPTURE(radius, x);
    // The walkway is 2 wide and 4 high. Its last 2 are a step lower, and end at a wall.
    const std::string walkway = blocks("solid", {x + 2, 0, 2}, {12, 4, 2}) +
                                blocks("solid", {x, 0, 2}, {2, 3, 2}) +
                                blocks("solid", {x - 2, 0, 2}, {2, 9, 2});
    CHECK(arrives(islet(walkway), radius, {x + 12, 4, 3}, {-12, 0, -4}));
}

// Paths are worked out in squares, whose sides lie at 0.5. Two walls keep the way from being one straight
// line.
TEST_CASE("a body drops off a long cliff wherever that lies") {
    const double radius = GENERATE(0.4, 0.7, 1.6);
    const double way = GENERATE(-1, 1);
    const std::string walls = wall(-7, -14, -6, 6, "west") + wall(7, -14, 8, 6, "east");
    const Point start{-11 * way, 2, 3};
    const Point goal{11 * way, 0, 3};
    for (const double edge : {-1, 0, 1, 2}) {
        CAPTURE(radius, way, edge);
        const std::string top = blocks("solid", {way > 0 ? -14 : edge, 0, -14}, {14 + way * edge, 2, 28});
        CHECK(arrives(islet(top, walls), radius, start, goal));
    }
    for (const double edge : {0.3, 0.5, 0.7}) {
        CAPTURE(radius, way, edge);
        const std::string mesh = fill(
            R"({"mesh": {"vertices": [[$1, 2, 1], [$2, 2, 1], [$2, 2, 14], [$1, 2, 14],
                                      [$3, 0, 1], [$2, 0, 1], [$2, 0, 14], [$3, 0, 14]],
                         "polygons": [[0, 1, 2, 3], [4, 5, 6, 7]]}, "obstacles": [$4]})",
            -14 * way, edge, 14 * way, walls);
        CHECK(arrives(mesh, radius, start, goal));
    }
}

TEST_CASE("a wide body drops off the end of a mesh's corridor that it only just fits") {
    const double radius = GENERATE(0.55, 0.85, 0.95);
    const double x = GENERATE(2, 4, 5.3);
    CAPTURE(radius, x);
    // The corridor is 2 wide and 2 high, and ends over a yard.
    const std::string mesh = fill(
        R"({"mesh": {"vertices": [[$1, 2, 2], [$2, 2, 2], [$2, 2, 6], [$1, 2, 6], [1, 0, 6], [15, 0, 6], [15, 0, 12], [1, 0, 12]],
                     "polygons": [[0, 1, 2, 3], [4, 5, 6, 7]]}})",
        x, x + 2.01);
    CHECK(arrives(mesh, radius, {x + 1, 2, 3}, {13, 0, 8}));
}

TEST_CASE("a wide body walks along a ledge that is narrower than it is") {
    // The ledge is 1 wide and 2 high, along a wall. Beside it is a trench as narrow, so there is no way
    // below.
    const std::string ledge = blocks("solid", {-14, 0, -14}, {28, 9, 28}) +
                              blocks("air", {-6, 2, 0}, {4, 7, 4}) + blocks("air", {4, 2, -2}, {4, 7, 4}) +
                              blocks("air", {-2, 2, 0}, {6, 7, 2}) + blocks("air", {-2, 0, 1}, {6, 2, 1});
    CHECK(arrives(islet(ledge), 0.6, {-5, 2, 3}, {7, 2, -1}));
}

}  // namespace
}  // namespace test::scenes
