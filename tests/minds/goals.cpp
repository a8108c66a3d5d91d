// Each goal, and how a list of them is gone through.
#include "minds/creatures.hpp"

using namespace test;
using namespace test::creatures;

namespace {

std::string with_goals(std::string_view goals, std::string_view keys = "") {
    return beasts(fill(R"($2 "goals": [$1])", goals, keys));
}

std::string any_ground() { return GENERATE(std::string("{}"), meadow()); }

// A type called "it" of each kind that moves, at 3 a second, and a unit of it.
struct Mover {
    const char* kind;
    const char* table;
    const char* keys;
    double y = 0;

    [[nodiscard]] std::string tables(std::string_view goals) const {
        return fill(R"("$1": {"it": {$2, "goals": [$3]}},)", table, keys, goals);
    }
    [[nodiscard]] std::string at(double x) const { return unit("it", kind, {x, y, 0}, R"("type": "it",)"); }
};

Mover any_mover() {
    return GENERATE(values<Mover>({
        {"minion", "minions", R"("extends": "melee", "move_speed": 3)"},
        {"hero", "heroes", R"("extends": "hero", "move_speed": 3)"},
        {"monster", "monsters", R"("extends": "zombie", "move_speed": 3)"},
        {"monster", "monsters", R"("extends": "zombie", "move_speed": 3, "moves": "fly")", 2},
        {"wolf", "wolves", R"("extends": "normal", "move_speed": 3)"},
        {"boid", "flocks", R"("extends": "terrestrial")"},
        {"boid", "flocks", R"("extends": "aerial", "max_speed": 0.15)", 2},
        {"boid", "flocks", R"("extends": "murmuration", "max_speed": 0.15)", 2},
    }));
}

double flat_distance(const UnitView& unit, Point point) {
    return std::hypot(unit.position.x - point.x, unit.position.z - point.z);
}

}  // namespace

TEST_CASE("fight backs off to its keep, and shoots as it goes") {
    Sim sim(world(with_goals(R"({"do": "fight", "keep": 8})", R"("attack_range": 12,)"),
                  beast({3, 0, 0}) + dummy("ann", "hero", {}), "", any_ground()));
    sim.run(5.5);
    CHECK(distance(sim["it"], sim["ann"]) == Approx(8).margin(0.1));
    CHECK(sim.targets("it").size() == 6);
    CHECK(sim["it"].heading.x == Approx(-1).margin(0.01));
}

TEST_CASE("fight backs off no farther than it can hit from") {
    // From the foot of the ledge, its eyes would be below the brink.
    Sim sim(world(with_goals(R"({"do": "fight", "keep": 4})", R"("attack_range": 5,)"),
                  beast({-1, 1, 0.5}) + dummy("ann", "hero", {-2, 1, 0.5}), "",
                  meadow(blocks("solid", {-8, 0, -8}, {8, 1, 16}))));
    for (const UnitView& now : sim.track("it", 4.5)) REQUIRE(now.position.y == 1);
    CHECK(sim["it"].position.x == Approx(0).margin(0.1));
    CHECK(sim.targets("it").size() == 5);
}

TEST_CASE("after a kill, a fighter rests unless it is provoked") {
    const bool is_provoked = GENERATE(false, true);
    Sim sim(world(
        with_goals(R"({"do": "fight", "rest": 5})",
                   R"("targets": [{"who": {"hurt": "self"}}, {"who": {"kind": "minion"}}],)"),
        beast() + dummy("first", "minion", {1, 0, 0}, "", 1) + dummy("second", "minion", {-1.2, 0, 0})));
    if (is_provoked) hurt(sim.run(1), "it", "second");
    REQUIRE(sim.run_until([&] { return sim.targets("it").size() == 2; }, 9));
    CHECK(sim.time() == Approx(is_provoked ? 1 : 5).margin(0.15));
}

TEST_CASE("boids fight on foot, in the air and in water") {
    const auto [keys, y, prey_y] = GENERATE(table<const char*, double, double>({
        {R"("extends": "terrestrial")", 0, 0},
        {R"("extends": "aerial")", 14, 0},
        {R"("extends": "murmuration")", 2, 0},
        {R"("extends": "murmuration", "moves": "swim")", -8, -3},
    }));
    INFO(keys);
    const std::string tables =
        fill(R"("flocks": {"it": {$1, "damage": 4, "attack_speed": 1, "attack_range": 1, "windup": 0.2,
                                  "targets": [{"who": {"kind": "monster"}, "within": 30}], "goals": [{"do": "fight"}]}},
                "monsters": {"zombie": {"moves": "$2"}})",
             keys, prey_y < 0 ? "swim" : "walk");
    Sim sim(world(
        tables,
        unit("it", "boid", {-8, y, 0}, R"("type": "it",)") + dummy("prey", "monster", {4, prey_y, 0}, "", 12),
        "", meadow(y < 0 ? blocks("water", {-12, -12, -12}, {24, 12, 24}) : "")));
    REQUIRE(sim.run_until([&] { return !sim.exists("prey"); }, 9));
    CHECK(sim.targets("it").size() == 3);
    CHECK(distance(sim["it"], Point{4, prey_y, 0}) < 3);
}

TEST_CASE("flee runs from those within its range, and on for its seconds") {
    const Mover mover = any_mover();
    INFO(mover.keys);
    const std::string tables =
        mover.tables(R"({"do": "flee", "from": {"kind": "tower"}, "within": 8, "seconds": 2})");
    const std::string tower = dummy("t", "tower", {});
    Sim far(world(tables, mover.at(9.5) + tower));
    CHECK(goal_of(far.step()).empty());

    Sim near(world(tables, mover.at(4) + tower));
    CHECK(near.run(1)["it"].state == "flee");
    CHECK(near["it"].speed == Approx(3).margin(0.05));
    // To the tower's edge, 8 from that, and then 2 s at 3 a second.
    CHECK(flat_distance(near.run(5)["it"], {}) == Approx(15).margin(0.5));
    CHECK(near["it"].state == "idle");
}

TEST_CASE("nobody flees from one that a wall hides") {
    Sim sim(world(with_goals(R"({"do": "flee", "from": {"kind": "hero"}, "within": 8})"),
                  beast({3, 0, 0}) + dummy("ann", "hero", {}), "", plain(wall(1, -9, 2, 9))));
    CHECK(length_walked(sim, "it", 1) == 0);
}

TEST_CASE("approach goes to those within its range, an ally too, and stops by them") {
    const Mover mover = any_mover();
    INFO(mover.keys);
    const double gap = GENERATE(9.0, 11.0);
    Sim sim(world(mover.tables(R"({"do": "approach", "to": {"type": "ranged"}, "within": 10, "keep": 3})"),
                  mover.at(gap) + dummy("m", "minion", {}, R"("type": "ranged", "team": "blue",)")),
            "units.it.team=blue");
    CHECK(distance(sim.run(5)["it"], sim["m"]) == Approx(gap < 10 ? 3 : gap).margin(0.4));
    CHECK(sim["it"].raw.goal_other == (gap < 10 ? sim.id("m") : 0));
}

TEST_CASE("approach goes on for its seconds after one that has left its range") {
    Sim sim(world(with_goals(R"({"do": "approach", "to": {"kind": "hero"}, "within": 6, "seconds": 3})"),
                  beast() + dummy("ann", "hero", {2, 0, 0})));
    put(sim.run(2), "ann", {40, 0, 0});
    CHECK(sim.run(5)["it"].position.x == Approx(3 * 2.3).margin(0.2));
    CHECK(goal_of(sim).empty());
}

TEST_CASE("go_home and guard bring a unit back once its order is done") {
    const Mover mover = any_mover();
    const std::string goal = GENERATE("go_home", "guard");
    if (goal == "guard" && mover.kind == std::string("wolf")) return;
    INFO(mover.keys << " " << goal);
    Sim sim(world(mover.tables(fill(R"({"do": "$1", "speed": 2})", goal)), mover.at(5)));
    send(sim, "it", {14, mover.y, 0});
    CHECK(goal_of(sim.run(2)).empty());
    CHECK(sim["it"].state == "move");
    CHECK(goal_of(sim.run(1.8)) == goal);
    CHECK(sim["it"].speed == Approx(6).margin(0.05));
    CHECK(distance(sim.run(2)["it"], Point{5, mover.y, 0}) < 0.1);
}

TEST_CASE("go_home heals on the way only if it is told to") {
    const bool heals = GENERATE(false, true);
    Sim sim(world(with_goals(fill(R"({"do": "go_home", "heal": $1})", heals ? "true" : "false")),
                  beast({}, R"("hp": 1000,)")));
    put(sim, "it", {23, 0, 0});
    CHECK(sim.run(5)["it"].hp == Approx(heals ? 3000 : 1000).margin(250));
    CHECK(sim["it"].state == "return");
    CHECK(sim.run(5.2)["it"].hp == (heals ? 5000 : 1000));
}

TEST_CASE("wander covers the ground within its radius of home") {
    const Mover mover = any_mover();
    INFO(mover.keys);
    Sim sim(world(mover.tables(R"({"do": "wander", "radius": 6})"), mover.at(10), R"("tick_rate": 10,)",
                  any_ground()));
    double farthest = 0;
    double fastest = 0;
    for (const UnitView& now : sim.run(0.5).track("it", 60)) {
        farthest = std::max(farthest, flat_distance(now, {10, 0, 0}));
        fastest = std::max(fastest, now.speed);
    }
    CHECK(farthest > 3);
    CHECK(farthest <= 6.1);
    CHECK(fastest == Approx(1.5).margin(0.05));
}

TEST_CASE("with no radius, it wanders as far as it sees") {
    const char* const rows =
        R"("wolves": {"stray": {"extends": "normal", "detect_range": 5, "goals": [{"do": "wander"}]}})";
    Sim sim(world(rows, unit("it", "wolf", {0, 0, 0}, R"("type": "stray",)")));
    double farthest = 0;
    for (const UnitView& now : sim.track("it", 60))
        farthest = std::max(farthest, flat_distance(now, {0, 0, 0}));
    CHECK(farthest > 2.5);
    CHECK(farthest <= 5.1);
}

TEST_CASE("walk_lane takes a minion or a hero to the end of its lane") {
    const std::string kind = GENERATE("minion", "hero");
    const char* const row = R"({"defaults": {"goals": [{"do": "walk_lane", "speed": 2}]}})";
    Sim sim(world(no_waves + fill(R"("minions": $1, "heroes": $1)", row),
                  unit("it", kind, {0, 0, 1}, R"("team": "red", "lane": "mid",)"), one_lane));
    CHECK(sim.run(1)["it"].speed == Approx(2 * sim.stat("it", "move_speed")).margin(0.01));
    CHECK(distance(sim.run(5)["it"], Point{-30, 0, 0}) < 1.1);
    CHECK(goal_of(sim).empty());
}

TEST_CASE("follow_owner sets off at its within, and stops at its keep") {
    const Mover mover = any_mover();
    if (mover.kind == std::string("hero") || mover.y != 0) return;
    INFO(mover.keys);
    const double gap = GENERATE(7.8, 8.2);
    Sim sim(world(mover.tables(R"({"do": "follow_owner", "within": 8, "keep": 4})"),
                  statue("ann", {}) + mover.at(gap)),
            "units.it.owner=ann");
    CHECK(distance(sim.run(3)["it"], sim["ann"]) == Approx(gap < 8 ? gap : 4).margin(0.25));
}

TEST_CASE("only a type with the flock goal has a leader, and its speed counts") {
    Sim sim(world(R"("flocks": {"loner": {"extends": "aerial", "goals": []},
                                "slow": {"extends": "aerial", "goals": [{"do": "flock", "speed": 0.5}]}})",
                  unit("loner", "boid", {0, 9, 0}, R"("type": "loner", "count": 2, "spread": [4, 4, 4],)") +
                      unit("slow", "boid", {0, 9, 0}, R"("type": "slow", "count": 2, "spread": [4, 4, 4],)") +
                      unit("starling", "boid", {0, 9, 0}, R"("type": "murmuration",)")));
    sim.run(2);
    CHECK(sim.named("loner")[1].leader == 0);
    CHECK(sim.named("slow")[1].leader == sim.id("slow"));
    CHECK(sim["slow"].speed == Approx(8 * 0.5 * 0.5).margin(0.01));
    CHECK(goal_of(sim, "starling") == "flock");
}

TEST_CASE("a wolf panics, turns back and paces only with those goals") {
    const bool has_them = GENERATE(true, false);
    const std::string goals = has_them ? "" : R"("goals": [{"do": "fight"}])";
    const std::string tables = fill(
        R"("wolves": {"it": {"extends": "aggressive", $1}, "aggressive": {"flee_chance_percent": 100, "chase_limit": 8}})",
        goals);
    const std::string pair =
        statue("ann", {}) + unit("it", "wolf", {2, 0, 0}, R"("type": "it", "owner": "ann",)");
    const auto ever_runs = [](Sim& sim, std::string_view goal) {
        return sim.run_until([&] { return goal_of(sim) == goal; }, 20);
    };
    Sim wounded(world(tables, pair));
    hurt(wounded, "it", "ann", 8);
    CHECK(ever_runs(wounded, "panic") == has_them);
    CHECK(wounded.events("flee").size() == (has_them ? 1 : 0));
    Sim lured(world(tables, pair + dummy("zed", "monster", {18, 0, 0})));
    CHECK(ever_runs(lured, "turn_back") == has_them);
    Sim stormy(world(tables, pair, R"("weather": "thunder",)"));
    CHECK(ever_runs(stormy, "pace") == has_them);
    CHECK(stormy.events("whine").empty() != has_them);
}

TEST_CASE("a sheep that is made from a wolf's row neither joins the pack nor bites") {
    Sim sim(world(R"("wolves": {"sheep": {"extends": "normal", "goals": [{"do": "wander", "radius": 2}]}})",
                  unit("it", "wolf", {}, R"("type": "sheep",)") + dummy("ann", "hero", {1, 0, 0}) +
                      unit("pack", "wolf", {6, 0, 0}, R"("type": "normal", "count": 2,)")));
    hurt(sim.run(1), "it", "ann");
    sim.command(R"({"do": "attack", "unit": "it", "target": "ann"})").run(5);
    CHECK(sim.events("attack").empty());
    CHECK(sim.events("rejected").at(0).detail == "cannot_attack");
    CHECK(sim["it"].leader == 0);
    CHECK(sim["it"].raw.follower_count == 0);
    CHECK(sim["it"].raw.next_attack == 0);
}

TEST_CASE("wolves of any type run together, but not with one that never fights or that they hunt") {
    const auto [keys, prey, joins] = GENERATE(table<const char*, std::string, bool>({
        {R"("hp": 500)", R"({"kind": "hero"})", true},
        {R"("hp": 500, "targets": [])", R"({"kind": "hero"})", false},
        {R"("hp": 500, "targets": [])", R"({"type": "sheep"})", false},
        {R"("hp": 500, "families": ["game"])", R"({"family": "game"})", false},
    }));
    CAPTURE(keys, prey);
    Sim sim(world(test::fill(R"("wolves": {"sheep": {"extends": "normal", $1},
                                     "hunter": {"extends": "normal", "targets": [{"who": $2}]}})",
                             keys, prey),
                  unit("it", "wolf", {}, R"("type": "sheep",)") +
                      unit("lamb", "wolf", {0, 0, 3}, R"("type": "sheep",)") +
                      unit("first", "wolf", {6, 0, 0}, R"("type": "pacifist",)") +
                      unit("hunter", "wolf", {4, 0, 0}, R"("type": "hunter",)")));
    sim.run(3);
    CHECK(sim["lamb"].leader == sim.id("it"));
    CHECK(sim["hunter"].leader == sim.id(joins ? "it" : "first"));
    CHECK(sim.targets("hunter").empty() == (prey.find("hero") != std::string::npos));
}

TEST_CASE("set_stats is refused whole for a stat that the unit's type would ignore") {
    Sim sim(world("", unit("it", "boid", {0, 5, 0})));
    sim.command(R"({"do": "set_stats", "unit": "it", "stats": {"hp": 99, "damage": 10}})").step();
    CHECK(sim.events("rejected").at(0).detail == "no_such_stat");
    CHECK(sim.stat("it", "hp") == 10);
}

TEST_CASE("the first goal whose when holds runs") {
    Sim sim(
        world(with_goals(R"({"do": "flee", "from": {"kind": "hero"}, "when": {"health_below_percent": 30}},
                                {"do": "guard", "when": {"weather": "thunder", "health_above_percent": 50}},
                                {"do": "fight"})"),
              beast() + dummy("ann", "hero", {1, 0, 0})));
    CHECK(goal_of(sim.run(1)) == "fight");
    CHECK(sim["it"].raw.goal_number == 3);
    CHECK(goal_of(sim.command(R"({"do": "weather", "weather": "thunder"})").run(1)) == "guard");
    CHECK(target_of(sim).empty());
    hurt(sim, "it", "ann", 3500);  // which leaves just 30%
    CHECK(goal_of(sim.run(1)) == "fight");
    hurt(sim, "it", "ann");
    CHECK(goal_of(sim.run(1)) == "flee");
}

TEST_CASE("a when may ask whether the unit has an owner, and whether it was told to guard") {
    Sim sim(
        world(R"("wolves": {"it": {"extends": "normal", "goals": [{"do": "guard", "when": {"guarding": true}},
                         {"do": "wander", "when": {"summon": false}},
                         {"do": "approach", "to": {"kind": "hero"}, "when": {"summon": true, "guarding": false}}]}})",
              statue("ann", {}) + unit("it", "wolf", {3, 0, 0}, R"("type": "it",)")));
    CHECK(goal_of(sim.run(1.5)) == "wander");
    CHECK(goal_of(sim.command(R"({"do": "tame", "unit": "it", "owner": "ann"})").run(1.5)) == "approach");
    CHECK(goal_of(sim.command(R"({"do": "guard", "unit": "it"})").run(1.5)) == "guard");
}

TEST_CASE("goals that pull against each other do not flicker") {
    const char* const goals = GENERATE(
        R"({"do": "flee", "from": {"kind": "hero"}, "within": 5, "seconds": 0}, {"do": "fight"})",
        R"({"do": "flee", "from": {"kind": "hero"}, "within": 5}, {"do": "approach", "to": {"kind": "hero"}, "speed": 4})",
        R"({"do": "go_home", "speed": 5}, {"do": "approach", "to": {"kind": "hero"}})",
        R"({"do": "go_home"}, {"do": "fight"})", R"({"do": "go_home"}, {"do": "wander", "radius": 3})");
    INFO(goals);
    Sim sim(world(with_goals(goals), beast() + dummy("ann", "hero", {6, 0, 0}),
                  fill(R"("tick_rate": $1,)", GENERATE(10, 60))));
    const std::vector<UnitView> track = sim.track("it", 15);
    int flips = 0;
    for (size_t i = 1; i < track.size(); ++i) flips += track[i].state != track[i - 1].state ? 1 : 0;
    CHECK(flips > 0);
    CHECK(flips <= 2 * 15);
}

TEST_CASE("a bot's goals come before its own play, which goes on afterwards") {
    Sim sim(
        world(no_waves +
                  R"("heroes": {"hero": {"goals": [{"do": "flee", "from": {"kind": "wolf"}, "within": 6}]}})",
              unit("it", "hero", {}, R"("team": "blue", "control": "bot",)") +
                  dummy("m", "minion", {3, 0, 0}, R"("team": "red",)"),
              one_lane));
    CHECK(sim.run(2).targets("it").size() == 2);
    spawn(sim, dummy("wolf", "wolf", {0, 0, 3}));
    CHECK(sim.run(0.5)["it"].state == "flee");
    sim.command(R"({"do": "remove", "unit": "wolf"})").forget_events();
    CHECK(!sim.run(4).targets("it").empty());
}

TEST_CASE("a monster with respawn_seconds comes back whole at its home") {
    Sim sim(
        world(beasts(R"("respawn_seconds": 4, "gold": 70)"), beast({10, 0, 0}) + dummy("ann", "hero", {})));
    const int64_t gold = sim.run(2).hero("ann").gold;
    hurt(sim, "it", "ann", 9999);
    CHECK(sim.step().hero("ann").gold == gold + 70);
    CHECK(sim.run(3.9)["it"].state == "dead");
    REQUIRE(sim.run(0.1).events("respawn", "it").size() == 1);
    CHECK(distance(sim.events("respawn", "it")[0].position, Point{10, 0, 0}) < 0.01);
    CHECK(sim["it"].hp == 5000);
    CHECK(target_of(sim.step()) == "ann");
    CHECK(!sim.command(R"({"do": "remove", "unit": "it"})").run(5).exists("it"));
}

TEST_CASE("a camp is not moved by what covered it when its monster came back") {
    Sim sim(world(beasts(R"("respawn_seconds": 1)"), beast() + dummy("ann", "hero", {40, 0, 0})));
    hurt(sim, "it", "ann", 9999);
    build(sim.step(), wall(-3, -3, 3, 3));
    REQUIRE(distance(sim.run(1.5)["it"], Point{}) > 3);
    sim.command(R"({"do": "remove_obstacle", "name": "wall"})");
    hurt(sim, "it", "ann", 9999);
    CHECK(sim.run(1.5)["it"].position == Point{});
}
