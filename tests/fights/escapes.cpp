// Fleeing, retreating and wandering in behaviour 2, and staying on one's own side of a wall.
#include "fights/arena.hpp"
#include "support/saving.hpp"

namespace test::scenes {
namespace {

// A wolf "w" that flees from "foe". Its owner stands beside it.
Sim frightened(std::string_view terrain, Point foe, std::string_view keys = "") {
    Sim sim(scene(terrain,
                  statue("owner", {0, 0, -1.2}) +
                      unit("w", "wolf", {}, R"("type": "pacifist", "owner": "owner",)") +
                      zombie("foe", foe, R"("damage": 0)"),
                  keys));
    sim.command(R"({"do": "damage", "unit": "w", "source": "foe", "amount": 30})");
    return sim;
}

// Its door is behind the foe, and a screen stands outside that.
const std::string room = wall(-9, 5, 3, 6) + wall(-9, -6, 3, -5) + wall(2, -6, 3, 6) + wall(-9, -6, -8, 2) +
                         wall(-9, 3.5, -8, 6) + wall(-12, 0, -11, 8);

TEST_CASE("a wolf flees out of a corner, a dead end and a room, and then keeps still") {
    const auto [terrain, keys] = GENERATE(table<std::string, std::string>(
        {{plain(wall(-30, 1, 2, 2) + wall(1, -30, 2, 2)), ""},
         {plain(wall(-12, 2, 3, 3) + wall(-12, -3, 3, -2) + wall(2, -3, 3, 3)), R"("tick_rate": 10,)"},
         {plain(room), ""},
         {meadow(blocks("solid", {-9, 0, -6}, {12, 3, 12}) + blocks("air", {-8, 0, -5}, {10, 3, 10}) +
                 blocks("air", {-9, 0, 3}, {1, 2, 1})),
          ""},
         {"{}", R"("bounds": {"min": [-40, 0, -40], "max": [1, 9, 1]},)"}}));
    CAPTURE(terrain);
    Sim sim = frightened(terrain, {-2, 0, -0.5}, keys);
    Sim copy = loaded(saved(sim.run(1)));
    CHECK(turns_about(sim.track("w", 11)) <= 3);
    CHECK(distance(sim["w"], sim["foe"]) >= 16);
    CHECK(copy.run(11).hash() == sim.hash());
    CHECK(length_walked(sim, "w", 2) == 0);
}

TEST_CASE("a wolf that is shut in waits in a far corner, and leaves when a door opens") {
    Sim sim = frightened(plain(room + wall(-9, 2, -8, 3.5, "door")), {-6, 0, 0});
    // The corners at the greatest x are 8.9 from the foe.
    CHECK(distance(sim.run(4)["w"], sim["foe"]) > 7.9);
    CHECK(length_walked(sim, "w", 3) == 0);
    sim.command(R"({"do": "remove_obstacle", "name": "door"})");
    CHECK(distance(sim.run(12)["w"], sim["foe"]) >= 16);
}

TEST_CASE("a bird that wanders in a small room neither stops nor trembles") {
    const double reach = GENERATE(2.5, 8.0);
    const std::string roof = R"({"box": {"min": [-9, 4, -9], "max": [9, 5, 9]}},)";
    Sim sim(scene(plain(ring(0, 0, reach, 4) + roof), unit("b", "boid", {0, 1, 0}, R"("type": "aerial",)")));
    for (int spell = 0; spell < 6; ++spell) {
        const std::vector<UnitView> track = sim.track("b", 5);
        CHECK(turns_about(track) <= 5);
        CHECK_FALSE(
            holds_for_all(track, [&](const UnitView& now) { return distance(now, track[0]) < reach / 2; }));
    }
}

TEST_CASE("a bird in a cage takes a second at least to cross it") {
    const double reach = GENERATE(0.6, 0.75, 1.0, 1.5);
    const std::string roof = R"({"box": {"min": [-9, 4, -9], "max": [9, 5, 9]}},)";
    Sim sim(scene(plain(ring(0, 0, reach, 4) + roof), unit("b", "boid", {0, 1, 0}, R"("type": "aerial",)")));
    CAPTURE(reach);
    CHECK(turns_about(sim.track("b", 10)) <= 2);
    const double flown = length_walked(sim, "b", 10);
    CHECK(flown > 2 * reach);
    CHECK(flown < 10 * 2 * reach);
}

std::string bot(Point position, std::string_view stats = "") {
    return unit("a", "hero", position,
                fill(R"("team": "blue", "control": "bot", "lane": "mid", "stats": {$1},)", stats));
}
const std::string one_lane = lane("[-25, 0, 0], [25, 0, 0]");
constexpr std::string_view wound = R"({"do": "damage", "unit": "a", "amount": 1700, "damage_type": "true"})";

TEST_CASE("a bot retreats at its next thought, whatever its windup") {
    const std::string stats =
        fill(R"("attack_speed": $1, "windup": $2, "damage": 1)", GENERATE(0.25, 1.25, 2.5), GENERATE(0.5, 4));
    Sim sim(scene("{}", bot({}, stats) + unit("v", "hero", {3, 0, 0}, R"("team": "red",)"), one_lane));
    CHECK_FALSE(sim.run(4.5).events("damage", "v").empty());
    CHECK(sim.command(wound).run(0.5)["a"].state == "move");
}

TEST_CASE("a bot goes home round the range of enemy towers") {
    const auto tower = [](Point place) { return red(at(place), "tower", "outer", place); };
    const auto [terrain, towers] = GENERATE_COPY(table<std::string, std::string>(
        {{"{}", tower({6, 0, 4})},
         {"{}", tower({8, 0, 0}) + tower({6, 0, 12}) + tower({4, 0, -13})},
         {"{}", red("t", "tower", "outer", {2, 0, 4}, R"("stats": {"attack_range": 16},)")},
         {plain(wall(-5, 8, 16, 40)), tower({8, 0, 1})}}));
    const bool is_wounded = GENERATE(true, false);
    CAPTURE(terrain, towers, is_wounded);
    Sim sim(scene(terrain, bot({22, 0, 0}) + towers, one_lane));
    if (is_wounded) sim.command(wound);
    CHECK(sim.run_until([&] { return sim["a"].position.x < -20; }, 25));
    CHECK(sim.events("attack").empty());
}

TEST_CASE("a bot goes home by the longer way round a wall, if a tower covers the shorter") {
    // The tower stands in a gate that begins 12 from the bot's line. On the other side, the wall ends at 20.
    const double side = GENERATE(1, -1);
    const std::string tick_rate = GENERATE("10", "30");
    const double low = side > 0 ? -20 : -12;
    const double beyond = side > 0 ? 19 : -32;
    const std::string terrain = GENERATE_COPY(
        plain(wall(0, low, 1, low + 32) + wall(0, beyond, 1, beyond + 13)),
        meadow(blocks("solid", {0, 0, low}, {1, 4, 32}) + blocks("solid", {0, 0, beyond}, {1, 4, 13})));
    CAPTURE(terrain, tick_rate);
    Sim sim(scene(terrain, bot({20, 0, 0}) + red("t", "tower", "outer", {0.5, 0, 16 * side}),
                  fill(R"("tick_rate": $1,
                          "tables": {"waves": {"stages": []}},
                          "map": {"lanes": [{"name": "mid", "waypoints": [[-25, 0, 0], [25, 0, 0]]}], "bases": {
                              "blue": {"position": [-26, 0, 0], "crystal": {"position": [-30, 0, 0]}},
                              "red": {"position": [28, 0, 28], "crystal": {"position": [30, 0, 30]}}}},)",
                       tick_rate)));
    Sim copy = loaded(saved(sim.command(wound).run(2)));
    CHECK(copy.run(2).hash() == sim.run(2).hash());
    CHECK(sim.run_until([&] { return sim["a"].position.x < -20; }, 25));
    CHECK(sim.events("attack").empty());
}

TEST_CASE("a walker that is built on leaves by its own passage, round any corner") {
    // The passage runs along x and turns along z. Outside it, open ground is 1.5 away.
    const std::string passage = wall(-2, -1.5, 7.5, -1) + wall(-2, -1, -1.5, 1) + wall(-2, 1, 5, 1.5) +
                                wall(4.5, 1.5, 5, 9) + wall(7, -1, 7.5, 9) + wall(4.5, 9, 7.5, 9.5);
    Sim sim(scene(plain(passage), zombie("a", {})));
    build(sim, slab(5, -1, 7, 5, 4));
    build(sim, slab(-1.5, -1, 5, 1, 4));
    CHECK(is_inside(sim.run(1)["a"].position, 5, 5, 7, 9));
}

TEST_CASE("one whose whole room is built on is walled in, and stays until that is gone") {
    const std::string kind = GENERATE("walls", "low walls", "island", "blocks");
    const bool flies = kind == "blocks" && GENERATE(false, true);
    CAPTURE(kind, flies);
    const std::string island = R"({"mesh": {"vertices": [[-2, 0, -2], [2, 0, -2], [2, 0, 2], [-2, 0, 2],
        [3, 0, -9], [20, 0, -9], [20, 0, 9], [3, 0, 9]], "polygons": [[0, 1, 2, 3], [4, 5, 6, 7]]}})";
    const std::string cell =
        meadow(blocks("solid", {-3, 0, -3}, {6, 4, 6}) + blocks("air", {-2, 0, -2}, {4, 3, 4}));
    const std::string terrain =
        kind == "blocks" ? cell
                         : (kind == "island" ? island : plain(ring(0, 0, 2, kind == "walls" ? 9 : 0.5)));
    const Point start{1, flies ? 0.5 : 0, 0};
    Sim sim(scene(terrain, unit("a", "monster", start, flies ? R"("type": "bat",)" : ""), other_gaits));
    if (kind == "blocks") {
        set_blocks(sim, "solid", {-2, 0, -2}, {4, 3, 4});
    } else {
        build(sim, wall(-2, -2, 2, 2, "crate"));
    }
    send(sim.step(), "a", {9, 0, 0});
    sim.command(R"({"do": "knockback", "unit": "a", "by": [9, 0, 0]})").run(1);
    sim = loaded(saved(sim));
    CHECK(sim.run(1)["a"].position == start);

    if (kind == "blocks") {
        set_blocks(sim, "air", {-2, 0, -2}, {4, 3, 4});
    } else {
        sim.command(R"({"do": "remove_obstacle", "name": "crate"})");
    }
    send(sim, "a", {-1, start.y, 0});
    CHECK(distance(sim.run(2)["a"], Point{-1, start.y, 0}) < 0.05);
}

TEST_CASE("a guard does not turn back at a step that its round leads up") {
    Sim sim(scene(
        meadow(blocks("solid", {1, 0, -9}, {9, 1, 18}) + blocks("solid", {2, 1, -9}, {8, 1, 18})),
        statue("v", {-9, 0, 0}) +
            unit("a", "wolf", {}, R"("type": "normal", "owner": "v", "stats": {"patrol_radius": 2.8},)")));
    const std::vector<UnitView> track = sim.command(R"({"do": "guard", "unit": "a"})").track("a", 20);
    CHECK(std::ranges::any_of(track, [](const UnitView& now) { return now.position.y == 2; }));
    CHECK(turns_about(track) <= 1);
}

TEST_CASE("nothing puts a unit across the wall of its pen") {
    const std::string terrain =
        GENERATE(plain(ring(0, 0, 2, 9)),
                 meadow(blocks("solid", {-3, 0, -3}, {6, 9, 6}) + blocks("air", {-2, 0, -2}, {4, 9, 4})));
    const std::string bat = unit("a", "monster", {1.5, 1, 0}, R"("type": "bat",)");
    const std::string body = GENERATE_COPY(zombie("a", {1.5, 0, 0}), bat);
    Sim sim(scene(terrain, body, other_gaits));
    CAPTURE(terrain, body);
    SECTION("a knockback") { sim.command(R"({"do": "knockback", "unit": "a", "by": [200, 0, 30]})"); }
    SECTION("being built on") { build(sim, slab(0, -2, 2, 2, 9)); }
    SECTION("growing") { sim.command(R"({"do": "set_stats", "unit": "a", "stats": {"radius": 1.5}})"); }
    SECTION("a birth with too large a body") { spawn(sim, zombie("giant", {1.5, 0, 1}, R"("radius": 2.5)")); }
    for (const UnitView& now : sim.run(1).units()) CHECK(is_inside(now.position, -2, -2, 2, 2));
}

TEST_CASE("a wolf with no way back from a chase stops returning at the nearest point") {
    // It can drop from the ledge, and cannot climb it.
    Sim sim(scene(meadow(blocks("solid", {-32, 0, -32}, {12, 2, 64})),
                  unit("rex", "wolf", {-30, 2, 0}, R"("type": "normal",)") +
                      unit("ann", "hero", {-25, 2, 0}, R"("stats": {"move_speed": 4},)")));
    sim.command(R"({"do": "attack", "unit": "rex", "target": "ann"})");
    send(sim, "ann", {20, 0, 0});
    REQUIRE(sim.run_until([&] { return sim["rex"].state == "return"; }, 10));
    REQUIRE(sim.run_until([&] { return sim["rex"].state != "return"; }, 5));
    CHECK(sim["rex"].position.x < -19);
    sim.command(R"({"do": "place", "unit": "ann", "to": [-15, 0, 0]})");
    sim.command(R"({"do": "damage", "unit": "rex", "source": "ann", "amount": 1})");
    CHECK(sim.step(2)["rex"].target == sim.id("ann"));
}

}  // namespace
}  // namespace test::scenes
