// Each lapse where it is one, and where it is not. The host commits most of them, by placing units.
#include <algorithm>

#include "levels/any_ground.hpp"
#include "levels/scenes.hpp"

using namespace test;
using namespace test::scenes;

namespace {

using Words = std::vector<std::string>;

struct Watch {
    explicit Watch(const std::string& scenario, int behaviour = 2)
        : sim(scenario, fill("behaviour=$1", behaviour)) {
        throng_watcher* made = nullptr;
        call(throng_watcher_create, &made);
        watcher.reset(made);
        observe();
    }

    void observe() const { call(throng_watcher_observe, watcher.get(), sim.world()); }

    // Calls before(tick) ahead of each, counting from 0.
    Watch& run(
        double seconds, const std::function<void(int)>& before = [](int /*tick*/) {}) {
        for (int tick = 0; tick < sim.ticks(seconds); ++tick) {
            before(tick);
            call(throng_world_step, sim.world(), 1, nullptr);
            observe();
        }
        return *this;
    }

    void place(std::string_view name, Point to) {
        sim.command(fill(R"({"do": "place", "unit": "$1", "to": $2})", name, at(to)));
    }
    Watch& pin(std::string_view name, Point to, double seconds) {
        return run(seconds, [&](int /*tick*/) { place(name, to); });
    }
    // Along x, at 3 a second.
    Watch& drag(std::string_view name, Point from, double seconds) {
        return run(seconds, [&](int tick) { place(name, {from.x + 0.1 * tick, from.y, from.z}); });
    }

    [[nodiscard]] std::vector<throng_finding> findings() const {
        return get_list<throng_finding>(throng_watcher_get_findings, watcher.get());
    }
    [[nodiscard]] Words lapses() const {
        Words words;
        for (const throng_finding& finding : findings())
            words.emplace_back(throng_lapse_get_name(finding.lapse));
        return words;
    }

    Sim sim;
    std::unique_ptr<throng_watcher, Destroy> watcher;
};

std::string hero(std::string_view name, Point position, std::string_view team = "blue") {
    return unit(name, "hero", position, fill(R"("team": "$1",)", team));
}

const std::string ann = hero("ann", {});
const std::string corridor = wall(-9, -1.5, 9, -0.5) + wall(-9, 0.5, 9, 1.5);

}  // namespace

TEST_CASE("a unit that has a way and does not get on is stuck, once") {
    Watch watch(scene(any_ground_with(wall(3, -5, 4, 5)), ann));
    send(watch.sim, "ann", {10, 0, 0});
    CHECK(watch.pin("ann", {}, 4.9).lapses().empty());
    REQUIRE(watch.pin("ann", {}, 8).lapses() == Words{"stuck"});
    const throng_finding finding = watch.findings()[0];
    CHECK(finding.unit == watch.sim.id("ann"));
    CHECK(finding.tick - finding.since == 150);
    CHECK(std::string(finding.text) ==
          "ann (hero 1) is stuck in the state move, though it has a way to [10, 0, 0]");

    watch.run(6);
    send(watch.sim, "ann", {});
    CHECK(watch.pin("ann", {10, 0, 0}, 6).lapses() == Words{"stuck", "stuck"});
}

TEST_CASE("so is one that goes to and fro, or that has room to pass an enemy") {
    Watch watch(scene("{}", ann + hero("foe", {1, 0, 0}, "red")));
    send(watch.sim, "ann", {20, 0, 0});
    SECTION("to and fro") {
        watch.run(8, [&](int tick) { watch.place("ann", {-0.1 * std::abs(tick % 40 - 20), 0, 0}); });
    }
    SECTION("an enemy") { watch.pin("ann", {}, 6); }
    CHECK(watch.lapses() == Words{"stuck"});
}

TEST_CASE("so is a minion, a pet, a chaser, one that flees and a bird") {
    const auto [units, keys] = GENERATE(table<std::string, std::string>({
        {unit("it", "minion", {}, R"("team": "blue", "lane": "mid",)"), lane("[-9, 0, 0], [15, 0, 0]")},
        {hero("ann", {13, 0, 0}) + unit("it", "wolf", {}, R"("owner": "ann", "type": "normal",)"), ""},
        {hero("ann", {6, 0, 0}) + unit("it", "monster", {}), ""},
        {hero("ann", {1, 0, 0}) + unit("it", "wolf", {}, R"("type": "pacifist", "stats": {"hp": 1000},)"),
         R"("commands": [{"at": 0, "do": "damage", "unit": "it", "amount": 900, "source": "ann"}],)"},
        {unit("it", "boid", {0, 5, 0}), ""},
    }));
    INFO(units);
    Watch watch(scene("{}", units, keys));
    CHECK(watch.pin("it", watch.sim["it"].position, 6).lapses() == Words{"stuck"});
}

TEST_CASE("a unit is not stuck if it has a reason") {
    const auto after_a_wait = [](const std::string& terrain, const std::string& others,
                                 const std::string& first = "") {
        Watch watch(scene(terrain, ann + others));
        send(watch.sim, "ann", {20, 0, 0});
        if (!first.empty()) watch.sim.command(first);
        return watch.pin("ann", {}, 7).lapses();
    };
    const std::string dead_end = plain(corridor + wall(-2, -1, -1, 1));
    CHECK(after_a_wait(plain(pen(-2, -2, 2, 2)), "").empty());
    CHECK(after_a_wait("{}", "", R"({"do": "add_effect", "unit": "ann", "effect": "root", "seconds": 9})")
              .empty());
    CHECK(after_a_wait(dead_end, hero("foe", {1, 0, 0}, "red")).empty());
    CHECK(after_a_wait(dead_end, unit("zed", "monster", {1, 0, 0}, R"("stats": {"detect_range": 0},)"))
              .empty());
    // It has no room to pass this one, if only by 0.02.
    CHECK(after_a_wait(plain(wall(-9, -1.5, 9, -0.4) + wall(-9, 1.3, 9, 2) + wall(-2, -1, -1, 2)),
                       hero("foe", {0.18, 0, 0.78}, "red"))
              .empty());
    // A friend ought to make way.
    CHECK(after_a_wait(dead_end, hero("bob", {1, 0, 0})) == Words{"stuck"});
}

TEST_CASE("of a queue that has jammed, only the foremost is stuck") {
    Watch watch(scene(plain(corridor + wall(-2, -1, -1, 1)), ann + hero("bob", {1, 0, 0})));
    for (const char* name : {"ann", "bob"}) send(watch.sim, name, {20, 0, 0});
    watch.run(7, [&](int /*tick*/) {
        watch.place("ann", {});
        watch.place("bob", {1, 0, 0});
    });
    REQUIRE(watch.lapses() == Words{"stuck"});
    CHECK(watch.findings()[0].unit == watch.sim.id("bob"));
}

TEST_CASE("a slow walker, and a slow attacker, are not stuck") {
    Watch watch(
        scene("{}", unit("snail", "hero", {0, 0, 30}, R"("stats": {"move_speed": 0.1},)") +
                        statue("post", {1, 0, 0}) +
                        unit("z", "monster", {}, R"("stats": {"attack_speed": 0.1, "detect_range": 5},)")));
    send(watch.sim, "snail", {20, 0, 30});
    CHECK(watch.run(12).lapses().empty());
}

TEST_CASE("a state flickers if it changes more than twice a second") {
    const auto [period, flickers] = GENERATE(table<int, bool>({{12, true}, {16, false}}));
    Watch watch(scene("{}", unit("it", "monster", {}, R"("stats": {"move_speed": 0.01},)") +
                                statue("bait", {20, 0, 0})),
                1);
    watch.run(6, [&, period = period](int tick) {
        watch.place("bait", {tick / period % 2 == 0 ? 20.0 : 5.0, 0, 0});
    });
    CHECK(watch.lapses() == (flickers ? Words{"flicker"} : Words{}));
}

TEST_CASE("in behaviour 2, no bait makes a monster, a minion or a bot flicker") {
    const int period = GENERATE(3, 12, 20, 35);
    const auto [kind, keys] = GENERATE(
        table<std::string, std::string>({{"monster", ""},
                                         {"minion", R"("team": "red", "lane": "mid",)"},
                                         {"hero", R"("team": "red", "control": "bot", "lane": "mid",)"}}));
    CAPTURE(kind, period);
    Watch watch(scene("{}", unit("it", kind, {}, keys) + statue("bait", {0, 0, 40}),
                      lane("[-25, 0, 0], [25, 0, 0]")));
    watch.run(8, [&](int tick) {
        const std::array<double, 3> gaps{1.3, 4, 40};
        const Point here = watch.sim["it"].position;
        watch.place("bait", {here.x, 0, here.z + gaps.at(static_cast<size_t>(tick / period % 3))});
    });
    CHECK_THAT(watch.lapses(), !Catch::VectorContains(std::string("flicker")));
    CHECK_FALSE(watch.sim.events("attack").empty());
}

TEST_CASE("nor one that holds its ground") {
    const int period = GENERATE(3, 6, 12);
    Watch watch(scene("{}", hero("it", {}, "red") + statue("bait", {0, 0, 40})));
    watch.sim.command(R"({"do": "hold", "unit": "it"})");
    watch.run(8, [&](int tick) { watch.place("bait", {0, 0, tick / period % 2 == 0 ? 1.3 : 40}); });
    CHECK(watch.lapses().empty());
    CHECK_FALSE(watch.sim.events("attack").empty());
}

TEST_CASE("a unit that obeys a restless host neither flickers nor trembles") {
    Watch watch(scene("{}", ann));
    watch.run(3, [&](int tick) {
        if (tick % 4 == 3) return static_cast<void>(watch.sim.command(R"({"do": "stop", "unit": "ann"})"));
        send(watch.sim, "ann", {tick % 2 == 0 ? 9.0 : -9.0, 0, 0});
    });
    CHECK(watch.lapses().empty());
}

TEST_CASE("a body trembles if that can be seen") {
    const double width = GENERATE(0.1, 0.005);
    Watch watch(scene("{}", ann));
    watch.run(3, [&](int tick) { watch.place("ann", {width * (tick % 2), 0, 0}); });
    CHECK(watch.lapses() == (width > 0.01 ? Words{"tremble"} : Words{}));
}

TEST_CASE("walking through a body is a lapse, and brushing it is not") {
    const std::string team = GENERATE("blue", "red");
    const double aside = GENERATE(0.0, 0.7);
    Watch watch(scene("{}", hero("ann", {-2, 0, 0}) + hero("bob", {0, 0, aside}, team)));
    watch.run(2).run(1.5, [&](int tick) {
        watch.place("ann", {-2 + 0.1 * tick, 0, 0});
        watch.place("bob", {0, 0, aside});
    });
    CHECK(watch.lapses() == (aside != 0 ? Words{} : Words{team == "red" ? "through_enemy" : "deep_overlap"}));
}

TEST_CASE("so is passing through an enemy within one tick") {
    Watch watch(scene("{}", hero("ann", {-0.9, 0, 0}) + hero("foe", {}, "red")));
    REQUIRE(watch.run(2).pin("ann", {0.9, 0, 0}, 0.1).lapses() == Words{"through_enemy"});
    CHECK(watch.findings()[0].other == watch.sim.id("foe"));
}

TEST_CASE("behaviour 1 lets two streams walk through each other") {
    const auto stream = [](const char* name, double x) {
        return unit(name, "hero", {x, 0, 0}, R"("count": 30, "spread": [8, 0, 4],)");
    };
    Watch watch(scene("{}", stream("east", -15) + stream("west", 15)), 1);
    send(watch.sim, "east", {30, 0, 0});
    send(watch.sim, "west", {-30, 0, 0});
    CHECK_THAT(watch.run(6).lapses(), Catch::VectorContains(std::string("deep_overlap")));
}

TEST_CASE("a pile that is born is excused while it comes apart") {
    Watch watch(scene("{}", unit("pile", "hero", {}, R"("count": 12,)")));
    SECTION("which it does") { CHECK(watch.run(8).lapses().empty()); }
    SECTION("but not if it stays") {
        CHECK(watch.pin("pile", {}, 3.9).lapses().empty());
        CHECK(watch.pin("pile", {}, 6).lapses() == Words(11, "lasting_overlap"));
    }
}

TEST_CASE("so is one in a pen that has no room for it to come apart") {
    Watch watch(
        scene(plain(pen(-1, -1, 1, 1)), unit("pile", "hero", {}, R"("count": 20, "spread": [1, 0, 1],)")));
    CHECK(watch.run(8).lapses().empty());
}

TEST_CASE("a friend that has been held up may slip through, but may not stay") {
    Watch watch(scene(plain(corridor + wall(-4, -1, -3, 1)), hero("ann", {-2, 0, 0}) + hero("bob", {})));
    watch.sim.command(R"({"do": "hold", "unit": "bob"})");
    send(watch.run(2).sim, "ann", {8, 0, 0});
    for (int tick = 0; tick < 150 && watch.sim["ann"].position.x < -0.2; ++tick) watch.run(1.0 / 30);
    REQUIRE(distance(watch.sim["ann"], watch.sim["bob"]) < 0.3);
    SECTION("through") { CHECK(watch.run(6).lapses().empty()); }
    SECTION("stays") {
        watch.run(4.5, [&](int /*tick*/) {
            watch.place("ann", {-0.1, 0, 0});
            watch.place("bob", {});
        });
        CHECK_THAT(watch.lapses(), Catch::VectorContains(std::string("lasting_overlap")));
    }
}

TEST_CASE("a step through a wall is a lapse, and a jump or a way round is not") {
    const std::string kind = GENERATE("hero", "boid");
    Watch watch(
        scene(any_ground_with(wall(2, -3, 2.2, 3)), unit("it", kind, {0, kind == "boid" ? 2.0 : 0.0, 0})));
    const Point start = watch.sim["it"].position;
    SECTION("through") { CHECK(watch.drag("it", start, 1.5).lapses() == Words{"through_wall"}); }
    SECTION("a jump") { CHECK(watch.pin("it", {15, start.y, 0}, 0.5).lapses().empty()); }
    SECTION("round") {
        send(watch.sim, "it", {5, start.y, 0});
        CHECK(watch.run(4).lapses().empty());
    }
}

TEST_CASE("so is a step through a floor, and a fall, a link or being built on is not") {
    const std::string terrain = meadow(deck());
    Watch watch(scene(terrain, hero("ann", {5, 4, 0})));
    SECTION("through") { CHECK(watch.pin("ann", {5, 2.5, 0}, 0.1).lapses() == Words{"through_wall"}); }
    SECTION("a fall") {
        set_blocks(watch.sim, "air", {0, 3, -3}, {11, 1, 6});
        CHECK(watch.run(2).lapses().empty());
        CHECK(watch.sim["ann"].position.y == 0);
    }
    SECTION("a link") {
        watch.sim.command(R"({"do": "add_link", "from": [6, 4, 0], "to": [6, 0, 1], "seconds": 0.5})");
        send(watch.sim, "ann", {3, 0, 0});
        CHECK(watch.run(3).lapses().empty());
        CHECK(watch.sim["ann"].position.y == 0);
    }
    SECTION("built on") {
        set_blocks(watch.sim, "solid", {4, 4, -1}, {2, 2, 2});
        CHECK(watch.run(1).lapses().empty());
    }
}

TEST_CASE("so is a teleport to the other side of a wall from an owner") {
    const int behaviour = GENERATE(1, 2);
    // The pen has room for its owner alone.
    Watch watch(scene(plain(pen(-0.45, -0.45, 0.45, 0.45)),
                      ann + unit("it", "wolf", {80, 0, 0},
                                 R"("owner": "ann", "type": "normal", "stats": {"radius": 0.8},)")),
                behaviour);
    const std::vector<throng_finding> findings = watch.run(1).findings();
    const bool is_reported = std::any_of(findings.begin(), findings.end(), [](const throng_finding& finding) {
        return std::string(finding.text).find("teleports to the wrong side") != std::string::npos;
    });
    const Point there = watch.sim["it"].position;
    const bool is_outside = !watch.sim.events("teleport").empty() && !is_inside(there, -0.5, -0.5, 0.5, 0.5);
    CHECK(is_outside == (behaviour == 1));
    CHECK(is_reported == is_outside);
}

TEST_CASE("an attack through a wall is a lapse, and one over a low wall is not") {
    const auto [top, behaviour, is_blind] =
        GENERATE(table<double, int, bool>({{4, 1, true}, {0.5, 1, false}, {4, 2, false}}));
    const bool polls = GENERATE(false, true);
    Watch watch(scene(plain(fill(R"({"box": {"min": [0.5, 0, -40], "max": [0.7, $1, 40]}},)", top)),
                      statue("ann", {}) + unit("it", "minion", {1.3, 0, 0}, R"("team": "red",)")),
                behaviour);
    for (int tick = 0; tick < 120; ++tick) {
        call(throng_world_step, watch.sim.world(), 1, nullptr);
        if (polls) watch.sim.events();
        watch.observe();
    }
    CHECK(watch.sim.events("damage").empty() == (behaviour == 2));
    CHECK(watch.lapses() == (is_blind ? Words{"blind_hit"} : Words{}));
}

TEST_CASE("so is a swing that lands through a wall, though it began with a clear line") {
    const int behaviour = GENERATE(1, 2);
    const std::string keys = R"("team": "red", "stats": {"windup": 1, "attack_speed": 0.2},)";
    Watch watch(scene("{}", statue("ann", {}) + unit("it", "minion", {1.3, 0, 0}, keys)), behaviour);
    build(watch.run(0.5).sim, wall(0.5, -40, 0.7, 40));
    CHECK(watch.run(0.4).lapses().empty());
    CHECK(watch.run(0.4).lapses() == (behaviour == 1 ? Words{"blind_hit"} : Words{}));
    CHECK(watch.sim.events("damage").size() == (behaviour == 1 ? 1 : 0));
}

TEST_CASE("so is a shot that flies through a wall, unless it homes") {
    const std::string homing = GENERATE("false", "true");
    const std::string keys =
        R"("team": "red", "type": "ranged", "stats": {"projectile_speed": 3, "attack_speed": 0.1, "homing": $1},)";
    Watch watch(scene("{}", statue("ann", {}) + unit("it", "minion", {4.5, 0, 0}, fill(keys, homing))), 1);
    build(watch.run(0.2).sim, wall(1, -40, 1.2, 40));
    CHECK(watch.run(2).lapses() == (homing == "false" ? Words{"blind_hit"} : Words{}));
}

TEST_CASE("a watcher changes nothing, must see every tick, and follows a rollback") {
    const std::string scenario = scene(plain(wall(3, -5, 4, 5)), ann);
    Watch watch(scenario);
    Sim twin(scenario);
    for (Sim* sim : {&watch.sim, &twin}) send(*sim, "ann", {10, 0, 0});
    CHECK(watch.run(1).sim.hash() == twin.run(1).hash());
    watch.run(3);
    call(throng_world_copy, watch.sim.world(), twin.world());
    watch.observe();
    CHECK(watch.run(3).lapses().empty());
    watch.sim.step(2);
    CHECK_THROWS_WITH(watch.observe(), Catch::Contains("every tick"));
}

TEST_CASE("a world that is played to the same tick in another way is met afresh") {
    const std::string scenario = scene(plain(wall(-9, 1, 9, 1.2)), ann);
    Watch watch(scenario);
    Sim twin(scenario);
    twin.command(R"({"do": "place", "unit": "ann", "to": [0, 0, 2]})").run(1);
    call(throng_world_copy, watch.run(1).sim.world(), twin.world());
    watch.observe();
    CHECK(watch.run(1).lapses().empty());
}

TEST_CASE("a wandering leader turns out of a corner, and away from the bounds") {
    const int seed = GENERATE(range(1, 5));
    const std::string bounds = R"("bounds": {"min": [-4, -1, -4], "max": [9, 9, 9]},)";
    const std::string sheep = unit("it", "boid", {}, R"("type": "terrestrial",)");
    Watch watch(
        scene(plain(wall(2, -9, 3, 3) + wall(-9, 2, 3, 3)), sheep, fill(R"("seed": $1, $2)", seed, bounds)));
    CHECK(watch.run(40).lapses().empty());
}

namespace {

std::string with_ability(const std::string& units, std::string_view keys) {
    return scene(
        "{}", units,
        fill(R"("tables": {"abilities": {"it": {$1}}, "heroes": {"hero": {"abilities": ["it"]}}},)", keys));
}

void cast_at(Sim& sim, Point to) {
    sim.command(fill(R"({"do": "cast", "unit": "ann", "ability": "it", "to": $1})", at(to)));
}

}  // namespace

TEST_CASE("a dash may pass through a body, or end in one, but walking through it afterwards is a lapse") {
    const std::string team = GENERATE("blue", "red");
    const double speed = GENERATE(0.2, 12, 1000);
    const double length = GENERATE(2, 3.5);
    Watch watch(
        with_ability(ann + hero("bob", {2, 0, 0}, team),
                     fill(R"("actions": [{"do": "dash", "speed": $1, "distance": $2}])", speed, length)));
    cast_at(watch.run(1.5).sim, {9, 0, 0});
    CHECK(watch.run(length / speed + 3).lapses().empty());
    CHECK(watch.sim["ann"].position.x > 1);
    CHECK(distance(watch.sim["ann"], watch.sim["bob"]) > 0.75);

    watch.sim.command(R"({"do": "set_stats", "unit": "bob", "stats": {"move_speed": 0}})");
    const Point other = watch.run(1).sim["bob"].position;
    watch.pin("ann", {other.x - 1.5, 0, other.z}, 2).drag("ann", {other.x - 1.5, 0, other.z}, 1);
    CHECK(watch.lapses() == Words{team == "red" ? "through_enemy" : "deep_overlap"});
}

TEST_CASE("one that dashes to and fro does not tremble") {
    Watch watch(with_ability(ann, R"("actions": [{"do": "dash", "speed": 30, "distance": 1}])"));
    CHECK(watch.run(3,
                    [&](int tick) {
                        cast_at(watch.sim, {tick % 2 == 0 ? 9.0 : -9.0, 0, 0});
                    })
              .lapses()
              .empty());
}

TEST_CASE("a caster is not stuck while it winds up, but is if it stays afterwards") {
    Watch watch(with_ability(ann, R"("windup": 8)"));
    send(watch.sim, "ann", {20, 0, 0});
    cast_at(watch.sim, {});
    CHECK(watch.run(7.9).lapses().empty());
    CHECK(watch.sim["ann"].state == "cast");
    CHECK(watch.pin("ann", {}, 6).lapses() == Words{"stuck"});
}

TEST_CASE("a copy can be watched before it is stepped") {
    Watch watch(scene("{}", ann + hero("bob", {0.1, 0, 0})));
    throng_world* copy = nullptr;
    call(throng_world_create_from_world, watch.sim.world(), nullptr, size_t{0}, &copy);
    watch.sim = Sim(copy);
    throng_watcher* fresh = nullptr;
    call(throng_watcher_create, &fresh);
    watch.watcher.reset(fresh);
    watch.observe();
    CHECK(watch.run(1).lapses().empty());
}

TEST_CASE("the arena and the tower defence have no lapses") {
    CHECK(Watch(built_in(GENERATE("arena", "tower_defence"))).run(120).lapses().empty());
}
