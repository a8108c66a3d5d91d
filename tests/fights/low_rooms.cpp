// A body that is too large for its room is never put on the roof, or across a wall.
#include "fights/arena.hpp"

namespace test::scenes {
namespace {

constexpr std::string_view giant = R"("team": "red", "stats": {"height": 2.5},)";

// Each is 2 high and shut, and reaches 3 from the origin.
std::vector<std::string> shut_rooms() {
    return {meadow(blocks("solid", {-4, 0, -4}, {8, 3, 8}) + blocks("air", {-3, 0, -3}, {6, 2, 6})),
            plain(ring(0, 0, 3, 3) + R"({"box": {"min": [-3, 2, -3], "max": [3, 3, 3]}},)"),
            R"({"mesh": {"vertices": [[-3, 0, -3], [3, 0, -3], [3, 0, 3], [-3, 0, 3],
                                      [-9, 2, -9], [9, 2, -9], [9, 2, 9], [-9, 2, 9]],
                         "polygons": [[0, 1, 2, 3], [4, 5, 6, 7]]}})"};
}

bool is_in_room(const UnitView& one) { return one.position.y < 2 && is_inside(one.position, -3, -3, 3, 3); }

}  // namespace

TEST_CASE("a body that is too tall for a shut room stays in it, whatever moves it") {
    const std::string terrain = GENERATE(from_range(shut_rooms()));
    const std::string units =
        GENERATE(unit("a", "hero", {}, giant),
                 unit("a", "hero", {}, R"("count": 4, "spread": [4, 0, 4],)" + std::string(giant)),
                 unit("a", "hero", {}, R"("team": "red",)"), unit("a", "monster", {}, R"("type": "roc",)"));
    CAPTURE(terrain, units);
    Sim sim(scene(terrain, units, R"("tables": {"monsters": {
        "roc": {"extends": "zombie", "moves": "fly", "height": 2.5}}},)"));
    // A flier may leave a mesh by its open sides.
    if (sim.named("a").front().kind == "monster" && terrain == shut_rooms().back()) return;
    CHECK(holds_for_all(sim.named("a"), is_in_room));
    sim.command(R"({"do": "set_stats", "unit": "a", "stats": {"height": 2.5}})");
    spawn(sim, unit("friend", "hero", {0.2, 0, 0}, R"("team": "red",)"));
    CHECK(holds_for_all(sim.run(0.5).named("a"), is_in_room));
    send(sim, "a", {8, 0, 0});
    CHECK(holds_for_all(sim.run(0.5).named("a"), is_in_room));
    sim.command(R"({"do": "knockback", "unit": "a", "by": [5, 0, 0]})");
    CHECK(holds_for_all(sim.run(0.5).named("a"), is_in_room));
}

TEST_CASE("a body that is too wide for a shut room is not born on its roof") {
    Sim sim(scene(shut_rooms().front(), unit("a", "hero", {}, R"("stats": {"radius": 3.5},)")));
    CHECK(is_in_room(sim["a"]));
}

TEST_CASE("under a low roof a walker is born at the nearest edge, and a tower where it is put") {
    const std::string terrain = meadow(blocks("solid", {-10, 2, -10}, {15, 1, 20}));
    Sim sim(scene(terrain, unit("a", "hero", {}, giant) + unit("tower", "tower", {-5, 0, 0}, giant)));
    sim.run(0.5);
    CHECK(sim["tower"].position == Point{-5, 0, 0});
    CHECK(sim["a"].position.y == 0);
    CHECK(sim["a"].position.x > 5);
    CHECK(distance(sim["a"], Point{5, 0, 0}) < 1.5);
}

}  // namespace test::scenes
