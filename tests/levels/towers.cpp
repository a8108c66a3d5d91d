// Towers as barriers, `keep_open`, and lanes among towers and on floors.
#include "levels/scenes.hpp"
#include "support/lent.hpp"
#include "support/saving.hpp"

namespace test::scenes {
namespace {

// Its radius is 1. With no team, nothing fights it. The one at the origin is called "tower".
std::string tower(double x, double z, std::string_view keys = "") {
    return unit(x == 0 && z == 0 ? "tower" : fill("tower $1 $2", x, z), "tower", {x, 0, z}, keys);
}

std::string row_of_towers(double x, int z0, int z1) {
    std::string row;
    for (int z = z0; z <= z1; z += 2) row += tower(x, z);
    return row;
}

std::string creeps(Point position, int count) {
    return unit(
        "creep", "minion", position,
        fill(R"("type": "melee", "team": "blue", "lane": "mid", "count": $1, "spread": [2, 0, 2],)", count));
}

bool are_all_near(const Sim& sim, std::string_view name, Point place, double reach) {
    const std::vector<UnitView> units = sim.named(name);
    return !units.empty() && std::all_of(units.begin(), units.end(), [&](const UnitView& one) {
        return distance(one, place) < reach && one.position.y == place.y;
    });
}

// From x = -20 to 20, and 6 wide.
const std::string corridor = plain(pen(-22, -3, 22, 3));
const std::string straight_lane = lane("[-20, 0, 0], [20, 0, 0]");
constexpr std::string_view keep_open = R"("keep_open": true,)";

TEST_CASE("a path leads out of a deep pocket of towers") {
    std::string pocket = row_of_towers(4, -4, 4);
    for (int x = -6; x <= 2; x += 2) pocket += tower(x, -4) + tower(x, 4);
    Sim sim(scene("{}", unit("ann", "hero", {0, 0, 0}) + pocket));
    send(sim, "ann", {10, 0, 0});
    CHECK(length_walked(sim, "ann", 10) < 33);
    CHECK(distance(sim["ann"], Point{10, 0, 0}) < 0.02);
}

TEST_CASE("a tower blocks a way until it is a ruin, is removed, shrinks or is put elsewhere") {
    const char* const command =
        GENERATE(R"({"do": "damage", "unit": "gate", "amount": 1e6})", R"({"do": "remove", "unit": "gate"})",
                 R"({"do": "set_stats", "unit": "gate", "stats": {"radius": 0.5}})",
                 R"({"do": "place", "unit": "gate", "to": [0, 0, 20]})");
    CAPTURE(command);
    Sim sim(scene(corridor, unit("ann", "hero", {-10, 0, 0}) +
                                unit("gate", "tower", {}, R"("stats": {"radius": 2.5},)")));
    send(sim, "ann", {10, 0, 0});
    CHECK(sim.run(6)["ann"].position.x < 0);
    CHECK(distance(sim.command(command).run(6)["ann"], Point{10, 0, 0}) < 0.02);
}

TEST_CASE("a world whose last tower falls is a bare plain again") {
    Sim sim(scene("{}", unit("ann", "hero", {-10, 0, 0}) + tower(0, 0)));
    send(sim, "ann", {10, 0, 0});
    sim.run(0.5).command(R"({"do": "damage", "unit": "tower", "amount": 1e6})").step();
    Sim copy = loaded(saved(sim));
    const double straight = distance(sim["ann"], Point{10, 0, 0});
    CHECK(std::abs(length_walked(sim, "ann", 5) - straight) < 0.02);
    CHECK(copy.run(5).hash() == sim.hash());
}

TEST_CASE("a tower stays in its own obstacle, and fights from there") {
    const bool is_built_first = GENERATE(false, true);
    Sim sim(scene(GENERATE(std::string("{}"), meadow()),
                  unit("foe", "minion", {6, 0, 0}, R"("type": "melee", "team": "red",)")));
    if (is_built_first) build(sim, wall(-1, -1, 1, 1));
    spawn(sim, tower(0, 0, R"("team": "blue",)"));
    if (!is_built_first) build(sim, wall(-1, -1, 1, 1));
    sim.run(2);
    CHECK(sim["tower"].position == Point{0, 0, 0});
    CHECK_FALSE(sim.events("damage", "foe").empty());
}

TEST_CASE("a tower that is built on a unit puts it out") {
    Sim sim(
        scene("{}", unit("first", "hero", {10.2, 0, 0}) + tower(10, 0) + unit("ann", "hero", {0.2, 0, 0})));
    CHECK(distance(sim["first"], Point{11.4, 0, 0}) < 0.02);
    spawn(sim, tower(0, 0));
    CHECK(distance(sim.step()["ann"], Point{1.4, 0, 0}) < 0.02);
}

TEST_CASE("keep_open refuses the tower or the obstacle that would close a lane, and changes nothing") {
    const auto begun = [] {
        Sim sim(scene(corridor, "", straight_lane));
        spawn(sim, tower(0, -2, keep_open));
        spawn(sim, tower(0, 0, keep_open));
        return sim;
    };
    Sim sim = begun();
    SECTION("a tower") { spawn(sim, tower(0, 2, keep_open)); }
    SECTION("one that leaves too narrow a gap") { spawn(sim, tower(2, 1.5, keep_open)); }
    SECTION("an obstacle") { build(sim, wall(-1, 0, 1, 3), keep_open); }
    sim.step();
    REQUIRE(sim.events("rejected").size() == 1);
    CHECK(sim.events("rejected")[0].detail == "would_block");
    CHECK(sim.hash() == begun().step().hash());
}

TEST_CASE("keep_open allows what leaves a lane a way, or takes none from it") {
    Sim sim(scene(corridor, row_of_towers(0, -2, 0), lane("[-20, 0, 0], [10, 0, 0], [20, 0, 0]")));
    SECTION("a way round") { spawn(sim, tower(4, 2, keep_open)); }
    SECTION("a tower on a waypoint") { spawn(sim, tower(10, 0, keep_open)); }
    SECTION("a curtain") { build(sim, wall(-1, 0, 1, 3), R"("keep_open": true, "stops": ["sight"],)"); }
    SECTION("a unit that is no tower") { spawn(sim, unit("ann", "hero", {0, 0, 2}, keep_open)); }
    SECTION("a link over it") {
        sim.command(
            R"({"do": "add_link", "from": [-3, 0, 0], "to": [3, 0, 0], "seconds": 1, "both_ways": true})");
        spawn(sim, tower(0, 2, keep_open));
    }
    SECTION("a lane that is closed already") {
        spawn(sim, tower(0, 2));
        build(sim, wall(5, -3, 6, 3), keep_open);
    }
    CHECK(sim.step().events("rejected").empty());
}

TEST_CASE("keep_open minds a lane's floor") {
    Sim sim(scene(meadow(deck() + stairs()), "", lane("[20, 0, 0], [2, 4, 0]")));
    build(sim, R"({"box": {"min": [5, 0, -9], "max": [6, 3, 9]}},)", keep_open);
    CHECK(sim.step().events("rejected").empty());
    build(sim, R"({"box": {"min": [5, 4, -9], "max": [6, 7, 9]}},)", keep_open);
    CHECK(sim.step().events("rejected").size() == 1);
}

TEST_CASE("a tick that runs out of memory over keep_open changes nothing") {
    Ledger ledger;
    const auto begun = [&] {
        Sim sim(scene(corridor, row_of_towers(0, -2, 0) + creeps({-5, 0, 0}, 2), straight_lane), "",
                ledger.def());
        spawn(sim, tower(0, 2, keep_open));
        build(sim, wall(8, -3, 9, 0), keep_open);
        spawn(sim, tower(4, 2, keep_open));
        return sim;
    };
    const uint64_t expected = begun().step(3).hash();
    for (int64_t failure = 0;; failure += 3) {
        Sim sim = begun();
        const uint64_t before = sim.hash();
        ledger.fail_at = ledger.allocations + failure;
        const throng_status status = throng_world_step(sim.world(), 1, nullptr, nullptr);
        ledger.fail_at = -1;
        if (status == THRONG_OK) break;
        REQUIRE(sim.hash() == before);
        REQUIRE(sim.step(3).hash() == expected);
    }
}

TEST_CASE("minions wind through a maze of towers to the end of their lane") {
    SECTION("a zigzag") {
        Sim sim(scene(plain(pen(-22, -7, 22, 7)),
                      row_of_towers(-10, -6, 2) + row_of_towers(-4, -2, 6) + row_of_towers(2, -6, 2) +
                          row_of_towers(8, -2, 6) + creeps({-20, 0, 0}, 8),
                      straight_lane));
        CHECK(are_all_near(sim.run(26), "creep", {20, 0, 0}, 4));
    }
    SECTION("a way in from behind the last waypoint") {
        std::string cup = row_of_towers(14, -4, 4);
        for (int x = 16; x <= 26; x += 2) cup += tower(x, -4) + tower(x, 4);
        Sim sim(scene("{}", cup + creeps({-20, 0, 0}, 4), straight_lane));
        CHECK(are_all_near(sim.run(22), "creep", {20, 0, 0}, 3));
    }
    SECTION("a tower on a waypoint") {
        Sim sim(
            scene("{}", tower(0, 0) + creeps({-20, 0, 0}, 4), lane("[-20, 0, 0], [0, 0, 0], [0, 0, -20]")));
        CHECK(are_all_near(sim.run(15), "creep", {0, 0, -20}, 3));
    }
}

TEST_CASE("a lane may pass under its own upper floor") {
    Sim sim(scene(meadow(deck() + stairs()), creeps({-10, 0, 0}, 4),
                  lane("[-10, 0, 0], [8, 0, 0], [17, 0, 0], [3, 4, 0]")));
    CHECK(are_all_near(sim.run(16), "creep", {3, 4, 0}, 3));
}

TEST_CASE("minions and towers take no notice of enemies beyond a floor") {
    const std::string dummy = R"("type": "melee", "team": "red", "stats": {"move_speed": 0, "hp": 100000},)";
    Sim sim(scene(
        meadow(deck() + stairs()),
        unit("above", "minion", {5, 4, 0}, dummy) + creeps({-10, 0, 0}, 2) +
            unit("tower", "tower", {7, 0, 2}, R"("team": "blue", "stats": {"radius": 0.5, "height": 2},)") +
            unit("beside", "minion", {7, 0, 9}, dummy),
        lane("[-10, 0, 0], [5, 0, 0], [5, 0, -20]")));
    CHECK(are_all_near(sim.run(11), "creep", {5, 0, -20}, 3));
    CHECK(sim.events("damage", "above").empty());
    CHECK_FALSE(sim.events("damage", "beside").empty());
}

TEST_CASE("a bot follows its lane upstairs") {
    Sim sim(
        scene(meadow(deck() + stairs()),
              creeps({20, 0, 0}, 1) + unit("bot", "hero", {24, 0, 0}, R"("team": "blue", "control": "bot",)"),
              lane("[24, 0, 0], [14, 0, 0], [11, 4, 0], [1, 4, 0]")));
    CHECK(sim.run(12)["bot"].position.y == 4);
}

TEST_CASE("keep_open asks a way for a stage's minions only on that stage's lane") {
    const std::string giants_lane = GENERATE("mid", "other");
    Sim sim(scene(corridor, "",
                  fill(R"(
        "tables": {"minions": {"giant": {"extends": "melee", "radius": 1.5}}, "waves": {"stages": [
            {"from": 0, "minions": {"melee": 1}}, {"from": 9, "lane": "$1", "minions": {"giant": 1}}]}},
        "map": {"bases": {}, "lanes": [
            {"name": "mid", "from": "blue", "to": "red", "waypoints": [[-20, 0, 0], [20, 0, 0]]},
            {"name": "other", "from": "blue", "to": "red", "waypoints": [[-20, 0, 9], [20, 0, 9]]}]},)",
                       giants_lane)));
    build(sim, wall(0, -3, 1, 1), keep_open);
    CHECK(sim.step().events("rejected").size() == (giants_lane == "mid" ? 1 : 0));
}

}  // namespace
}  // namespace test::scenes
