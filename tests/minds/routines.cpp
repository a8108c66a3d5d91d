// A unit that keeps to a decision, against one that decides on every tick.
#include "levels/scenes.hpp"

namespace test {
namespace {

using namespace scenes;

constexpr const char* no_routines = "tables.minds.routine_seconds=0";

// Each stands, and has long had nothing to do.
constexpr const char* idlers = R"(
    {"name": "sentry", "kind": "minion", "team": "blue"},
    {"name": "fort", "kind": "tower", "team": "blue", "position": [100, 0, 0]},
    {"name": "zed", "kind": "monster", "position": [200, 0, 0]},
    {"name": "ann", "kind": "hero", "team": "blue", "position": [300, 0, 0]},
    {"name": "rex", "kind": "wolf", "type": "normal", "owner": "ann", "position": [300, 0, 2]},
    {"name": "ram", "kind": "boid", "type": "terrestrial", "position": [400, 0, 0]},
    {"name": "ewe", "kind": "boid", "type": "terrestrial", "leader": "ram", "position": [402, 0, 0]},
    {"name": "foe", "kind": "hero", "team": "red", "position": [0, 0, 40]},
    {"name": "friend", "kind": "hero", "team": "blue", "position": [3, 0, 0]},
    {"name": "poacher", "kind": "hero", "team": "red", "position": [300, 0, 12]},
    {"name": "lurker", "kind": "hero", "team": "red", "position": [100, 0, 12]},)";

TEST_CASE("one that stands stirs on the very tick on which it would have, had it gone on deciding") {
    const auto [who, command] = GENERATE(table<std::string, std::string>({
        {"sentry", R"("do": "place", "unit": "foe", "to": [0, 0, 3])"},
        {"sentry", R"("do": "spawn", "kind": "minion", "team": "red", "position": [0, 0, -3])"},
        {"sentry", R"("do": "set_team", "unit": "friend", "team": "red")"},
        {"sentry", R"("do": "set_team", "unit": "sentry", "team": "red")"},
        {"sentry", R"("do": "set_stats", "unit": "sentry", "stats": {"search_factor": 40})"},
        {"sentry", R"("do": "move", "unit": "sentry", "to": [0, 0, -9])"},
        {"sentry", R"("do": "attack", "unit": "sentry", "target": "foe")"},
        {"fort", R"("do": "place", "unit": "foe", "to": [104, 0, 0])"},
        {"fort", R"("do": "set_stats", "unit": "fort", "stats": {"attack_range": 15})"},
        {"zed", R"("do": "place", "unit": "foe", "to": [205, 0, 0])"},
        {"rex", R"("do": "place", "unit": "ann", "to": [311, 0, 0])"},
        {"rex", R"("do": "damage", "unit": "rex", "amount": 1, "source": "poacher")"},
        {"rex", R"("do": "sit", "unit": "rex")"},
        {"ewe", R"("do": "place", "unit": "ram", "to": [391, 0, 0])"},
    }));
    CAPTURE(who, command);
    const auto ticks_to_stir = [&, &who = who, &command = command](const char* overrides) {
        Sim sim(scene("{}", idlers), overrides);
        const std::string state = sim.run(7)[who].state;
        sim.command("{" + command + "}");
        REQUIRE(sim.run_until([&] { return sim[who].state != state; }, 3));
        return sim.tick();
    };
    CHECK(ticks_to_stir("") == ticks_to_stir(no_routines));
}

TEST_CASE("one that holds strikes on the very tick on which a foe comes in range, and stands firm") {
    const auto [holder, comer] = GENERATE(table<std::string, std::string>({
        {R"("kind": "minion", "team": "blue")", R"("kind": "hero", "team": "red")"},
        {R"("kind": "monster")", R"("kind": "hero", "team": "red")"},
        {R"("kind": "hero")", R"("kind": "monster")"},
        {R"("kind": "wolf", "type": "aggressive")", R"("kind": "monster")"},
    }));
    CAPTURE(holder, comer);
    const auto first_blow = [&, &holder = holder, &comer = comer](const char* overrides) {
        Sim sim(scene("{}", fill(R"({"name": "it", $1}, {"name": "foe", "position": [20, 0, 1], $2},)",
                                 holder, comer)),
                overrides);
        sim.command(R"({"do": "hold", "unit": "it"})");
        send(sim, "foe", {-20, 0, 0});
        REQUIRE(sim.run_until([&] { return sim["it"].state == "attack"; }, 12));
        CHECK(distance(sim["it"], Point{}) == 0);
        return sim.tick();
    };
    CHECK(first_blow("") == first_blow(no_routines));
}

TEST_CASE("one that waits for its next swing sees its target fly up out of reach") {
    const auto end_of_attack = [](const char* overrides) {
        Sim sim(
            scene("{}",
                  unit("m", "minion", {}, R"("team": "red", "stats": {"attack_speed": 0.2},)") +
                      unit("bat", "minion", {1.2, 0, 0}, R"("team": "blue", "type": "bat",)"),
                  R"("tables": {"minions": {"bat": {"extends": "melee", "moves": "fly", "damage": 0}}},)"),
            overrides);
        REQUIRE(sim.run(1)["m"].state == "attack");
        send(sim, "bat", {1.2, 3.5, 0});
        REQUIRE(sim.run_until([&] { return sim["m"].state != "attack"; }, 8));
        return sim.tick();
    };
    CHECK(end_of_attack("") == end_of_attack(no_routines));
}

TEST_CASE("a bot plays on when its order to attack has ended") {
    Sim sim(R"({"behaviour": 2, "map": "three_lanes", "units": [
        {"name": "bot", "kind": "hero", "team": "blue", "control": "bot", "lane": "mid"},
        {"name": "foe", "kind": "hero", "team": "red", "position": [-20, 0, -35]}]})");
    sim.run(1.1).command(R"({"do": "attack", "unit": "bot", "target": "foe"})");
    sim.run(0.8).command(R"({"do": "remove", "unit": "foe"})");
    CHECK(length_walked(sim, "bot", 3) > 4.5);
}

TEST_CASE("a fighter leaves at once a target that can no longer be struck, whatever its filter") {
    Sim sim(scene("{}",
                  unit("m", "minion", {}, R"("team": "red", "stats": {"attack_speed": 0.2},)") +
                      statue("near", {1, 0, 0}) + statue("far", {-4, 0, 0}),
                  R"("tables": {"effects": {"hidden": {"untargetable": true}}, "minions": {"melee": {
                      "targets": [{"who": {"relation": "enemy", "flies": false}}]}}},)"));
    REQUIRE(sim.run(1)["m"].target == sim.id("near"));
    sim.command(R"({"do": "add_effect", "unit": "near", "effect": "hidden", "seconds": 9})");
    CHECK(sim.step()["m"].target == sim.id("far"));
}

TEST_CASE("a pet that stands notices that its owner has jumped behind a wall, though no farther off") {
    Sim sim(scene(plain(wall(-4, 0.9, 4, 1.1)),
                  statue("ann", {0, 0, -2}) + unit("rex", "wolf", {}, R"("owner": "ann",)")));
    sim.run(3).command(R"({"do": "place", "unit": "ann", "to": [0, 0, 2]})");
    CHECK(length_walked(sim, "rex", 1.5) > 1);
}

TEST_CASE("one that stands and fights lands each blow on the same tick") {
    const auto blows = [](const char* overrides) {
        Sim sim(scene("{}", unit("fort", "tower", {0, 0, 5}, R"("team": "red",)") +
                                unit("m", "minion", {1.2, 0, 0}, R"("team": "red",)") + statue("ann", {})),
                overrides);
        sim.run(4).command(R"({"do": "add_effect", "unit": "m", "effect": "stun", "seconds": 1.3})");
        sim.run(4).command(R"({"do": "set_stats", "unit": "m", "stats": {"attack_speed": 3}})");
        std::vector<int64_t> ticks;
        for (const EventView& event : sim.run(4).events("damage")) ticks.push_back(event.tick);
        return ticks;
    };
    CHECK(blows("").size() > 20);
    CHECK(blows("") == blows(no_routines));
}

TEST_CASE("one that walks arrives as soon, and goes round a wall that is built across its way") {
    const bool is_walled = GENERATE(false, true);
    const auto seconds_taken = [&](const char* overrides) {
        Sim sim(scene("{}", unit("ann", "hero", {})), overrides);
        send(sim, "ann", {40, 0, 0});
        sim.run(2);
        if (is_walled) build(sim, wall(20, -5, 21, 6));
        REQUIRE(sim.run_until([&] { return !sim.events("arrive").empty(); }, 12));
        CHECK(distance(sim["ann"], Point{40, 0, 0}) < 0.05);
        return sim.time();
    };
    CHECK(seconds_taken("") == Approx(seconds_taken(no_routines)).margin(0.04));
}

TEST_CASE("a chaser's aim is never far from a quarry that crosses its way") {
    Sim sim(scene("{}", unit("zed", "monster", {}, R"("stats": {"detect_range": 40},)") +
                            unit("ann", "hero", {14, 0, -9}, R"("team": "blue",)")));
    send(sim, "ann", {14, 0, 20});
    sim.run(0.5).run(4, [&] {
        const UnitView zed = sim["zed"];
        const Point ann = sim["ann"].position;
        const double bearing = std::atan2(ann.z - zed.position.z, ann.x - zed.position.x);
        // 10 degrees, and what the quarry has moved since.
        REQUIRE(std::abs(bearing - std::atan2(zed.velocity.z, zed.velocity.x)) < 0.175 + 0.03);
    });
}

}  // namespace
}  // namespace test
