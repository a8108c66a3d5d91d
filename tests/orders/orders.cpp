#include "levels/scenes.hpp"

using namespace test;
using namespace test::scenes;

namespace {

// Each kind that takes orders, called "it". A pet's owner stands far behind the start.
struct Taker {
    const char* name;
    std::string units;
};

Taker any_fighter() {
    const auto it = [](std::string_view kind, std::string_view keys) { return unit("it", kind, {}, keys); };
    const std::string owner = statue("owner", {0, 0, -5});
    return GENERATE_COPY(values<Taker>({
        {"hero", it("hero", R"("team": "blue",)")},
        {"bot", it("hero", R"("team": "blue", "control": "bot",)")},
        {"minion", it("minion", R"("team": "blue",)")},
        {"monster", it("monster", R"("team": "blue",)")},
        {"summon", owner + it("monster", R"("owner": "owner",)")},
        {"wolf", owner + it("wolf", R"("owner": "owner", "type": "normal",)")},
    }));
}

std::string any_ground() { return GENERATE(std::string("{}"), meadow()); }

// It never fights back.
std::string dummy(std::string_view name, Point position, double hp = 6) {
    return unit(name, "minion", position,
                fill(R"("team": "red", "stats": {"hp": $1, "damage": 0, "move_speed": 0},)", hp));
}

void order(Sim& sim, std::string_view verb, std::string_view keys = "") {
    sim.command(fill(R"({"do": "$1", "unit": "it", $2})", verb, keys));
}
void move(Sim& sim, Point to, std::string_view keys = "") {
    order(sim, "move", fill(R"("to": $1, $2)", at(to), keys));
}

constexpr const char* queued = R"("queue": true)";
constexpr const char* engaging = R"("engage": true)";

void check_arrivals(Sim& sim, const std::vector<Point>& goals, double seconds) {
    sim.run_until([&] { return sim.events("arrive", "it").size() >= goals.size(); }, seconds);
    const std::vector<EventView> arrivals = sim.step(3).events("arrive", "it");
    REQUIRE(arrivals.size() == goals.size());
    for (size_t i = 0; i < goals.size(); ++i) CHECK(distance(arrivals[i].position, goals[i]) < 0.1);
}

const std::string ann = unit("it", "hero", {}, R"("team": "blue",)");

}  // namespace

TEST_CASE("queued orders are carried out in turn") {
    const Taker taker = any_fighter();
    INFO(taker.name);
    Sim sim(scene(any_ground(), taker.units + dummy("foe", {14, 0, 10})));
    move(sim, {6, 0, 0}, queued);
    order(sim, "attack", R"("target": "foe", "queue": true)");
    move(sim, {0, 0, 6}, queued);
    order(sim, "hold", queued);
    check_arrivals(sim, {{6, 0, 0}, {0, 0, 6}}, 25);
    const std::vector<EventView> deaths = sim.events("death", "foe");
    REQUIRE(deaths.size() == 1);
    CHECK(deaths[0].tick > sim.events("arrive")[0].tick);
    CHECK(deaths[0].tick < sim.events("arrive")[1].tick);
    CHECK(length_walked(sim, "it", 3) == 0);
}

TEST_CASE("a unit does not break its stride between moves") {
    Sim sim(scene("{}", ann));
    for (const double x : {4.5, 9.0, 13.5}) move(sim, {x, 0, 0}, queued);
    for (const UnitView& now : sim.track("it", 2.9)) CHECK(now.speed == Approx(4.5).margin(0.5));
}

TEST_CASE("the leader of a flock takes a queue, and then stays") {
    const auto [kind, type, y] = GENERATE(table<const char*, const char*, double>(
        {{"boid", "aerial", 6}, {"boid", "terrestrial", 0}, {"wolf", "normal", 0}}));
    INFO(type);
    const std::string keys = fill(R"("type": "$1",)", type);
    // It passes another leader, whose id is lower.
    Sim sim(scene(any_ground(), unit("other", kind, {20, y, 3}, keys) + unit("it", kind, {-25, y, 0}, keys)));
    sim.command(R"({"do": "stop", "unit": "other"})");
    move(sim, {20, y, 0});
    move(sim, {-20, y, 5}, queued);
    check_arrivals(sim, {{20, y, 0}, {-20, y, 5}}, 40);
    CHECK(length_walked(sim, "it", 2) == 0);
}

TEST_CASE("a queue is emptied") {
    Sim sim(scene("{}", ann, lane("[-20, 0, 20], [20, 0, 20]")), "tables.heroes.hero.respawn_seconds=1");
    move(sim, {5, 0, 0});
    move(sim, {5, 0, 5}, queued);
    sim.step();
    SECTION("by stop") { order(sim, "stop"); }
    SECTION("by an order that is not queued") { order(sim, "hold"); }
    SECTION("by death") { order(sim, "damage", R"("amount": 100000)"); }
    sim.run_until([&] { return sim["it"].state == "idle"; }, 30);
    const Point goal{sim["it"].position.x + 2, 0, sim["it"].position.z};
    move(sim, goal, queued);
    check_arrivals(sim, {goal}, 2);
    CHECK(length_walked(sim, "it", 2) == 0);
}

TEST_CASE("a queue holds 64 orders, and refuses the next") {
    Sim sim(scene("{}", ann));
    std::vector<Point> goals;
    for (int i = 1; i <= 66; ++i) goals.push_back({0.5 * i, 0, 0});
    for (const Point goal : goals) move(sim, goal, queued);
    goals.pop_back();
    check_arrivals(sim, goals, 15);
    REQUIRE(sim.events("rejected").size() == 1);
    CHECK(sim.events("rejected")[0].detail == "too_many_orders");
}

TEST_CASE("a queued attack on a unit that has gone is passed over") {
    Sim sim(scene("{}", ann + dummy("a", {20, 0, 0}) + dummy("b", {20, 0, 5})));
    move(sim, {3, 0, 0});
    for (const char* foe : {"a", "b"}) order(sim, "attack", fill(R"("target": "$1", "queue": true)", foe));
    move(sim, {3, 0, 3}, queued);
    sim.step().command(R"({"do": "remove", "unit": "a"})").command(R"({"do": "remove", "unit": "b"})");
    check_arrivals(sim, {{3, 0, 0}, {3, 0, 3}}, 2.5);
}

TEST_CASE("a hold gives way to the next order, queued or not") {
    Sim sim(scene("{}", ann));
    order(sim, "hold");
    move(sim, {2, 0, 0}, queued);
    order(sim, "hold", queued);
    move(sim, {2, 0, 2}, queued);
    check_arrivals(sim, {{2, 0, 0}, {2, 0, 2}}, 3);
}

TEST_CASE("one that holds attacks what is in range, and goes after nobody") {
    const Taker taker = any_fighter();
    INFO(taker.name);
    Sim sim(scene(any_ground(), taker.units + dummy("near", {1.2, 0, 0}) + dummy("far", {-3.5, 0, 0})));
    order(sim, "set_stats", R"("stats": {"attack_range": 2, "windup": 0.3})");
    order(sim, "hold");
    sim.command(R"({"do": "place", "unit": "it", "to": [0, 0, 0]})").step();
    if (sim.exists("owner")) sim.command(R"({"do": "place", "unit": "owner", "to": [0, 0, -30]})");
    CHECK(length_walked(sim, "it", 8) == 0);
    CHECK_FALSE(sim.exists("near"));
    CHECK(sim["far"].hp == 6);
    CHECK(sim["it"].state == "idle");
}

TEST_CASE("a tower that holds still shoots, and a pacifist starts nothing") {
    const auto [keys, kind, kills] = GENERATE(table<const char*, const char*, bool>(
        {{R"("team": "blue",)", "tower", true}, {R"("team": "blue", "type": "pacifist",)", "wolf", false}}));
    Sim sim(scene("{}", unit("it", kind, {}, keys) + dummy("foe", {kills ? 4 : 1.2, 0, 0})));
    order(sim, "hold");
    CHECK(sim.run(5).exists("foe") != kills);
    CHECK(sim.events("rejected").empty());
}

TEST_CASE("a move fights what it meets only with engage") {
    const Taker taker = any_fighter();
    const bool engages = GENERATE(true, false);
    INFO(taker.name);
    Sim sim(scene(any_ground(),
                  taker.units + dummy("a", {8, 0, 6}) + dummy("b", {18, 0, -3}) + dummy("far", {12, 0, 20})));
    move(sim, {28, 0, 0}, engages ? engaging : "");
    check_arrivals(sim, {{28, 0, 0}}, 30);
    CHECK(sim.exists("a") != engages);
    CHECK(sim.exists("b") != engages);
    CHECK(sim["far"].hp == 6);
}

TEST_CASE("a move with engage gives up") {
    const std::string melee = unit("it", "minion", {}, R"("team": "blue",)");
    SECTION("a foe that outruns it") {
        Sim sim(scene("{}", melee + unit("foe", "hero", {3, 0, 5}, R"("team": "red",)")));
        send(sim, "foe", {3, 0, 300});
        move(sim, {20, 0, 0}, engaging);
        check_arrivals(sim, {{20, 0, 0}}, 20);
    }
    SECTION("foes that it has no way to") {
        const std::string fence = R"({"box": {"min": [-99, 0, 2], "max": [99, 1, 4]}, "stops": ["walk"]},)";
        Sim sim(scene(plain(fence), melee + dummy("a", {8, 0, 5}) + dummy("b", {11, 0, 5}),
                      R"("bounds": {"min": [-50, -9, -50], "max": [50, 9, 50]},)"));
        move(sim, {30, 0, 0}, engaging);
        check_arrivals(sim, {{30, 0, 0}}, 25);
    }
}

TEST_CASE("a move outlasts whatever else is going on") {
    const Taker taker = any_fighter();
    INFO(taker.name);
    Sim sim(scene(meadow(blocks("solid", {12, 0, -6}, {1, 3, 12})),
                  taker.units + dummy("foe", {-1.2, 0, 0}, 1e5)));
    const Point goal{26, 0, 0};
    SECTION("a windup") {
        order(sim, "set_stats", R"("stats": {"windup": 0.6})");
        order(sim, "attack", R"("target": "foe")");
        REQUIRE(sim.step(3)["it"].raw.strike != 0);
        move(sim, goal);
    }
    SECTION("a stun") {
        order(sim, "add_effect", R"("effect": "stun", "seconds": 2)");
        move(sim, goal);
    }
    SECTION("a fall") {
        order(sim, "place", R"("to": [0, 0, 10])");
        set_blocks(sim, "air", {-1, -3, 9}, {2, 3, 2});
        set_blocks(sim, "air", {1, -2, 9}, {1, 2, 2});
        set_blocks(sim, "air", {2, -1, 9}, {1, 1, 2});
        move(sim.step(3), goal);
    }
    SECTION("sleep") {
        sim.command(R"({"do": "unload_blocks", "min": [-1, -1, -1], "size": [2, 1, 2]})");
        REQUIRE(sim.step(2)["it"].state == "asleep");
        move(sim, goal);
        set_blocks(sim.run(1), "solid", {-1, -1, -1}, {2, 1, 2});
    }
    SECTION("a wound") {
        move(sim, goal);
        sim.run(1).command(
            fill(R"({"do": "damage", "unit": "it", "amount": $1, "source": "foe", "damage_type": "true"})",
                 0.95 * sim["it"].hp));
        if (sim["it"].kind == "wolf") order(sim, "set_stats", R"("stats": {"flee_chance_percent": 100})");
    }
    check_arrivals(sim, {goal}, 25);
}

TEST_CASE("one that is thrown over its goal, or crosses it on a link, has not arrived") {
    SECTION("thrown") {
        Sim sim(scene("{}", ann));
        order(sim, "knockback", R"("by": [6, 0, 0])");
        move(sim, {});
        sim.run(0.5);
        CHECK(sim.events("arrive").empty());
        check_arrivals(sim, {{}}, 4);
    }
    SECTION("on a link") {
        const std::string terrain = fill(
            R"({"obstacles": [$1], "links": [{"from": [0, 0, 0], "to": [8, 0, 0], "seconds": 2, "both_ways": true}]})",
            wall(4, -40, 5, 40));
        Sim sim(scene(terrain, ann));
        move(sim, {12, 0, 0});
        REQUIRE(sim.run(0.5)["it"].state == "link");
        const Point beneath = sim["it"].position;
        move(sim, beneath);
        CHECK(sim.run(1).events("arrive").empty());
        check_arrivals(sim, {beneath}, 8);
    }
}

TEST_CASE("a wolf in a pack keeps its move through an election") {
    Sim sim(scene(
        "{}", unit("lead", "wolf", {}) + unit("heir", "wolf", {2, 0, 0}) + unit("it", "wolf", {0, 0, 2})));
    REQUIRE(sim.step()["it"].leader == sim.id("lead"));
    move(sim, {0, 0, 15});
    sim.run(0.5).command(R"({"do": "remove", "unit": "lead"})");
    check_arrivals(sim, {{0, 0, 15}}, 6);
}

TEST_CASE("a minion arrives once at the end of its lane, and a bot's own walks are no arrivals") {
    const int behaviour = GENERATE(1, 2);
    Sim sim(scene("{}",
                  unit("it", "minion", {-10, 0, 0}, R"("team": "blue", "lane": "mid",)") +
                      unit("bot", "hero", {-12, 0, 3}, R"("team": "blue", "lane": "mid", "control": "bot",)"),
                  lane("[-10, 0, 0], [0, 0, 0], [10, 0, 0]")),
            fill("behaviour=$1", behaviour));
    sim.run(10);
    const std::vector<EventView> arrivals = sim.events("arrive");
    move(sim, {0, 0, 5});
    sim.run(10);
    if (behaviour == 1) {
        CHECK(sim.events("arrive").empty());
        return;
    }
    REQUIRE(arrivals.size() == 1);
    CHECK(arrivals[0].unit == sim.id("it"));
    CHECK(arrivals[0].raw.detail == 1);
    CHECK(arrivals[0].position.x > 7);
    REQUIRE(sim.events("arrive").size() == 2);
    CHECK(sim.events("arrive")[1].raw.detail == 0);
}

TEST_CASE("behaviour 1 says what the new orders need") {
    Sim sim(scene("{}", ann), "behaviour=1");
    const auto needs = Catch::Contains("behaviour");
    CHECK_THROWS_WITH(order(sim, "hold"), needs);
    CHECK_THROWS_WITH(move(sim, {}, queued), needs);
    CHECK_THROWS_WITH(move(sim, {}, engaging), needs);
    throng_command typed{};
    typed.verb = THRONG_VERB_MOVE;
    typed.unit = 1;
    typed.flags = THRONG_COMMAND_QUEUE;
    CHECK_THROWS_WITH(sim.command(typed), needs);
}

TEST_CASE("a host can read a unit's orders") {
    Sim sim(scene("{}", ann + dummy("foe", {30, 0, 0})));
    const auto orders = [&] {
        return get_list<throng_unit_order>(throng_world_get_unit_orders, sim.world(), 1U);
    };
    CHECK(orders().empty());
    move(sim, {9, 0, 0}, engaging);
    order(sim, "attack", R"("target": "foe", "queue": true)");
    order(sim, "hold", queued);
    CHECK_THAT(
        sim.step().json(),
        Catch::Contains(
            R"("orders":[{"do":"move","to":[9.0,0.0,0.0],"engage":true},{"do":"attack","target":2},{"do":"hold"}])"));
    REQUIRE(orders().size() == 3);
    CHECK(orders()[1].verb == THRONG_VERB_ATTACK);
    order(sim, "attack", R"("target": "foe")");
    sim.step();
    CHECK(orders().at(0).goal.x == 0);
}

TEST_CASE("one that holds does not step after its target during a windup") {
    const Taker taker = any_fighter();
    CAPTURE(taker.name);
    Sim sim(scene("{}", taker.units + unit("foe", "hero", {1.3, 0, 0},
                                           R"("team": "red", "stats": {"move_speed": 1, "damage": 0},)")));
    order(sim, "set_stats", R"("stats": {"windup": 0.8, "attack_range": 1.5})");
    order(sim, "hold", "");
    send(sim.step(), "foe", {20, 0, 0});
    CHECK(length_walked(sim, "it", 2) == 0);
    CHECK(sim.targets("it").size() == 1);
}

TEST_CASE("one that holds or engages turns from a foe that has become invulnerable") {
    Sim sim(scene("{}",
                  unit("it", "minion", {}, R"("team": "blue",)") + dummy("first", {1, 0, 0}, 999) +
                      dummy("second", {-1.2, 0, 0}, 999),
                  R"("tables": {"effects": {"ward": {"invulnerable": true}}},)"));
    SECTION("hold") { order(sim, "hold", ""); }
    SECTION("engage") { move(sim, {0, 0, 9}, engaging); }
    sim.run(0.5).command(R"({"do": "add_effect", "unit": "first", "effect": "ward"})").run(1);
    CHECK(sim.targets("it") == std::vector<std::string>{"first", "second"});
}

TEST_CASE("a foe that an engaging move has given up on is fought once it is in range, after the move too") {
    Sim sim(scene("{}", unit("it", "minion", {}, R"("team": "blue",)") +
                            unit("foe", "hero", {4, 0, 0}, R"("team": "red",)")));
    move(sim, {0, 0, 1}, engaging);
    send(sim, "foe", {99, 0, 0});
    // It chases for 16 at 3.5 a second and comes back, well within the 10 s that follow.
    REQUIRE(sim.run(11).events("arrive", "it").size() == 1);
    sim.command(R"({"do": "stop", "unit": "foe"})")
        .command(R"({"do": "place", "unit": "foe", "to": [1.2, 0, 1]})");
    CHECK(sim.run(0.5).targets("it") == std::vector<std::string>{"foe"});
}

TEST_CASE("a wolf that is called off takes no target for give_up_seconds, however short the other time") {
    Sim sim(scene("{}",
                  statue("owner", {0, 0, -5}) + dummy("foe", {9, 0, 0}) +
                      unit("it", "wolf", {}, R"("owner": "owner", "type": "aggressive",)"),
                  R"("tables": {"world": {"leave_alone_seconds": 0.5}},)"));
    REQUIRE(sim.run(0.2)["it"].target != 0);
    order(sim, "follow", "");
    CHECK(holds_for_all(sim.track("it", 2.9), [](const UnitView& now) { return now.target == 0; }));
    CHECK(sim.run(0.3)["it"].target != 0);
}

TEST_CASE("one that is told to attack another drops the place from which it meant to hit the last") {
    // A wall hides the last from the nearest point of its pen, whose other sides are railings.
    const std::string railing = R"({"box": {"min": [$1, 0, $2], "max": [$3, 1, $4]}, "stops": ["walk"]},)";
    Sim sim(scene(plain(wall(2, -3, 2.5, 3) + fill(railing, 2.5, -3, 7, -2.5) +
                        fill(railing, 2.5, 2.5, 7, 3) + fill(railing, 7, -3, 7.5, 3)),
                  unit("it", "minion", {}, R"("team": "blue", "type": "ranged",)") +
                      dummy("last", {3.2, 0, 0}) + dummy("next", {-20, 0, 0})));
    order(sim, "attack", R"("target": "last")");
    REQUIRE(sim.run(0.3)["it"].velocity.x > 0);
    order(sim, "attack", R"("target": "next")");
    CHECK(sim.step()["it"].velocity.x < -3);
}
