// Time, space and bodies.
#include <cmath>

#include "sim/stage.hpp"

using namespace test;

TEST_CASE("an empty world ticks 30 times a second, and nothing happens in it") {
    Sim sim("{}");
    CHECK(sim.run(60).tick() == 1800);
    CHECK(sim.units().empty());
    CHECK(sim.events().empty());
    CHECK(sim.winner().empty());
}

TEST_CASE("speeds do not depend on the tick rate") {
    const int rate = GENERATE(10, 20, 30, 60, 144, 240);
    CAPTURE(rate);
    Sim sim = stage({hero("ann").at(100, 100), zombie("zed").at(115, 300), hero("bait").at(100, 300),
                     minion("melee", "blue").with(R"("lane": "bend")").at(-40, 20),
                     minion("siege", "red", "siege").with(R"("lane": "bend")").at(0, 60)},
                    small_map(fill("tick_rate=$1", rate)));
    move(sim, "ann", {100, 0, 200});
    sim.run(4);
    CHECK(sim["ann"].position.z == near(100 + 4 * 4, 0.02));
    CHECK(sim["ann"].speed == near(4));
    CHECK(sim["zed"].position.x == near(115 - 4 * 2.3, 0.02));
    CHECK(sim["melee"].position.x == near(-40 + 4 * 3.5, 0.02));
    CHECK(sim["siege"].position.z == near(60 - 4 * 3.0, 0.02));
}

TEST_CASE("the tick rate is from 10 to 240, and the bounds are within 65,536") {
    CHECK_THROWS_WITH(stage({}, "tick_rate=9"), ContainsSubstring("tick_rate"));
    CHECK_THROWS_WITH(stage({}, "tick_rate=241"), ContainsSubstring("tick_rate"));
    CHECK_THROWS_WITH(stage({}, R"(bounds={"min": [0, 0, 0], "max": [65537, 9, 9]})"),
                      ContainsSubstring("bounds"));
}

TEST_CASE("the time of a command or an effect rounds to the nearest tick") {
    Sim sim = stage({dummy("post")},
                    "tick_rate=10\n"
                    R"(commands=[{"at": 0, "do": "damage", "unit": "post", "amount": 1},)"
                    R"({"at": 0.54, "do": "damage", "unit": "post", "amount": 1},)"
                    R"({"at": 0.56, "do": "damage", "unit": "post", "amount": 1},)"
                    R"({"at": 1, "do": "add_effect", "unit": "post", "effect": "slow", "seconds": 0.34},)"
                    R"({"at": 1, "do": "add_effect", "unit": "post", "effect": "stun", "seconds": 0.36}])");
    CHECK(sim.step(12).effects("post") == Words{"slow", "stun"});
    CHECK(sim.step().effects("post") == Words{"stun"});
    CHECK(sim.step().effects("post").empty());
    CHECK(ticks_of(sim.events("damage")) == Ticks{1, 5, 6});
}

TEST_CASE("ground units stand on the ground") {
    Sim sim = stage({hero("ann").at(1, 7, 2)});
    CHECK(sim["ann"].position == Point{1, 0, 2});
    move(sim, "ann", {5, 50, 2});
    sim.run(1.2);
    CHECK(distance(sim["ann"], Point{5, 0, 2}) < 0.01);
    CHECK(sim["ann"].state == "idle");
}

TEST_CASE("nothing takes a unit out of bounds") {
    Sim sim = stage({hero("walker"), hero("placed").at(0, 3), hero("knocked").at(0, -3),
                     minion("crowd").at(-10, -10).times(20, 6)},
                    R"(bounds={"min": [-10, 0, -10], "max": [10, 5, 10]})");
    move(sim, "walker", {50, 0, 0});
    place(sim, "placed", {0, 9, 50});
    order(sim, "knockback", "knocked", R"("by": [0, 0, -100])");
    CHECK(sim.step()["placed"].position == Point{0, 5, 10});
    double farthest = 0;
    sim.run(4, [&] {
        for (const UnitView& unit : sim.units())
            farthest = std::max({farthest, std::abs(unit.position.x), std::abs(unit.position.z)});
    });
    CHECK(farthest == 10);
    CHECK(sim["walker"].position.x == near(10, 0.01));
    CHECK(sim["walker"].state == "idle");
    CHECK(sim["knocked"].position.z == -10);
    CHECK(closest_pair(sim.run(30).named("crowd")) > 0.75);
}

TEST_CASE("the default bounds are at 65,536, and units still walk and part there") {
    Sim sim = stage({hero("ann").at(65530, 0), minion("pair").at(-65536, -65536).times(2)});
    move(sim, "ann", {65536, 0, 0});
    sim.run(3);
    CHECK(sim["ann"].position.x == near(65536, 0.01));
    CHECK(closest_pair(sim.named("pair")) > 0.75);
    order(sim, "knockback", "ann", R"("by": [100, 0, 0])");
    CHECK(sim.run(1)["ann"].position.x == 65536);
}

TEST_CASE("two equal units kill each other on the same tick, whichever was made first") {
    const bool blue_first = GENERATE(true, false);
    Sim sim = stage({minion("first", blue_first ? "blue" : "red").at(-2, 0),
                     minion("second", blue_first ? "red" : "blue").at(2, 0)});
    sim.run(1);
    CHECK(sim["first"].position.x == -sim["second"].position.x);
    const std::vector<EventView> deaths = sim.run(40).events("death");
    REQUIRE(deaths.size() == 2);
    CHECK(deaths[0].tick == deaths[1].tick);
    CHECK(deaths[0].other == deaths[1].unit);
    CHECK(deaths[1].other == deaths[0].unit);
}

TEST_CASE("commands apply before anyone decides") {
    Sim sim = stage({minion("m", "blue"), dummy("post", "red").at(50, 0)});
    place(sim, "post", {1, 0, 0});
    CHECK(sim.step()["post"].hp == 100000 - 12);
}

TEST_CASE("all healing lands before all damage") {
    Sim sim = stage({minion("low").with(R"("hp": 10)"), minion("full").at(5, 0)});
    for (const char* name : {"low", "full"}) {
        hurt(sim, name, 30);
        order(sim, "heal", name, R"("amount": 25)");
    }
    sim.step();
    CHECK(sim["low"].hp == 5);
    CHECK(sim["full"].hp == 370);
}

TEST_CASE("a unit that is killed on a tick still strikes on it") {
    Sim sim = stage({minion("m", "blue"), dummy("post", "red").at(1, 0)});
    slay(sim, "m");
    CHECK(sim.step()["post"].hp == 100000 - 12);
    CHECK_FALSE(sim.exists("m"));
}

TEST_CASE("equal distances go to the lowest id") {
    const int side = GENERATE(-1, 1);
    Sim sim = stage({dummy("low", "red").at(3 * side, 0), minion("m", "blue"),
                     dummy("high", "red").at(-3 * side, 0), dummy("higher", "red").at(0, 3)});
    CHECK(sim.step()["m"].target == sim.id("low"));
}

TEST_CASE("ids rise in order of creation, and are never used again") {
    Sim sim = stage({dummy("first"), dummy("many").times(30, 40), dummy("last").at(50, 0)});
    CHECK(sim.id("first") == 1);
    CHECK(sim.id("last") == 32);
    order(sim, "remove", "many");
    order(sim, "remove", "last");
    sim.step().command(R"({"do": "spawn", "kind": "hero", "name": "new"})").step();
    CHECK(sim.id("new") == 33);
    CHECK(sim.units().size() == 2);
}

TEST_CASE("a count fills its spread evenly") {
    Sim sim = stage({dummy("many").at(10, -10).times(800, 20)});
    std::array<int, 4> quarters{};
    for (const UnitView& unit : sim.units()) {
        REQUIRE(std::max(std::abs(unit.position.x - 10), std::abs(unit.position.z + 10)) <= 10);
        ++quarters[(unit.position.x < 10 ? 0 : 1) + (unit.position.z < -10 ? 0 : 2)];
    }
    for (const int count : quarters) CHECK(count == near(200, 50));
}

TEST_CASE("bodies at one point part, no faster than the cap, and come to rest") {
    const int rate = GENERATE(10, 30, 120);
    CAPTURE(rate);
    Sim sim = stage({minion("heap").times(30)}, fill("tick_rate=$1\ntables.world.push_speed=6", rate));
    CHECK(sim["heap"].raw.radius == 0.4F);
    double fastest = 0;
    sim.run(0.5, [&] {
        for (const UnitView& unit : sim.units()) fastest = std::max(fastest, unit.speed);
    });
    CHECK(fastest == near(6));
    sim.run(15);
    CHECK(closest_pair(sim.units()) > 0.78);
    for (const UnitView& unit : sim.units()) CHECK(unit.speed < 0.02);
}

TEST_CASE("a body is pushed clear of a tower, which stays") {
    Sim sim = stage({tower("t"), hero("ann").at(0.2, 0)});
    sim.run(2);
    CHECK(sim["t"].position == Point{});
    CHECK(sim["ann"].position.x == near(1.0 + 0.4, 0.01));
}

TEST_CASE("a walker slides round a tower that is dead ahead") {
    const int rate = GENERATE(10, 30, 240);
    const double speed = GENERATE(1, 4, 9);
    CAPTURE(rate, speed);
    Sim sim = stage({tower("t"), hero("ann").at(-5, 0).stats(fill(R"("move_speed": $1)", speed))},
                    fill("tick_rate=$1", rate));
    move(sim, "ann", {5, 0, 0});
    double nearest = 5;
    sim.run(15 / speed, [&] { nearest = std::min(nearest, distance(sim["ann"], Point{})); });
    CHECK(nearest > 1.4 - std::max(0.4, 1.5 * speed / rate));
    CHECK(distance(sim["ann"], Point{5, 0, 0}) < 0.02);
}

TEST_CASE("a walker gets past a row of towers, however narrow the gaps") {
    const int rate = GENERATE(10, 30, 240);
    const double gap = GENERATE(0.0, 0.3, 0.7, 1);
    const double aside = GENERATE(0.0, 0.3);
    CAPTURE(rate, gap, aside);
    std::vector<Entry> units{hero("ann").at(-5, aside)};
    for (const double place : {-1.5, -0.5, 0.5, 1.5})
        units.push_back(tower(text_of(place)).at(0, place * (2 + gap)));
    Sim sim = stage(units, fill("tick_rate=$1", rate));
    move(sim, "ann", {9, 0, 0});
    CHECK(distance(sim.run(10)["ann"], Point{9, 0, 0}) < 0.02);
}

TEST_CASE("two walkers on one line pass each other, however short their steps") {
    const int rate = GENERATE(10, 30, 240);
    const double speed = GENERATE(0.5, 4);
    CAPTURE(rate, speed);
    Sim sim = stage({hero("ann").at(-3, 0), hero("bob").at(3, 0)},
                    fill("tick_rate=$1\ntables.heroes.hero.move_speed=$2", rate, speed));
    move(sim, "ann", {3, 0, 0});
    move(sim, "bob", {-3, 0, 0});
    sim.run(9 / speed);
    CHECK(distance(sim["ann"], Point{3, 0, 0}) < 0.02);
    CHECK(distance(sim["bob"], Point{-3, 0, 0}) < 0.02);
}

TEST_CASE("crowds that meet head on pass each other") {
    Sim sim = stage({hero("east").at(-10, 0).times(12, 2), hero("west").at(10, 0).times(12, 2)});
    move(sim, "east", {15, 0, 0});
    move(sim, "west", {-15, 0, 0});
    sim.run(12);
    for (const UnitView& unit : sim.named("east")) CHECK(distance(unit, Point{15, 0, 0}) < 3);
    for (const UnitView& unit : sim.named("west")) CHECK(distance(unit, Point{-15, 0, 0}) < 3);
    for (const UnitView& unit : sim.units()) CHECK(unit.state == "idle");
}

TEST_CASE("a walker sent to a spot under a tower stops against it") {
    const Point goal = GENERATE(Point{}, Point{-0.9, 0, 0}, Point{0.3, 0, 1.1}, Point{1.2, 0, 0});
    CAPTURE(goal);
    Sim sim = stage({tower("t"), hero("ann").at(-5, 0)});
    move(sim, "ann", goal);
    sim.run(4);
    CHECK(sim["ann"].state == "idle");
    CHECK(distance(sim["ann"], Point{}) == near(1.4, 0.02));
}

TEST_CASE("a walker reaches a spot just behind a tower") {
    const int rate = GENERATE(10, 30, 240);
    const Point goal = GENERATE(Point{1.5, 0, 0}, Point{1.2, 0, 1}, Point{2, 0, 0.1});
    CAPTURE(rate, goal);
    Sim sim = stage({tower("t"), hero("ann").at(-5, 0)}, fill("tick_rate=$1", rate));
    move(sim, "ann", goal);
    CHECK(distance(sim.run(4)["ann"], goal) < 0.02);
}

TEST_CASE("a follower goes on round a tower that stands near its owner") {
    const int rate = GENERATE(10, 30, 240);
    Sim sim = stage({hero("ann"), tower("t").at(3, 0), zombie("pet").owned_by("ann").at(12, 0.1)},
                    fill("tick_rate=$1", rate));
    CHECK(distance(sim.run(8)["pet"], sim["ann"]) <= 2);
}

TEST_CASE("more attackers than fit round a target neither shudder nor flicker") {
    const int rate = GENERATE(30, 60);
    const Entry crowd = GENERATE(minion("m", "blue").times(20, 3), zombie("m").times(34, 6));
    CAPTURE(rate, crowd.keys);
    Sim sim = stage({hero("post", "red").stats(R"("hp": 100000, "move_speed": 0)"), crowd.at(-2, 0)},
                    fill("tick_rate=$1", rate));
    std::vector<UnitView> before = sim.run(6).named("m");
    int reversals = 0;
    int changes = 0;
    sim.run(2, [&] {
        const std::vector<UnitView> now = sim.named("m");
        for (size_t n = 0; n < now.size(); ++n) {
            const Point a = before[n].velocity;
            const Point b = now[n].velocity;
            reversals += a.x * b.x + a.z * b.z < -0.5 * 0.5 ? 1 : 0;
            changes += now[n].state != before[n].state ? 1 : 0;
        }
        before = now;
    });
    CHECK(reversals < 2 * rate * std::ssize(before) / 20);
    CHECK(changes < 2 * std::ssize(before));
}

TEST_CASE("a unit whose own move_speed is 0 is neither pushed nor knocked back") {
    Sim sim =
        stage({dummy("post"), hero("ann").at(0.1, 0), hero("rooted").at(20, 0), hero("bob").at(20.1, 0)},
              "tables.effects.slow.multiply.move_speed=0");
    order(sim, "knockback", "post", R"("by": [0, 0, 3])");
    afflict(sim, "rooted", "slow", 5);
    sim.run(2);
    CHECK(sim["post"].position == Point{});
    CHECK(sim["ann"].position.x == near(0.8, 0.01));
    CHECK(sim["rooted"].position.x < 19.8);
    CHECK(sim.events("knockback").empty());
}

TEST_CASE("a knockback covers its whole vector in a quarter of a second") {
    const int rate = GENERATE(20, 60, 240);
    Sim sim = stage({hero("ann")}, fill("tick_rate=$1", rate));
    order(sim, "knockback", "ann", R"("by": [3, 0, 0])");
    order(sim, "knockback", "ann", R"("by": [0, 0, -4])");
    CHECK(distance(sim.run(0.1)["ann"], Point{1.2, 0, -1.6}) < 0.01);
    CHECK(distance(sim.run(0.15)["ann"], Point{3, 0, -4}) < 0.01);
    CHECK(distance(sim.run(1)["ann"], Point{3, 0, -4}) < 0.01);
}

TEST_CASE("a placed unit keeps its position, pushes others, and has its knockback only reported") {
    Sim sim = stage({hero("ann"), hero("bob").at(2.25, 0)});
    move(sim, "ann", {-50, 0, 0});
    for (int tick = 0; tick < 30; ++tick) {
        place(sim, "ann", {2, 1.5, 0});
        if (tick == 5) order(sim, "knockback", "ann", R"("by": [0, 0, 3])");
        REQUIRE(sim.step()["ann"].position == Point{2, 1.5, 0});
    }
    CHECK(sim["bob"].position.x == near(2.8, 0.01));
    REQUIRE(sim.events("knockback", "ann").size() == 1);
    CHECK(sim.events("knockback")[0].vector == Point{0, 0, 3});
    order(sim, "stop", "ann");
    CHECK(distance(sim.run(1)["ann"], Point{2, 0, 0}) < 0.01);
}

TEST_CASE("place sets a heading and a velocity, and a long way counts as a jump") {
    Sim sim = stage({hero("ann")});
    order(sim, "place", "ann", R"("to": [0.1, 0, 0], "heading": [0, 0, -2], "velocity": [3, 1, 0])");
    sim.step();
    CHECK(sim["ann"].heading == Point{0, 0, -1});
    CHECK(sim["ann"].velocity == Point{3, 1, 0});
    CHECK_FALSE(sim["ann"].jumped);
    place(sim, "ann", {100, 0, 0});
    CHECK(sim.step()["ann"].jumped);
    CHECK_FALSE(sim.step()["ann"].jumped);
}

TEST_CASE("ground units more than vertical_reach apart ignore each other") {
    const double height = GENERATE(8.0, 8.1);
    const bool level = height <= 8;
    Sim sim = stage({hero("ann", "blue"), minion("m", "red").at(0.25, 0), tower("t", "red").at(0, 5),
                     zombie("zed").at(-10, 0)});
    place(sim, "ann", {0, height, 0});
    sim.step();
    for (const char* name : {"m", "t", "zed"}) CHECK((sim[name].target == sim.id("ann")) == level);
    CHECK((sim["m"].position.x > 0.25) == level);
}
