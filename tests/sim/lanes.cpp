// Minions, waves, towers and the match.
#include <cmath>
#include <map>

#include "sim/stage.hpp"

using namespace test;

namespace {

const std::string on_bend = R"("lane": "bend")";

Amounts stats_of(const Entry& unit, const Words& keys) {
    const Sim sim = stage({unit});
    Amounts values;
    for (const std::string& key : keys) values.push_back(std::round(sim.stat(1U, key) * 1000) / 1000);
    return values;
}

bool can_be_hurt(Sim& sim, const char* name) {
    const double before = sim[name].hp;
    hurt(sim, name, 10);
    return sim.step()[name].hp < before;
}

// A tick for each, since each shelters the next.
void raze_lane(Sim& sim, const std::string& team) {
    for (const char* type : {"_mid_outer", "_mid_inner", "_mid_base"}) {
        slay(sim, team + type);
        sim.step();
    }
}

}  // namespace

TEST_CASE("minions and towers have the numbers of their tables") {
    const Words of_minions{"hp",           "damage", "attack_speed", "move_speed",
                           "attack_range", "gold",   "xp",           "armour"};
    CHECK(stats_of(minion("m", "", "melee"), of_minions) == Amounts{400, 12, 1.0, 3.5, 1.5, 20, 30, 0});
    CHECK(stats_of(minion("m", "", "ranged"), of_minions) == Amounts{280, 20, 0.8, 3.5, 5, 15, 30, 0});
    CHECK(stats_of(minion("m", "", "siege"), of_minions) == Amounts{800, 40, 0.6, 3.0, 5, 40, 30, 0});
    const Words of_towers{"hp", "damage", "attack_range", "attack_speed", "armour", "magic_resist", "radius"};
    CHECK(stats_of(tower("t", "", "outer"), of_towers) == Amounts{3000, 150, 8.0, 0.83, 50, 0, 1});
    CHECK(stats_of(tower("t", "", "inner"), of_towers) == Amounts{3500, 180, 8.5, 0.83, 60, 0, 1});
    CHECK(stats_of(tower("t", "", "base"), of_towers) == Amounts{4000, 200, 9.0, 0.83, 80, 0, 1});
    CHECK(stats_of(tower("t", "", "crystal"), of_towers) == Amounts{5000, 150, 7.0, 0.83, 100, 0, 1});
}

TEST_CASE("a minion pays only the hero who lands the last hit") {
    Sim sim = stage({hero("ann", "blue").at(0, 30), hero("bob", "blue").at(0, 40),
                     dummy("post", "blue").at(0, 50), minion("first", "red", "siege"),
                     minion("second", "red").at(2, 0), minion("own", "blue").at(90, 0)});
    hurt(sim, "first", 799, "bob");
    hurt(sim, "second", 399, "bob");
    hurt(sim.step(), "first", 1, "ann");
    hurt(sim, "second", 1, "post");
    slay(sim, "own", "bob");
    CHECK(sim.step().events("death").size() == 3);
    CHECK(sim.hero("ann").gold == 40);
    CHECK(sim.hero("ann").xp == 30);
    CHECK(sim.hero("bob").gold == 0);
    CHECK(sim.hero("bob").xp == 0);
}

TEST_CASE("a wave leaves both bases on every lane each 30 s, and grows at 5:00 and 15:00") {
    Sim sim(R"({"map": "three_lanes", "tick_rate": 10})");
    CHECK(sim.step(299).units(THRONG_KIND_MINION).empty());
    for (int seconds = 30; seconds <= 930; seconds += 30) {
        CAPTURE(seconds);
        std::map<std::string, int> expected;
        for (const std::string side : {"blue top", "blue mid", "blue bot", "red top", "red mid", "red bot"}) {
            expected[side + "melee"] = 3;
            expected[side + "ranged"] = seconds < 300 ? 1 : 2;
            if (seconds >= 900) expected[side + "siege"] = 1;
        }
        std::map<std::string, int> sent;
        for (const UnitView& unit : sim.step().units(THRONG_KIND_MINION)) {
            ++sent[unit.team + " " + unit.lane + unit.type];
            sim.command(fill(R"({"do": "remove", "unit": $1})", unit.id));
        }
        REQUIRE(sent == expected);
        REQUIRE(sim.events("wave").back().time == seconds);
        REQUIRE(sim.step(299).units(THRONG_KIND_MINION).empty());
    }
}

TEST_CASE("a wave starts within 1 of its lane's first waypoint, at any tick rate") {
    const int rate = GENERATE(10, 144);
    Sim sim = stage({}, small_map(fill("tick_rate=$1\ntables.waves.first=30", rate)));
    sim.forget_events();
    double widest = 0;
    for (const EventView& spawn : sim.run(30).events("spawn")) {
        const UnitView unit = sim[spawn.unit];
        const Point blue{-40, 0, unit.lane == "mid" ? 0.0 : 20.0};
        const Point red = unit.lane == "mid" ? Point{40, 0, 0} : Point{0, 0, 60};
        const Point start = unit.team == "blue" ? blue : red;
        CHECK(spawn.time == 30);
        widest =
            std::max({widest, std::abs(spawn.position.x - start.x), std::abs(spawn.position.z - start.z)});
    }
    CHECK(widest <= 1);
    CHECK(widest > 0.7);
}

TEST_CASE("without a map there are no waves and no winner") {
    Sim sim = stage({tower("c", "red", "crystal")});
    slay(sim, "c");
    CHECK(sim.run(70).units().size() == 1);
    CHECK(sim.winner().empty());
}

TEST_CASE("a minion looks closer than 3 times its range, and to a tower's edge") {
    const auto sees = [](const char* type, const Entry& enemy) {
        return stage({minion("m", "blue", type), enemy}).step()["m"].target != 0;
    };
    CHECK(sees("melee", dummy("post", "red").at(4.49, 0)));
    CHECK_FALSE(sees("melee", dummy("post", "red").at(4.5, 0)));
    CHECK(sees("ranged", hero("bob", "red").at(0, 14.99)));
    CHECK_FALSE(sees("ranged", hero("bob", "red").at(0, 15)));
    CHECK(sees("melee", tower("t", "red").at(5.49, 0)));
    CHECK_FALSE(sees("melee", tower("t", "red").at(5.5, 0)));
}

TEST_CASE("a minion takes the nearest enemy afresh each tick, and faces where it goes") {
    Sim sim = stage({minion("m", "blue"), dummy("far", "red").at(0, 4), hero("bob", "red").at(50, 0)});
    CHECK(sim.step()["m"].state == "chase");
    CHECK(distance(sim["m"].heading, Point{0, 0, 1}) < 1e-3);
    place(sim, "bob", {-3, 0, sim["m"].position.z});
    CHECK(sim.step()["m"].target == sim.id("bob"));
    CHECK(distance(sim["m"].heading, Point{-1, 0, 0}) < 1e-3);
}

TEST_CASE("a minion turns within 1 of a waypoint, and stands after the last") {
    const bool blue = GENERATE(true, false);
    Sim sim = stage({minion("m", blue ? "blue" : "red").with(on_bend), minion("laneless", "blue").at(0, -50)},
                    small_map());
    double nearest = 99;
    for (const UnitView& step : sim.track("m", 25))
        nearest = std::min(nearest, distance(step, Point{0, 0, 20}));
    CHECK(nearest == near(0.94, 0.07));
    CHECK(distance(sim["m"], blue ? Point{0, 0, 60} : Point{-40, 0, 20}) == near(0.94, 0.07));
    CHECK(sim["m"].state == "idle");
    CHECK(sim["laneless"].position == Point{0, 0, -50});
}

TEST_CASE("after a chase a minion never walks back to a waypoint that it has passed") {
    // Beyond the corner, and across the inside of it.
    const Point lure = GENERATE(Point{9, 0, 21}, Point{-3, 0, 33});
    Sim sim = stage({minion("m", "blue").with(on_bend).at(-4, 20).stats(R"("search_factor": 20)"),
                     dummy("lure", "red").at(lure.x, lure.z)},
                    small_map(R"(map.towers=[])"));
    REQUIRE(sim.run_until([&] { return sim["m"].state == "attack"; }, 6));
    order(sim, "remove", "lure");
    const double before = distance(sim["m"], Point{0, 0, 60});
    CHECK(distance(sim.run(2)["m"], Point{0, 0, 60}) == near(before - 7, 0.01));
}

TEST_CASE("a crowd of minions gets round a tower on its lane, and settles at the end") {
    Sim sim = stage({minion("m", "blue").with(on_bend).times(24, 2), tower("t", "blue").at(-20, 20),
                     tower("corner", "blue").at(0, 20)},
                    small_map());
    for (const UnitView& unit : sim.run(35).named("m")) {
        CHECK(distance(unit, Point{0, 0, 60}) < 5);
        CHECK(unit.speed < 0.05);
    }
    CHECK(closest_pair(sim.named("m")) > 0.75);
}

TEST_CASE("a tower shoots the nearest of the first class that has any") {
    Sim sim = stage({tower("t", "blue").stats(R"("damage": 0.001)"), hero("ward", "blue").at(0, -30),
                     hero("keeper", "red").at(-30, 0),
                     zombie("summon").owned_by("keeper").at(-2, 0).stats(R"("damage": 0, "move_speed": 0)"),
                     hero("far hero", "red").at(4, 0), hero("near hero", "red").at(0, 3),
                     dummy("far minion", "red").at(6, 0), dummy("near minion", "red").at(0, 5),
                     hero("bully", "red").at(0, -7)});
    hurt(sim.step(10), "ward", 1, "bully");
    sim.step(35);
    for (const char* name : {"bully", "near minion", "far minion", "near hero", "far hero"}) {
        order(sim, "remove", name);
        sim.step(36);
    }
    CHECK(sim.targets("t") ==
          Words{"near minion", "bully", "near minion", "far minion", "near hero", "far hero", "summon"});
}

TEST_CASE("a tower's anger lasts 2 s, and only a hit on a hero of its team rouses it") {
    const int rate = GENERATE(10, 60);
    Sim sim = stage({tower("t", "blue").stats(R"("damage": 0.001, "attack_speed": 10)"),
                     hero("ward", "blue").at(0, -30), dummy("ally", "blue").at(0, -40),
                     hero("loner").at(0, -50), dummy("minion", "red").at(3, 0), hero("bob", "red").at(6, 0)},
                    fill("tick_rate=$1", rate));
    for (const char* name : {"ally", "loner", "t"}) hurt(sim, name, 1, "bob");
    CHECK(sim.run(1)["t"].target == sim.id("minion"));
    hurt(sim, "ward", 1, "bob");
    CHECK(sim.run(1.9)["t"].target == sim.id("bob"));
    CHECK(sim.run(0.3)["t"].target == sim.id("minion"));
}

TEST_CASE("a tower's order of classes is a list in the table") {
    Sim sim = stage({tower("t", "blue"), dummy("minion", "red").at(3, 0), hero("bob", "red").at(6, 0)},
                    R"(tables.towers.outer.priority=["heroes"])");
    order(sim.step(), "remove", "bob");
    CHECK(sim.run(5).targets("t") == Words{"bob"});
}

TEST_CASE("a tower reaches as far as its range from its centre") {
    CHECK(stage({tower("t", "blue"), dummy("post", "red").at(8, 0)}).step().events("attack").size() == 1);
    CHECK(stage({tower("t", "blue"), dummy("post", "red").at(8.01, 0)}).step().events("attack").empty());
}

TEST_CASE("a tower's shot starts 3 up, flies at 15 a second, and hurts on arrival") {
    const int rate = GENERATE(10, 30, 240);
    Sim sim = stage({tower("t", "blue"), dummy("post", "red").at(4, 0)}, fill("tick_rate=$1", rate));
    const throng_projectile shot = sim.step().projectiles().at(0);
    CHECK(point_of(shot.position) == Point{0, 3, 0});
    CHECK(shot.source == sim.id("t"));
    CHECK(shot.target == sim.id("post"));
    CHECK(distance(point_of(sim.run(0.2).projectiles().at(0).position), Point{2.4, 1.2, 0}) < 0.01);
    const std::vector<EventView> hits = sim.run(0.5).events("damage");
    REQUIRE(amounts_of(hits) == Amounts{150});
    CHECK(hits[0].time - sim.events("attack")[0].time == near(5.0 / 15, 1.01 / rate));
    CHECK(sim.projectiles().empty());
}

TEST_CASE("a shot follows its target, unless it is not homing") {
    const auto hits_after_a_dodge = [](double dodge, const char* homing) {
        Sim sim = stage({tower("t", "blue"), dummy("post", "red").at(8, 0)},
                        fill("tables.towers.outer.homing=$1", homing));
        place(sim.step(), "post", {8 + dodge, 0, 0});
        return sim.run(4).events("damage").size();
    };
    CHECK(hits_after_a_dodge(30, "true") == 1);
    CHECK(hits_after_a_dodge(0.99, "false") == 1);
    CHECK(hits_after_a_dodge(1.01, "false") == 0);
}

TEST_CASE("a shot is lost if its target dies first, even if the target comes back") {
    Sim sim = stage({hero("bob", "red").at(-12, 3).stats(R"("respawn_seconds": 0)")}, small_map());
    REQUIRE(sim.step().projectiles().size() == 1);
    slay(sim, "bob");
    CHECK(sim.step().projectiles().empty());
    CHECK(sim.run(10)["bob"].hp == 1000);
}

TEST_CASE("a fallen tower pays every hero of the other team, and leaves a harmless ruin") {
    Sim sim = stage({tower("t", "red"), hero("near", "blue").at(-20, 0), hero("far", "blue").at(9000, 0),
                     hero("dead", "blue").at(50, 0), hero("own", "red").at(90, 0), hero("loner").at(70, 0)});
    slay(sim, "dead");
    slay(sim.step(), "t", "near");
    sim.step();
    for (const char* name : {"near", "far", "dead", "own", "loner"}) {
        const bool paid = sim[name].team == "blue";
        CHECK(sim.hero(name).gold == (paid ? 150 : 0));
        CHECK(sim.hero(name).xp == (paid ? 200 : 0));
    }
    sim.command(R"({"do": "spawn", "kind": "minion", "team": "blue", "position": [0, 0, 2]})");
    move(sim, "near", {});
    CHECK(distance(sim.run(6)["near"], Point{}) < 0.01);
    CHECK(sim["t"].state == "destroyed");
    CHECK(sim.events("attack").empty());
    CHECK(sim.events("death", "t").size() == 1);
}

TEST_CASE("three_lanes has three towers a lane and a crystal for each team, the same for both") {
    const Sim sim(R"({"map": "three_lanes"})");
    const std::vector<UnitView> towers = sim.units();
    REQUIRE(towers.size() == 20);
    const auto from_home = [&](const std::string& team, const std::string& place) {
        return distance(sim[team + place], sim[team + "_crystal"]);
    };
    for (const std::string lane : {"_top", "_mid", "_bot"}) {
        double last = 1e9;
        for (const char* type : {"_outer", "_inner", "_base"}) {
            CHECK(from_home("blue", lane + type) == near(from_home("red", lane + type)));
            CHECK(from_home("blue", lane + type) < last);
            last = from_home("blue", lane + type);
        }
    }
}

TEST_CASE("a tower cannot be hurt while the one before it stands, nor the crystal until a base tower falls") {
    const bool by_removal = GENERATE(false, true);
    Sim sim(R"({"map": "three_lanes"})");
    const std::array order_of_fall{"red_top_outer", "red_top_inner", "red_top_base", "red_crystal"};
    for (size_t open = 0; open < 3; ++open) {
        for (size_t n = open; n < 4; ++n) CHECK(can_be_hurt(sim, order_of_fall[n]) == (n == open));
        by_removal ? order(sim, "remove", order_of_fall[open]) : slay(sim, order_of_fall[open]);
        sim.step();
    }
    CHECK(can_be_hurt(sim, "red_crystal"));
    CHECK_FALSE(can_be_hurt(sim, "red_mid_inner"));
    CHECK_FALSE(can_be_hurt(sim, "blue_crystal"));
}

TEST_CASE("a sheltered tower cannot be targeted, but shoots") {
    Sim sim = stage({minion("m", "blue").at(24, -1).stats(R"("hp": 9000)"), hero("ann", "blue").at(24, -7)},
                    small_map());
    attack(sim, "ann", "red_mid_inner");
    CHECK(sim.step()["m"].target == 0);
    CHECK(refusals(sim) == Words{"wrong_other"});
    CHECK(sim.targets("red_mid_inner") == Words{"m"});
    order(sim, "remove", "red_mid_outer");
    CHECK(sim.step()["m"].target == sim.id("red_mid_inner"));
}

TEST_CASE("a removed tower exposes just the one behind it, to the very next command") {
    const auto [removed, exposed] =
        GENERATE(table<std::string, std::string>({{"red_mid_outer", "red_mid_inner"},
                                                  {"red_mid_inner", "red_mid_base"},
                                                  {"red_mid_base", "red_crystal"}}));
    for (const char* target : {"red_mid_inner", "red_mid_base", "red_crystal", "blue_mid_inner"}) {
        if (target == removed) continue;
        CAPTURE(removed, target);
        Sim sim = stage({hero("ann")}, small_map());
        order(sim, "remove", removed);
        attack(sim, "ann", target);
        CHECK(refusals(sim.step()) == (target == exposed ? Words{} : Words{"wrong_other"}));
    }
}

TEST_CASE("destroying the crystal wins, both on one tick is a draw, and then nothing changes") {
    const auto [fallen, winner] = GENERATE(table<Words, std::string>(
        {{{"red_crystal"}, "blue"}, {{"blue_crystal"}, "red"}, {{"red_crystal", "blue_crystal"}, "draw"}}));
    Sim sim = stage({boid("bird", "aerial").at(0, 9, 0)}, small_map());
    raze_lane(sim, "blue");
    raze_lane(sim, "red");
    order(sim, "remove", "red_crystal");
    CHECK(sim.step().winner().empty());
    CHECK(refusals(sim) == Words{"is_crystal"});
    for (const std::string& crystal : fallen) slay(sim, crystal);
    CHECK(sim.step().winner() == winner);
    const std::string last = sim.json();
    slay(sim, "bird");
    CHECK(sim.step(50).json() == last);
    REQUIRE(sim.events("match_end").size() == 1);
    CHECK(sim.events("match_end")[0].detail == winner);
}

TEST_CASE("the time limit is a draw, and is an hour on a map") {
    Sim hour = stage({}, small_map("tick_rate=10"));
    call(throng_world_step, hour.world(), 1'000'000, nullptr);
    CHECK(hour.time() == 3600);
    CHECK(hour.winner() == "draw");
    Sim last_gasp = stage({}, small_map("tick_rate=10\ntime_limit=0.4"));
    raze_lane(last_gasp, "red");
    slay(last_gasp, "red_crystal");
    CHECK(last_gasp.step().winner() == "blue");
}
