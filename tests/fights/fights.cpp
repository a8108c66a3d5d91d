// Lines, pursuit, giving up and kills in behaviour 2.
#include <functional>

#include "fights/arena.hpp"

namespace test::scenes {
namespace {

constexpr std::string_view archer = R"("attack_range": 6)";

// A closed ring of blocks round the one at the origin.
std::string cell_of(std::string_view material, double height) {
    return meadow(blocks(material, {-1, 0, -1}, {3, height, 3}) + blocks("air", {0, 0, 0}, {1, height, 1}));
}

// Seen over, and not climbed.
std::string low_pen(double x, double z) { return ring(x, z, 2.5, 0.5); }

// Each has something tall between x = -4 and the origin.
const std::string mesh_with_screen = R"({
    "mesh": {"vertices": [[-20, 0, -20], [20, 0, -20], [20, 0, 20], [-20, 0, 20]], "polygons": [[0, 1, 2, 3]]},
    "solids": {"vertices": [[-1, 0, -9], [-1, 0, 9], [-1, 9, 9], [-1, 9, -9]], "triangles": [[0, 1, 2], [0, 2, 3]]}})";
const std::string ridge = R"({"heights": {"origin": [-4, -50], "cell": 2, "rows": [[0, 6, 0], [0, 6, 0]]}})";

TEST_CASE("nobody takes a target that the terrain hides, or hits it") {
    const std::string terrain = GENERATE(plain(ring(0.5, 0.5, 0.5, 9)), cell_of("solid", 9), mesh_with_screen,
                                         ridge, plain(ring(0.5, 0.5, 0.5, 9, R"("stops": ["sight"],)")));
    const std::string attacker =
        GENERATE(zombie("a", {-4.5, 0, 0.5}, archer), red("a", "minion", "ranged", {-4.5, 0, 0.5}),
                 red("a", "tower", "outer", {-4.5, 0, 0.5}), red("a", "wolf", "aggressive", {-4.5, 0, 0.5}),
                 unit("a", "hero", {-4.5, 0, 0.5}, R"("team": "red", "control": "bot",)"));
    CAPTURE(terrain, attacker);
    Sim sim(scene(terrain, statue("v", {0.5, 0, 0.5}) + attacker));
    sim.command(R"({"do": "add_effect", "unit": "a", "effect": "root", "seconds": 9})");
    CHECK(holds_for_all(sim.track("a", 2), [](const UnitView& now) { return now.target == 0; }));
}

TEST_CASE("a blow passes what stops only walking, and not glass or a fence of blocks") {
    const auto [terrain, passes] =
        GENERATE(table<std::string, bool>({{plain(ring(0.5, 0.5, 1, 4, R"("stops": ["walk"],)")), true},
                                           {plain(low_pen(0, 0)), true},
                                           {cell_of("glass", 3), false},
                                           {cell_of("fence", 1), false}}));
    CAPTURE(terrain);
    Sim sim(scene(terrain, statue("v", {0.5, 0, 0.5}) + zombie("a", {-9, 0, 0.5}, archer)));
    CHECK(sim.step(2)["a"].target == sim.id("v"));
    CHECK(sim.run(5).events("damage").empty() != passes);
}

TEST_CASE("a unit in a bush sees out, and is hit by one that comes in or up to it") {
    const std::string bush = plain(slab(-2, -2, 2, 2, 4, R"("stops": ["sight"],)"));
    Sim inside(scene(bush, statue("v", {5, 0, 0}) + zombie("a", {}, archer)));
    CHECK(inside.step(2).events("damage").size() == 1);
    Sim outside(scene(bush, statue("v", {GENERATE(-1.9, 1.0), 0, 0}) + zombie("a", {-5, 0, 0}, archer)));
    CHECK(attack(outside).run(0.5).events("damage").empty());
    CHECK_FALSE(outside.run(2).events("damage").empty());
}

TEST_CASE("a tower shoots from its projectile_height, and its own obstacle stops nothing") {
    const std::string tower =
        red("a", "tower", "outer", {}, fill(R"("stats": {"homing": $1},)", GENERATE("true", "false")));
    const std::string own = slab(-1.2, -1.2, 1.2, 1.2, 5);
    // From 3 up to eyes at 0.8, the line is 2.06 high where it leaves the wall.
    for (const double top : {2.0, 2.2}) {
        Sim sim(scene(plain(own + slab(2, -5, 3, 5, top)), statue("v", {7, 0, 0}) + tower));
        CHECK(sim.run(1).events("damage").size() == (top == 2 ? 1 : 0));
    }
    Sim sim(scene(plain(own), tower + unit("v", "minion", {4, 0, 0}, R"("team": "blue", "type": "melee",)")));
    CHECK_FALSE(sim.run(1.5).events("damage", "a").empty());
}

TEST_CASE("a wall that rises stops a shot, unless that is homing") {
    const bool homing = GENERATE(true, false);
    const std::string stats =
        fill(R"("attack_range": 12, "attack_speed": 0.1, "projectile_speed": 10, "homing": $1)",
             homing ? "true" : "false");
    const bool is_bush = GENERATE(true, false);
    Sim sim(scene("{}", statue("v", {10, 0, 0}) + zombie("a", {}, stats)));
    build(sim.run(0.2), slab(6, -3, 6.05, 3, 4, is_bush ? R"("stops": ["sight"],)" : ""));
    CHECK(sim.run(2).events("damage").size() == (homing || is_bush ? 1 : 0));
}

TEST_CASE("a wall that rises in a windup stops the blow") {
    Sim sim(scene("{}", statue("v", {4, 0, 0}) + zombie("a", {}, R"("attack_range": 5, "windup": 0.5)")));
    build(sim.run(0.2), wall(2, -9, 2.2, 9));
    CHECK(sim.run(1).events("attack").size() == 1);
    CHECK(sim.events("damage").empty());
}

TEST_CASE("an aura needs a clear line") {
    const double top = GENERATE(0.4, 4.0);
    Sim sim(scene(plain(slab(1, -9, 1.2, 9, top)),
                  statue("owner", {2, 0, 0}) +
                      unit("w", "wolf", {},
                           R"("type": "pacifist", "owner": "owner", "stats": {"patrol_radius": 0},)")));
    CHECK(sim.command(R"({"do": "guard", "unit": "w"})").run(0.5).effects("owner").empty() == (top == 4));
}

TEST_CASE("a unit goes round a wall after its target, far beyond the range at which it found it") {
    const std::string terrain =
        GENERATE(plain(slab(-0.5, -10, 0.5, 10, 0.5)), meadow(blocks("glass", {-1, 0, -10}, {2, 3, 20})));
    const std::string attacker = GENERATE(red("a", "minion", "melee", {-2, 0, 0}),
                                          zombie("a", {-2, 0, 0}, R"("detect_range": 5, "move_speed": 3.5)"));
    Sim sim(scene(terrain, statue("v", {2, 0, 0}) + attacker));
    CHECK(states_of(sim.track("a", 8)) == Words{"chase", "attack"});
}

TEST_CASE("a unit gives up after 3 s with no way to hit, and leaves that target alone for 10 s") {
    const std::string keys = fill(R"("tick_rate": $1, $2)", GENERATE(10, 60), other_gaits);
    const auto [terrain, attacker, place] = GENERATE(table<std::string, std::string, Point>(
        {{plain(low_pen(0, 0)), zombie("a", {-6, 0, 0}), {}},
         {meadow(blocks("solid", {0, 0, 0}, {1, 5, 1})), zombie("a", {-9, 0, 0}), {0.5, 5, 0.5}},
         {meadow(blocks("glass", {-2, 0, -2}, {5, 4, 5}) + blocks("air", {-1, 0, -1}, {3, 3, 3})),
          unit("a", "monster", {-6, 3, 0}, R"("type": "bat",)"),
          {0.5, 0, 0.5}},
         {meadow(blocks("water", {-9, -3, -3}, {6, 3, 6})),
          unit("a", "monster", {-6, -0.8, 0}, R"("type": "eel",)"),
          {}}}));
    CAPTURE(keys, terrain);
    Sim sim(scene(terrain, statue("v", place) + attacker, keys));
    REQUIRE(sim.step()["a"].target != 0);
    REQUIRE(sim.run_until([&] { return sim["a"].target == 0; }, 4));
    const double gave_up = sim.time();
    CHECK(gave_up >= 3);
    CHECK(gave_up < 3.5);
    if (place.y != 0) return;  // from the foot of the pillar it sees nothing
    REQUIRE(sim.run_until([&] { return sim["a"].target != 0; }, 11));
    CHECK(std::abs(sim.time() - gave_up - 10) < 0.01);
}

TEST_CASE("many that are out of reach do not hold a unit by turns") {
    const std::string caged = unit(
        "v", "hero", {}, R"("team": "blue", "count": 8, "spread": [1, 0, 1], "stats": {"move_speed": 0},)");
    Sim sim(scene(plain(low_pen(0, 0)),
                  caged + statue("free", {-16, 0, 0}) + zombie("a", {-4, 0, 0}, R"("detect_range": 30)")));
    CHECK(sim.run(5.9)["a"].target != sim.id("free"));
    CHECK(sim.run(0.6)["a"].target == sim.id("free"));
}

TEST_CASE("one with no way to its target moves to where it has a line") {
    const std::string open_behind = slab(-2.5, -2.5, 2.5, -2, 4) + slab(-2.5, 2, 2.5, 2.5, 4) +
                                    slab(-2.5, -2, -2, 2, 4) + slab(2, -2, 2.5, 2, 0.5);
    const auto [terrain, place] = GENERATE_COPY(table<std::string, Point>(
        {{plain(open_behind), {-0.5, 0, 0}}, {meadow(blocks("solid", {-2, 0, -3}, {6, 4, 6})), {-1, 4, 0}}}));
    Sim sim(scene(terrain, statue("v", place) +
                               zombie("a", {-3, 0, 0}, R"("attack_range": 8, "projectile_speed": 20)")));
    CHECK_FALSE(attack(sim).run(7).events("damage").empty());
}

TEST_CASE("a walker with no shots leaves alone what flies out of its reach") {
    // It reaches 1.8 + 1.5 above its feet.
    const double height = GENERATE(3.2, 3.4);
    Sim sim(scene("{}",
                  unit("v", "monster", {3, height, 0}, R"("type": "bat", "team": "blue",)") +
                      red("a", "minion", "melee", {}),
                  other_gaits));
    CHECK((sim.step(2)["a"].target != 0) == (height < 3.3));
    CHECK(sim.run(1).events("damage").empty() == (height > 3.3));
}

TEST_CASE("an archer closes on a slope until it is within vertical_reach") {
    const std::string slope = R"({"heights": {"origin": [0, -50], "cell": 100, "rows": [[0, 90], [0, 90]]}})";
    Sim sim(scene(
        slope, statue("v", {20, 0, 0}) + zombie("a", {GENERATE(5.0, 35.0), 0, 0}, R"("attack_range": 12)")));
    CHECK_FALSE(attack(sim).run(4).events("damage").empty());
    CHECK(std::abs(sim["a"].position.y - sim["v"].position.y) > 7.5);
}

TEST_CASE("a faster chaser lands every swing, at any range, windup and tick rate") {
    const std::string stats =
        fill(R"("move_speed": 4, "attack_range": $1, "windup": $2)", GENERATE(0, 1.5), GENERATE(0, 0.4, 1.0));
    const std::string keys = fill(R"("tick_rate": $1,)", GENERATE(10, 60));
    CAPTURE(stats, keys);
    Sim sim(scene(
        "{}", unit("v", "minion", {2, 0, 0}, R"("type": "melee", "team": "blue",)") + zombie("a", {}, stats),
        keys));
    send(attack(sim), "v", {500, 0, 0});
    sim.run(5).forget_events();
    CHECK(states_of(sim.track("a", 8)) == Words{"attack"});
    CHECK(sim.events("damage").size() == 8);
}

TEST_CASE("a minion goes as far from its lane as its leash, and no farther") {
    const double leash = GENERATE(6, 12);
    const std::string stats =
        fill(R"("stats": {"windup": $1 $2},)", GENERATE(0, 0.6), leash == 12 ? "" : R"(, "leash": 6)");
    Sim sim(scene("{}",
                  unit("v", "hero", {0, 0, 3}, R"("team": "blue", "stats": {"move_speed": 2},)") +
                      red("a", "minion", "melee", {}, R"("lane": "mid",)" + stats),
                  lane("[-25, 0, 0], [25, 0, 0]")));
    send(sim, "v", {0, 0, 60});
    double farthest = 0;
    const std::vector<UnitView> track = sim.track("a", 12);
    for (const UnitView& now : track) farthest = std::max(farthest, now.position.z);
    CHECK(farthest <= leash + 0.01);
    CHECK(farthest > leash - 0.5);
    CHECK(track.back().target == 0);
    CHECK(track.back().position.x < -10);
}

TEST_CASE("no minion of a crowd goes round the others, or is jostled, past its leash") {
    const double leash = GENERATE(3, 5);
    const std::string keys = fill(R"("tick_rate": $1,)", GENERATE(10, 30));
    const std::string terrain = GENERATE(std::string("{}"), meadow());
    CAPTURE(leash, keys, terrain);
    Sim sim(scene(
        terrain,
        unit("v", "hero", {}, R"("team": "blue", "stats": {"hp": 99999, "move_speed": 2},)") +
            red("a", "minion", "melee", {3, 0, -1},
                fill(R"("lane": "mid", "count": 12, "spread": [3, 0, 3], "stats": {"leash": $1},)", leash)),
        keys + lane("[-25, 0, 0], [25, 0, 0]")));
    send(sim, "v", {0, 0, 25});
    double farthest = 0;
    while (sim.time() < 9) {
        for (const UnitView& one : sim.step().named("a")) farthest = std::max(farthest, one.position.z);
    }
    CHECK(farthest <= leash + 0.01);
    CHECK(farthest > leash - 0.5);
    CHECK(holds_for_all(sim.named("a"), [](const UnitView& one) { return one.position.x < -5; }));
}

TEST_CASE("a minion gets round what stands in its lane, though that is wider than its leash") {
    Sim sim(scene("{}",
                  unit("v", "hero", {}, R"("team": "red", "stats": {"move_speed": 0, "radius": 2},)") +
                      red("a", "minion", "melee", {6, 0, 0}, R"("lane": "mid", "stats": {"leash": 1},)"),
                  lane("[-25, 0, 0], [25, 0, 0]")));
    CHECK(sim.run_until([&] { return sim["a"].position.x < -5; }, 15));
}

TEST_CASE("all who are shut off from a target by foes, or by bodies that cannot move, give it up") {
    const int count = GENERATE(1, 6);
    const std::string keys = fill(R"("tick_rate": $1,)", GENERATE(10, 30));
    const std::string keeper = GENERATE(R"("team": "blue", "stats": {"hp": 99999, "damage": 0},)",
                                        R"("team": "red", "stats": {"move_speed": 0, "damage": 0},)");
    const bool has_gate = GENERATE(false, true);
    CAPTURE(count, keys, keeper, has_gate);
    const std::string yard = slab(-3, -4, 4, -3.5, 4) + slab(-3, 3.5, 4, 4, 4) + slab(3.5, -4, 4, 4, 4) +
                             slab(-3, -4, -2.5, -0.6, 4) + slab(-3, 0.6, -2.5, 4, 4);
    std::string units = unit("k", "hero", {-2.75, 0, 0}, keeper);
    for (int place = 1; place < 16 && !has_gate; ++place) {
        const double angle = place * std::acos(-1.0) / 8;
        units +=
            unit(fill("k$1", place), "hero", {-2.75 * std::cos(angle), 0, 2.75 * std::sin(angle)}, keeper);
    }
    units += unit(
        "a", "hero", {-7, 0, 1},
        fill(R"("team": "red", "count": $1, "spread": [3, 0, 3], "stats": {"attack_range": 1},)", count));
    Sim sim(scene(has_gate ? plain(yard) : "{}", statue("v", {}) + units, keys));
    attack(sim).run(2.9);
    const throng_id victim = sim["v"].id;
    const auto is_after_it = [&](const UnitView& one) { return one.target == victim; };
    CHECK(holds_for_all(sim.named("a"), is_after_it));
    // At a gate it has a second to get there and find that there is no way round.
    CHECK(sim.run_until([&] { return holds_for_all(sim.named("a"), std::not_fn(is_after_it)); },
                        has_gate ? 1.5 : 0.2));
}

TEST_CASE("a monster in a door is a foe, and makes a hero give up what is behind it") {
    Sim sim(scene(plain(wall(-1, 0.5, 1, 60) + wall(-1, -60, 1, -0.5)),
                  unit("a", "hero", {-2, 0, 0}, R"("team": "red", "stats": {"attack_range": 1},)") +
                      statue("v", {30, 0, 0}) + zombie("k", {}, R"("detect_range": 0)")));
    CHECK(attack(sim).run(2.9)["a"].target == sim.id("v"));
    CHECK(sim.run(0.7)["a"].target == 0);
}

TEST_CASE("a chaser goes round a ring that has a gap, however long that takes") {
    std::string units =
        unit("a", "hero", {-7, 0, 0}, R"("team": "red", "stats": {"attack_range": 1, "move_speed": 3},)");
    for (int place = 1; place < 16; ++place) {
        const double angle = place * std::acos(-1.0) / 8;
        units += statue(fill("k$1", place), {2.75 * std::cos(angle), 0, 2.75 * std::sin(angle)});
    }
    Sim sim(scene("{}", statue("v", {}) + units));
    CHECK_FALSE(attack(sim).run(9).events("damage", "v").empty());
}

TEST_CASE("those who wait behind friends for room keep their target, though foes stand by") {
    Sim sim(scene("{}", statue("v", {}) + statue("by", {0, 0, 1.2}) +
                            unit("a", "hero", {-7, 0, 0},
                                 R"("team": "red", "count": 20, "spread": [5, 0, 5],
                                    "stats": {"attack_range": 1, "damage": 1},)")));
    attack(sim).run(12);
    CHECK(holds_for_all(sim.named("a"), [&](const UnitView& one) { return one.target == sim["v"].id; }));
}

TEST_CASE("a wolf leaves any target for one that hurts its owner, and then keeps to that") {
    const auto post = [](const char* name, Point place) {
        return zombie(name, place, R"("hp": 9999, "move_speed": 0, "damage": 0)");
    };
    Sim sim(scene("{}", statue("owner", {}) +
                            unit("a", "wolf", {2, 0, 0}, R"("type": "aggressive", "owner": "owner",)") +
                            post("v", {3, 0, 0}) + post("first", {-4, 0, 0}) + post("second", {0, 0, 5})));
    REQUIRE(sim.run(1)["a"].target == sim.id("v"));
    for (const char* culprit : {"first", "second", "first", "second"}) {
        sim.command(fill(R"({"do": "damage", "unit": "owner", "amount": 1, "source": "$1"})", culprit));
        CHECK(sim.run(0.5)["a"].target == sim.id("first"));
    }
    SECTION("`follow` calls it off") {
        sim.command(R"({"do": "follow", "unit": "a"})");
        CHECK(holds_for_all(sim.track("a", 2.9), [](const UnitView& now) { return now.target == 0; }));
        CHECK(holds_for_all(sim.track("a", 7),
                            [&](const UnitView& now) { return now.target != sim.id("first"); }));
    }
}

TEST_CASE("a shield does not decide the kill") {
    const bool is_reversed = GENERATE(false, true);
    // The winner's blow is smaller than the shield, or the same as the other's.
    const auto [other_kind, winners, others] =
        GENERATE(table<std::string, int, int>({{"hero", 150, 150}, {"hero", 151, 150}, {"minion", 50, 500}}));
    Sim sim(scene("{}", unit("winner", "hero", {9, 0, 0}) + unit("other", other_kind, {-9, 0, 0}) +
                            zombie("v", {}, R"("detect_range": 0)")));
    sim.command(R"({"do": "add_effect", "unit": "v", "effect": "shield", "seconds": 9})");
    for (const bool is_winner : {!is_reversed, is_reversed})
        sim.command(fill(R"({"do": "damage", "unit": "v", "source": "$1", "amount": $2})",
                         is_winner ? "winner" : "other", is_winner ? winners : others));
    CHECK(sim.step().events("death").at(0).other == sim.id("winner"));
}

}  // namespace
}  // namespace test::scenes
