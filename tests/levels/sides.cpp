// Nothing is put across a wall or a floor from where it belongs, or reaches through a floor.
#include "levels/scenes.hpp"
#include "support/saving.hpp"

namespace test::scenes {
namespace {

const std::string cell = plain(pen(-2, -2, 2, 2));

bool is_in_cell(const UnitView& one) { return is_inside(one.position, -2, -2, 2, 2); }

std::string pet(Point position, std::string_view keys = "") {
    return unit("pet", "wolf", position, fill(R"($1 "type": "pacifist", "owner": "owner",)", keys));
}

TEST_CASE("a spread keeps to its centre's side of a wall, and to its floor") {
    const double spread = GENERATE(6.0, 20.0);
    const std::string keys = fill(R"("count": 20, "spread": [$1, 0, $1],)", spread);
    CAPTURE(spread);
    CHECK(holds_for_all(Sim(scene(cell, unit("in", "hero", {}, keys))).units(), is_in_cell));
    CHECK(holds_for_all(Sim(scene(cell, unit("out", "hero", {3.2, 0, 0}, keys))).units(),
                        std::not_fn(is_in_cell)));
    for (const double y : {0.0, 4.0}) {
        Sim sim(scene(meadow(deck()), ""));
        spawn(sim, unit("new", "hero", {5, y, 0}, keys));
        CHECK(holds_for_all(sim.step().units(), [&](const UnitView& one) { return one.position.y == y; }));
    }
}

TEST_CASE("a wide spread reaches round a corner") {
    Sim sim(
        scene(plain(wall(2, -2, 3, 2)), unit("new", "hero", {}, R"("count": 60, "spread": [30, 0, 30],)")));
    CHECK_FALSE(holds_for_all(sim.units(), [](const UnitView& one) {
        return one.position.x < 3 || std::abs(one.position.z) > 0.6 * one.position.x;
    }));
}

TEST_CASE("a wave is born on its lane's side of a wall, and on its floor") {
    const std::string stage = R"({"from": 0, "minions": {"melee": 12}})";
    Sim walled(scene(plain(wall(-30, 0.6, 30, 0.7)), "", lane("[-20, 0, 0], [20, 0, 0]", stage)));
    Sim upstairs(scene(meadow(deck()), "", lane("[1, 4, 2.5], [10, 4, 2.5]", stage)));
    for (Sim* sim : {&walled, &upstairs})
        REQUIRE(sim->run_until([&] { return !sim->units(THRONG_KIND_MINION).empty(); }, 70));
    CHECK(holds_for_all(walled.units(THRONG_KIND_MINION),
                        [](const UnitView& one) { return one.position.z < 0.6; }));
    CHECK(holds_for_all(upstairs.units(THRONG_KIND_MINION),
                        [](const UnitView& one) { return one.position.y == 4; }));
}

TEST_CASE("pups are born on their mother's side of a wall") {
    Sim sim(
        scene(plain(wall(0.31, -9, 0.35, 9)), statue("owner", {-3, 0, 0}) + pet({0, 0, 0}) +
                                                  unit("mate", "wolf", {-1, 0, 2}, R"("owner": "owner",)")));
    for (int litter = 0; litter < 12; ++litter)
        sim.command(R"({"do": "breed", "unit": "pet", "partner": "mate", "name": "pup"})");
    CHECK(holds_for_all(sim.step().named("pup"), [](const UnitView& one) { return one.position.x < 0.31; }));
}

TEST_CASE("a hero respawns on its base's floor, and a base heals no one beyond a floor that is far off") {
    const std::string map =
        R"("map": {"lanes": [{"name": "mid", "waypoints": [[-20, 0, 0], [-9, 0, 0]]}], "bases": {
        "blue": {"position": [5, 14, 0], "crystal": {"position": [-30, 0, 30]}},
        "red": {"position": [28, 0, 28], "crystal": {"position": [30, 0, 30]}}}},
        "tables": {"waves": {"stages": []}, "heroes": {"defaults": {"respawn_seconds": 1}}},)";
    Sim sim(scene(meadow(blocks("solid", {0, 13, -3}, {11, 1, 6})),
                  unit("ann", "hero", {}, R"("team": "blue",)") +
                      unit("bob", "hero", {5, 0, 0}, R"("team": "blue", "hp": 10,)"),
                  map));
    sim.command(R"({"do": "damage", "unit": "ann", "amount": 1e6})").run(3);
    CHECK(sim["ann"].position == Point{5, 14, 0});
    CHECK(sim["bob"].hp == 10);
}

TEST_CASE("a knockback ends at a wall, and at a drop that is too deep") {
    Sim walled(scene(cell, unit("ann", "hero", {})));
    Sim upstairs(scene(meadow(deck()), unit("ann", "hero", {5, 4, 0})));
    for (Sim* sim : {&walled, &upstairs})
        sim->command(R"({"do": "knockback", "unit": "ann", "by": [300, 0, 70]})").run(2);
    CHECK(is_in_cell(walled["ann"]));
    CHECK(upstairs["ann"].position.y == 4);
}

TEST_CASE("bodies on two floors do not push each other") {
    Sim sim(scene(meadow(deck()), unit("up", "hero", {5, 4, 0}) + unit("down", "hero", {5.1, 0, 0})));
    CHECK(sim.run(1)["up"].position == Point{5, 4, 0});
}

TEST_CASE("nothing bites through a floor, or up a cliff") {
    const std::string zombie = unit("zombie", "monster", {2, 0, 0});
    const char* const attack = R"({"do": "attack", "unit": "zombie", "target": "up"})";
    SECTION("it goes round by the stairs") {
        Sim sim(scene(meadow(deck() + stairs()), statue("up", {2, 4, 0}) + zombie));
        REQUIRE(sim.command(attack).run_until([&] { return !sim.events("damage").empty(); }, 20));
        CHECK(sim["zombie"].position.y == 4);
    }
    SECTION("a cliff") {
        Sim sim(scene(meadow(blocks("solid", {3, 0, -3}, {4, 5, 6})), statue("up", {3.01, 5, 0}) + zombie));
        CHECK(sim.command(attack).run(5).events("damage").empty());
    }
    SECTION("an archer goes on until it has a line") {
        Sim sim(
            scene(meadow(deck() + stairs()), statue("up", {8, 4, 0}) + unit("zombie", "hero", {7, 0, 0})));
        REQUIRE(sim.command(attack).run_until([&] { return !sim.events("damage").empty(); }, 10));
        CHECK(sim["zombie"].position.y >= 3);
    }
}

TEST_CASE("the floors of a mesh keep units apart as those of blocks do") {
    // A yard, an upper floor at y = 4, and perhaps a ramp between them from x = 10 to 20.
    const auto house = [](bool has_ramp) {
        return fill(R"({"mesh": {"polygons": [[0, 1, 2, 3], [4, 5, 6, 7], [1, 8, 9, 2] $1], "vertices": [
            [-20, 0, -3], [20, 0, -3], [20, 0, 3], [-20, 0, 3], [0, 4, 3], [10, 4, 3], [10, 4, 9], [0, 4, 9],
            [26, 0, -3], [26, 0, 3], [20, 0, 9], [26, 0, 9], [0, 4, -3], [10, 4, -3]]}})",
                    has_ramp ? ", [12, 13, 5, 4], [2, 9, 11, 10], [5, 2, 10, 6]" : ", [12, 13, 5, 4]");
    };
    const std::string owner = statue("owner", {2, 4, 0});
    SECTION("births") {
        const std::string keys = R"("count": 12, "spread": [12, 0, 12],)";
        CHECK(holds_for_all(Sim(scene(house(false), unit("new", "hero", {2, 4, 0}, keys))).units(),
                            [](const UnitView& one) { return one.position.y == 4; }));
    }
    SECTION("bites") {
        Sim sim(scene(house(true), owner + unit("zombie", "monster", {2, 0, 0})));
        sim.command(R"({"do": "attack", "unit": "zombie", "target": "owner"})");
        REQUIRE(sim.run_until([&] { return !sim.events("damage").empty(); }, 25));
        CHECK(sim["zombie"].position.y == 4);
    }
    SECTION("pets") {
        const bool has_ramp = GENERATE(false, true);
        Sim sim(scene(house(has_ramp), owner + pet({2, 0, 0})));
        CHECK(sim.run(10)["pet"].position.y == 4);
        CHECK(sim.events("teleport").empty() == has_ramp);
    }
}

TEST_CASE("detection and auras measure on all three axes") {
    // A ledge, with a clear view of the ground.
    const auto ledge_at = [](double y) { return meadow(blocks("solid", {0, y - 1, 0}, {1, 1, 1})); };
    for (const auto& [y, is_near] : {std::pair(10.0, true), {14.0, false}}) {
        Sim sim(
            scene(ledge_at(y), statue("owner", {0.05, y, 0.5}) + unit("zombie", "monster", {-10, 0, 0.5})));
        CHECK((sim.step()["zombie"].target != 0) == is_near);
    }
    for (const auto& [y, is_near] : {std::pair(3.0, true), {5.0, false}}) {
        Sim sim(
            scene(ledge_at(y),
                  statue("owner", {0.5, y, 0.5}) + pet({-3.5, 0, 0.5}, R"("stats": {"patrol_radius": 0},)"),
                  R"("tables": {"wolf_life": {"aura_radius": 6}},)"));
        sim.command(R"({"do": "guard", "unit": "pet"})").step(2);
        CHECK(sim.effects("owner").empty() != is_near);
    }
}

TEST_CASE("a pet with no way to its owner teleports to them after 5 s") {
    const std::string follower =
        GENERATE(pet({-4, 0, 0}), unit("pet", "monster", {-4, 0, 0}, R"("owner": "owner",)"));
    const auto [terrain, place] =
        GENERATE(table<std::string, Point>({{cell, {1.4, 0, 1.4}},
                                            {meadow(deck()), {0.5, 4, 2.5}},
                                            {meadow(blocks("solid", {-1, 0, -1}, {3, 3, 3})), {0, 3, 0}}}));
    CAPTURE(follower, place);
    Sim sim(scene(terrain, statue("owner", place) + follower));
    Sim copy = loaded(saved(sim.run(3)));
    sim.run(6);
    REQUIRE(sim.events("teleport").size() == 1);
    CHECK(sim.events("teleport")[0].time >= 5);
    CHECK(sim.events("teleport")[0].time < 5.7);
    CHECK(sim["pet"].position.y == place.y);
    CHECK((place.y != 0 || is_in_cell(sim["pet"])));
    CHECK(copy.run(6).hash() == sim.hash());
}

TEST_CASE("a pet's 5 s run while its owner moves about, and begin again once it has had a way") {
    Sim sim(scene(plain(pen(-9, -9, 9, 9)), unit("owner", "hero", {0, 0, -8}) + pet({-30, 0, 0})));
    SECTION("the owner moves") {
        send(sim, "owner", {0, 0, 8});
        sim.run(3);
        send(sim, "owner", {0, 0, -8});
        CHECK(sim.run(3).events("teleport").size() == 1);
    }
    SECTION("the door opens for a moment") {
        sim.run(2).command(R"({"do": "remove_obstacle", "name": "door"})").run(0.3);
        build(sim, wall(-9.5, -9, -9, 9));
        CHECK(sim.run(4.5).events("teleport").empty());
        CHECK(sim.run(1).events("teleport").size() == 1);
    }
}

TEST_CASE("a pet that has a way walks it, however long") {
    // Its owner hugs the wall, where there is no room for so large a pet.
    Sim sim(scene(plain(wall(0, -25, 1, 25)),
                  statue("owner", {1.5, 0, 0}) + pet({-2, 0, 0}, R"("stats": {"radius": 0.9},)")));
    CHECK(distance(sim.run(14)["pet"], Point{1.5, 0, 0}) < 2.2);
    CHECK(sim["pet"].position.x > 1);
    CHECK(sim.events("teleport").empty());
}

TEST_CASE("a pet that sits or guards stays where it is shut in") {
    Sim sim(scene(cell, statue("owner", {12, 0, 0}) + pet({})));
    sim.command(fill(R"({"do": "$1", "unit": "pet"})", GENERATE("sit", "guard")));
    CHECK(is_in_cell(sim.run(8)["pet"]));
}

TEST_CASE("a follower teleports only to where it has a way") {
    const bool has_way = GENERATE(false, true);
    const std::string crack = wall(2, -2, 2.5, -0.2) + wall(2, 0.2, 2.5, 2);  // too narrow for it
    const std::string walls =
        has_way ? wall(2, -9, 3, 9)
                : wall(-2.5, -2.5, 2.5, -2) + wall(-2.5, 2, 2.5, 2.5) + wall(-2.5, -2, -2, 2) + crack;
    Sim sim(
        scene(plain(walls), statue("leader", {14, 0, 0}) +
                                unit("sheep", "boid", {}, R"("type": "terrestrial", "leader": "leader",)")));
    CHECK(sim.run(8).events("teleport").size() == (has_way ? 1 : 0));
}

TEST_CASE("no leader is elected across a wall or a floor") {
    const auto sheep = [](const char* name, Point position) {
        return unit(name, "boid", position, R"("type": "terrestrial", "stats": {"wander_speed": 0},)");
    };
    const auto [terrain, apart] =
        GENERATE(table<std::string, Point>({{cell, {1, 0, 0}}, {meadow(deck()), {4, 4, 0}}}));
    Sim sim(scene(terrain, sheep("apart", apart) + sheep("first", {4, 0, 0}) + sheep("second", {4, 0, 2})));
    sim.run(3);
    CHECK(sim["first"].leader == 0);
    CHECK(sim["second"].leader == sim.id("first"));
}

TEST_CASE("with no goal of its own, a wolf keeps off a drop that it could not climb, and out of water") {
    const std::string wolf = GENERATE(as<std::string>(), "wanders", "guards", "paces", "flees");
    const auto [terrain, y] = GENERATE(table<std::string, double>(
        {{meadow(blocks("solid", {-4, 0, -4}, {8, 2, 8})), 2},
         {meadow(blocks("water", {-20, -3, -20}, {40, 3, 40}) + blocks("solid", {-4, -3, -4}, {8, 3, 8})),
          0}}));
    CAPTURE(wolf, y);
    const std::string keys = wolf == "wanders" ? "" : R"("owner": "owner", "stats": {"anxiety": 20},)";
    Sim sim(scene(
        terrain,
        statue("owner", {2, y, 2}) + unit("wolf", "wolf", {3, y, 3}, R"("type": "pacifist",)" + keys),
        wolf == "paces" ? R"("weather": "thunder",)" : R"("tables": {"wolf_life": {"flee_distance": 3}},)"));
    if (wolf == "guards") sim.command(R"({"do": "guard", "unit": "wolf"})");
    if (wolf == "flees") {
        spawn(sim, unit("foe", "hero", {2, y, 3.5}));
        sim.command(
            fill(R"({"do": "damage", "unit": "wolf", "amount": $1, "source": "foe"})", sim["wolf"].hp - 1));
    }
    const std::vector<UnitView> track = sim.track("wolf", 20);
    CHECK(holds_for_all(track, [&, y = y](const UnitView& now) { return now.position.y == y; }));
    CHECK_FALSE(holds_for_all(track, [&, y = y](const UnitView& now) {
        return distance(now, Point{3, y, 3}) < 1;
    }));
}

TEST_CASE("a world with one far obstacle plays like the plain") {
    const std::string units = R"(
        {"name": "owner", "kind": "hero", "team": "blue", "position": [-20, 0, -20]},
        {"kind": "wolf", "owner": "owner", "count": 6, "spread": [6, 0, 6]},
        {"name": "guard", "kind": "wolf", "owner": "owner", "position": [-10, 0, -30]},
        {"kind": "wolf", "position": [20, 0, -40], "count": 8, "spread": [12, 0, 12]},
        {"kind": "monster", "position": [0, 0, -25], "count": 6, "spread": [20, 0, 10]},
        {"kind": "boid", "type": "terrestrial", "position": [-40, 0, -50], "count": 20, "spread": [10, 0, 10]},
        {"kind": "boid", "type": "aerial", "position": [0, 20, -50], "count": 10, "spread": [8, 4, 8]},
        {"kind": "minion", "type": "melee", "team": "blue", "position": [-4, 0, 9], "count": 8, "spread": [4, 0, 4]},
        {"kind": "minion", "type": "ranged", "team": "red", "position": [2, 0, 9], "count": 8, "spread": [4, 0, 4]},)";
    const std::string keys = R"("weather": "thunder", "commands": [
        {"at": 0, "do": "guard", "unit": "guard"}, {"at": 1, "do": "move", "unit": "owner", "to": [10, 0, -20]},
        {"at": 6, "do": "place", "unit": "owner", "to": [100, 0, -20]}],)";
    Sim bare(scene("{}", units, keys));
    Sim built(scene(plain(wall(900, 900, 901, 901)), units, keys));
    for (int tick = 0; tick < 300; ++tick) {
        const std::vector<UnitView> expected = bare.step().units();
        const std::vector<UnitView> found = built.step().units();
        REQUIRE(found.size() == expected.size());
        for (size_t i = 0; i < found.size(); ++i) {
            if (found[i].position != expected[i].position || found[i].state != expected[i].state)
                FAIL("tick " << tick << ": " << found[i].kind << " " << found[i].id << " is at "
                             << found[i].position << ", not " << expected[i].position);
        }
    }
}

TEST_CASE("a wave marches abreast past terrain that is not in its way") {
    Sim sim(scene(meadow(), "", lane("[-25, 0, 0], [25, 0, 0]", R"({"from": 0, "minions": {"melee": 2}})")));
    REQUIRE(sim.run_until([&] { return !sim.units(THRONG_KIND_MINION).empty(); }, 70));
    const UnitView before = sim.run(2).units(THRONG_KIND_MINION)[0];
    const UnitView after = sim.run(3)[before.id];
    CHECK(before.position.z != 0);
    CHECK(std::abs(after.position.z - before.position.z) < 0.01);
    CHECK(after.position.x > before.position.x + 10);
}

}  // namespace
}  // namespace test::scenes
