// Filters, and how `targets` chooses.
#include "minds/creatures.hpp"

using namespace test;
using namespace test::creatures;

namespace {

const std::string blue = R"("team": "blue",)";
const std::string red = R"("team": "red",)";

std::string hunter_of(std::string_view who, std::string_view other_rows = "") {
    return beasts(fill(R"("targets": [{"who": $1, "within": 30}])", who), other_rows);
}

std::string tower_with(std::string_view keys) { return fill(R"("towers": {"outer": {$1}},)", keys); }

}  // namespace

TEST_CASE("a filter matches a unit that has all its keys") {
    const std::string rows = R"("ghoul": {"extends": "zombie", "families": ["undead", "foul"]},
                                "bat": {"extends": "zombie", "moves": "fly", "families": ["beast"]},)";
    // Each is farther than the last, so the nearest match is the first in this list.
    const std::string units = beast({}, blue) + dummy("friend", "minion", {2, 0, 0}, blue) +
                              dummy("foe", "minion", {0, 0, 3}, red) + dummy("ann", "hero", {-4, 0, 0}, red) +
                              dummy("pet", "monster", {0, 0, -5}, R"("owner": "ann",)") +
                              dummy("ghoul", "monster", {6, 0, 0}, R"("type": "ghoul",)") +
                              dummy("bat", "monster", {0, 1, 7}, R"("type": "bat",)") +
                              dummy("sheep", "boid", {-8, 0, 0}, R"("type": "terrestrial",)");
    const auto [who, expected] = GENERATE(table<const char*, const char*>({
        {R"({})", "foe"},
        {R"({"kind": "hero"})", "ann"},
        {R"({"kind": ["monster", "boid"]})", "pet"},
        {R"({"kind": "boid"})", "sheep"},
        {R"({"kind": "tower"})", ""},
        {R"({"type": "zombie"})", "pet"},
        {R"({"type": ["bat", "ghoul"]})", "ghoul"},
        {R"({"family": "foul"})", "ghoul"},
        {R"({"family": ["beast", "undead"], "flies": true})", "bat"},
        {R"({"relation": "ally"})", "friend"},
        {R"({"relation": "enemy"})", "foe"},
        {R"({"relation": "neutral"})", "ghoul"},
        {R"({"at_peace": false, "relation": ["ally", "neutral"]})", "ghoul"},
        {R"({"at_peace": true, "relation": ["enemy", "ally"]})", "friend"},
        {R"({"flies": true})", "bat"},
        {R"({"flies": false, "relation": "neutral", "kind": "boid"})", "sheep"},
        {R"({"summon": true})", "pet"},
        {R"({"summon": false, "kind": "monster"})", "ghoul"},
        {R"([{"type": "bat"}, {"kind": "hero"}])", "ann"},
    }));
    INFO(who);
    Sim sim(world(hunter_of(who, rows), units));
    CHECK(target_of(sim.step()) == expected);
}

TEST_CASE("a swimmer does not fly, and a neutral team is at peace where a stranger is not") {
    const auto [who, expected] = GENERATE(table<const char*, const char*>({
        {R"({"flies": true})", ""},
        {R"({"flies": false})", "eel"},
        {R"({"at_peace": true})", "envoy"},
        {R"({"at_peace": false, "relation": "neutral"})", "eel"},
    }));
    INFO(who);
    Sim sim(world(hunter_of(who, R"("eel": {"extends": "zombie", "moves": "swim"},)"),
                  beast({}, blue) + dummy("eel", "monster", {3, 0, 0}, R"("type": "eel",)") +
                      dummy("envoy", "minion", {-5, 0, 0}, R"("team": "green",)"),
                  R"("teams": {"green": {"neutral": ["blue"]}},)"));
    CHECK(target_of(sim.step()) == expected);
}

TEST_CASE("hurt and hurt_by match those who have lately struck, or been struck") {
    const std::string units =
        dummy("owner", "hero", {-2, 0, 0}, blue) + beast({}, R"("owner": "owner",)") +
        dummy("mate", "monster", {0, 0, 2}, R"("owner": "owner",)") +
        dummy("friend", "minion", {0, 0, -2}, blue) + dummy("ann", "hero", {-4, 0, 0}, blue) +
        dummy("other", "minion", {5, 0, 0}, red) + dummy("foe", "minion", {9, 0, 0}, red);
    const auto [who, victims, sources] = GENERATE(table<const char*, std::string, std::string>({
        {R"({"hurt": "self"})", "it", ""},
        {R"({"hurt": "owner"})", "owner", ""},
        {R"({"hurt": "pack"})", "mate", ""},
        {R"({"hurt": "ally"})", "owner mate friend ann", ""},
        {R"({"hurt": "allied_hero"})", "owner ann", ""},
        {R"({"hurt": ["self", "allied_hero"]})", "it owner ann", ""},
        {R"({"hurt_by": "self"})", "", "it"},
        {R"({"hurt_by": "owner"})", "", "owner"},
    }));
    for (const std::string name : {"it", "owner", "mate", "friend", "ann", "other"}) {
        INFO(who << " and " << name);
        Sim struck(world(hunter_of(who), units));
        hurt(struck, name, "foe");
        CHECK(target_of(struck.step(2)) == (victims.find(name) != std::string::npos ? "foe" : ""));
        Sim striking(world(hunter_of(who), units));
        hurt(striking, "foe", name);
        CHECK(target_of(striking.step(2)) == (sources == name ? "foe" : ""));
    }
}

TEST_CASE("lately lasts for a filter's seconds, at any tick rate") {
    const auto [who, seconds] = GENERATE(
        table<const char*, double>({{R"({"hurt": "self"})", 10}, {R"({"hurt": "self", "seconds": 3})", 3}}));
    Sim sim(world(hunter_of(who), beast() + dummy("ann", "hero", {8, 0, 0}),
                  fill(R"("tick_rate": $1,)", GENERATE(10, 60))));
    hurt(sim, "it", "ann");
    CHECK(target_of(sim.run(seconds - 0.2)) == "ann");
    CHECK(target_of(sim.run(0.5)).empty());
}

TEST_CASE("each of many that one blow strikes hits back") {
    Sim sim(world(hunter_of(R"({"hurt": "self"})"),
                  beast({}, R"("count": 30, "spread": [20, 0, 20],)") + dummy("ann", "hero", {})));
    hurt(sim, "it", "ann");
    for (const UnitView& boar : sim.step(2).named("it")) CHECK(boar.target == sim.id("ann"));
}

TEST_CASE("the first rule that matches anyone within its range wins, and queries tell which") {
    Sim sim(world(beasts(R"("targets": [{"who": {"kind": "hero"}, "within": 10},
                                        {"who": {"kind": "minion"}, "within": 20},
                                        {"who": {"kind": "tower"}, "when": {"weather": "thunder"}}])"),
                  beast() + dummy("ann", "hero", {-10.5, 0, 0}) + dummy("m", "minion", {3, 0, 0}) +
                      dummy("t", "tower", {0, 0, 9})));
    CHECK(target_of(sim.step()) == "m");
    CHECK(sim["it"].raw.target_rule == 2);
    put(sim, "ann", {-9, 0, 0});
    CHECK(target_of(sim.step()) == "ann");
    CHECK(sim["it"].raw.target_rule == 1);
    CHECK(sim.json().find(R"("goal":"fight","goal_index":0,"target_rule":0)") != std::string::npos);
    sim.command(R"({"do": "remove", "unit": "ann"})").command(R"({"do": "remove", "unit": "m"})");
    CHECK(target_of(sim.run(1)).empty());
    CHECK(sim["it"].raw.target_rule == 0);
    CHECK(target_of(sim.command(R"({"do": "weather", "weather": "thunder"})").step()) == "t");
}

TEST_CASE("a rule picks the nearest, the weakest, the strongest or the first on its lane") {
    const std::string pick = GENERATE("nearest", "weakest", "strongest", "first");
    const bool is_red = GENERATE(false, true);
    const std::string keys = (is_red ? red : blue) + R"("lane": "mid",)";
    const double ahead = is_red ? -1 : 1;
    Sim sim(world(
        no_waves + tower_with(fill(R"("targets": [{"who": {"kind": "minion"}, "pick": "$1"}])", pick)),
        unit("it", "tower", {}, is_red ? blue : red) + dummy("nearest", "minion", {0, 0, 3}, keys, 500) +
            dummy("weakest", "minion", {-2 * ahead, 0, 3}, keys, 400) +
            dummy("strongest", "minion", {-4 * ahead, 0, 3}, keys, 900) +
            dummy("first", "minion", {4 * ahead, 0, 3}, keys, 600) +
            dummy("out of range", "minion", {12 * ahead, 0, 3}, keys, 1),
        one_lane));
    CHECK(sim.step().targets("it") == std::vector{pick});
}

TEST_CASE("of those that a pick ranks alike it takes the nearest, and then the lowest id") {
    const std::string pick = GENERATE("nearest", "weakest", "strongest", "first");
    Sim sim(world(tower_with(fill(R"("targets": [{"who": {}, "pick": "$1"}])", pick)),
                  unit("it", "tower", {}, blue) + dummy("far", "minion", {6, 0, 0}, red) +
                      dummy("elder", "minion", {0, 0, 4}, red) +
                      dummy("younger", "minion", {-4, 0, 0}, red)));
    CHECK(target_of(sim.step()) == "elder");
}

TEST_CASE("a sticky type keeps its target, but for a rule that interrupts") {
    const auto [keys, interrupts, expected] = GENERATE(table<const char*, const char*, const char*>(
        {{"", "false", "ann"}, {R"("sticky": true,)", "false", "m"}, {R"("sticky": true,)", "true", "ann"}}));
    Sim sim(world(beasts(fill(R"($1 "targets": [{"who": {"kind": "hero"}, "within": 5, "interrupts": $2},
                                                {"who": {"kind": "minion"}}])",
                              keys, interrupts)),
                  beast() + dummy("m", "minion", {1.4, 0, 0}) + dummy("ann", "hero", {20, 0, 0})));
    CHECK(target_of(sim.run(1)) == "m");
    put(sim, "ann", {0, 0, 1});
    CHECK(target_of(sim.run(1)) == expected);
}

TEST_CASE("no_overkill passes over one that the shots in flight will kill") {
    // A shot takes 3 s, and the tower fires every 1.2 s. Armour of 100 halves each shot's 150.
    const auto [keys, armour, shots] =
        GENERATE(table<const char*, double, size_t>({{"false", 0, 3}, {"true", 0, 1}, {"true", 100, 2}}));
    Sim sim(world(tower_with(fill(R"("no_overkill": $1, "projectile_speed": 2)", keys)),
                  unit("it", "tower", {}, blue) + dummy("far", "minion", {7, 0, 0}, red) +
                      unit("near", "minion", {5, 0, 0},
                           red + fill(R"("stats": {"hp": 100, "armour": $1, "damage": 0, "move_speed": 0},)",
                                      armour))));
    std::vector<std::string> expected(3, "far");
    std::fill_n(expected.begin(), shots, "near");
    CHECK(sim.run(2.5).targets("it") == expected);
}

TEST_CASE("those with no_overkill that swing on one tick share out their blows") {
    // Each blow takes 150, so the near one needs one and the far one two. The fourth tower has nobody left.
    const std::string keys =
        GENERATE(R"("projectile_speed": 15)", R"("projectile_speed": 0)", R"("windup": 0.5)");
    const bool last_spares = GENERATE(true, false);
    CAPTURE(keys, last_spares);
    const std::string tables = fill(
        R"("towers": {"outer": {"no_overkill": true, $1}, "last": {"extends": "outer", "no_overkill": $2}},)",
        keys, last_spares ? "true" : "false");
    Sim sim(world(tables, unit("a", "tower", {0, 0, -3}, blue) + unit("b", "tower", {0, 0, -1}, blue) +
                              unit("c", "tower", {0, 0, 1}, blue) +
                              unit("d", "tower", {0, 0, 3}, blue + R"("type": "last",)") +
                              dummy("near", "minion", {4, 0, 0}, red, 150) +
                              dummy("far", "minion", {6, 0, 0}, red, 300)));
    sim.run(3);
    using Names = std::vector<std::string>;
    CHECK(sim.targets("a") == Names{last_spares ? "near" : "far"});
    CHECK(sim.targets("b") == Names{"far"});
    CHECK(sim.targets("c") == (last_spares ? Names{"far"} : Names{}));
    CHECK(sim.targets("d") == (last_spares ? Names{} : Names{"near"}));
    CHECK(sim.events("death").size() == 2);
}

TEST_CASE("the leash of a summon that follows its owner is tied to that owner") {
    Sim sim(world(beasts(R"("leash": 6)"),
                  dummy("owner", "hero", {-3, 0, 0}, blue) + beast({}, R"("owner": "owner",)") +
                      unit("ann", "hero", {3, 0, 0}, red + R"("stats": {"move_speed": 1, "damage": 0},)")));
    send(sim, "ann", {60, 0, 0});
    double farthest = 0;
    for (const UnitView& now : sim.track("it", 8)) farthest = std::max(farthest, now.position.x);
    CHECK(farthest == Approx(-3 + 6).margin(0.2));
}

TEST_CASE("a minion with no lane keeps to a leash that the scenario gives it, but not to the built-in one") {
    const auto [row, stats, leash] = GENERATE(table<const char*, const char*, double>({
        {"", "", 0},
        {R"("leash": 6)", "", 6},
        {R"("leash": 12)", "", 12},
        {"", R"("leash": 5)", 5},
        {R"("leash": 6, "leash_needs_lane": true)", "", 0},
    }));
    CAPTURE(row, stats);
    Sim sim(world(fill(R"("minions": {"melee": {$1}},)", row),
                  unit("it", "minion", {}, red + fill(R"("stats": {$1},)", stats)) +
                      unit("ann", "hero", {3, 0, 0}, blue + R"("stats": {"move_speed": 2, "damage": 0},)")));
    send(sim, "ann", {60, 0, 0});
    CHECK(sim.run(12)["it"].position.x == Approx(leash != 0 ? leash : 3 + 2 * 12 - 1.5).margin(0.3));
}

TEST_CASE("a camp that is shot from beyond its leash charges, gives up, and cannot be worn down") {
    const std::string targets = GENERATE(R"("targets": [{"who": {"hurt": "self"}, "within": 20}],)", "");
    const double gap = GENERATE(14, 30);  // in its sight, and beyond it
    CAPTURE(targets, gap);
    Sim sim(
        world(beasts(targets + R"("leash": 6, "goals": [{"do": "fight"}, {"do": "go_home", "heal": true}])"),
              beast({}, R"("stats": {"hp": 1000},)") +
                  unit("ann", "hero", {gap, 0, 0}, R"("stats": {"attack_range": 40, "damage": 100},)")));
    sim.command(R"({"do": "attack", "unit": "ann", "target": "it"})");
    double farthest = 0;
    for (const UnitView& now : sim.track("it", 9)) farthest = std::max(farthest, now.position.x);
    CHECK(farthest == Approx(gap < 20 ? 6 : 0).margin(0.2));
    CHECK(sim["it"].position.x == Approx(0).margin(0.1));
    CHECK(sim["it"].hp >= 900);
    CHECK(sim.run(50).exists("it"));
}

TEST_CASE("a camp does not heal at home from blows that it could have answered") {
    Sim sim(world(beasts(R"("leash": 6, "goals": [{"do": "fight"}, {"do": "go_home", "heal": true}])"),
                  beast() + dummy("m", "minion", {4, 0, 0})));
    hurt(sim, "it", "m", 100);
    CHECK(sim.run(3)["it"].hp == 4900);
}

TEST_CASE("a unit goes no farther than its leash from its home") {
    Sim sim(world(
        beasts(R"("leash": 6, "sticky": true)"),
        beast({10, 0, 0}) + unit("ann", "hero", {14, 0, 0}, R"("stats": {"move_speed": 2, "damage": 0},)")));
    send(sim, "ann", {60, 0, 0});
    double farthest = 0;
    sim.run(15, [&] { farthest = std::max(farthest, distance(sim["it"], Point{10, 0, 0})); });
    CHECK(farthest == Approx(6).margin(0.2));
    CHECK(target_of(sim).empty());
}

TEST_CASE("the summons of an owner with no team defend it, and each other") {
    const std::string kind = GENERATE("monster", "minion", "tower", "wolf");
    const std::string victim = GENERATE("owner", "mate");
    INFO(kind << " and " << victim);
    Sim sim(world("", dummy("owner", "hero", {-3, 0, 0}) + unit("it", kind, {}, R"("owner": "owner",)") +
                          dummy("mate", "monster", {0, 0, 3}, R"("owner": "owner",)") +
                          dummy("foe", "hero", {4, 0, 0})));
    CHECK(sim.run(1).targets("it").empty());
    hurt(sim, victim, "foe");
    const std::vector<std::string> targets = sim.run(3).targets("it");
    REQUIRE(!targets.empty());
    CHECK(targets.back() == "foe");
}

TEST_CASE("a chaser with no room at its target hits another from where it stands") {
    // Its guards hem the hero in, and leave gaps that are too narrow for the beast.
    std::string units = beast({6, 0, 0}) + dummy("ann", "hero", {});
    for (int n = 0; n < 10; ++n) {
        const double angle = n * 0.6283;
        units += dummy(fill("guard $1", n), "minion", {1.6 * std::cos(angle), 0, 1.6 * std::sin(angle)}, red);
    }
    Sim sim(world(beasts(R"("targets": [{"who": {"kind": "hero"}}, {"who": {"kind": "minion"}}])"), units, "",
                  "{}"),
            "units.it.team=blue");
    CHECK(sim.run(12).targets("it").size() >= 5);
}

TEST_CASE("in a crowd on the ground and in the air, each takes the target that a plain loop would") {
    const std::string pick = GENERATE("nearest", "weakest");
    const double within = GENERATE(3.0, 40.0);
    const std::string spread = R"("count": 170, "spread": [90, 12, 90],)";
    Sim sim(world(beasts(fill(R"("projectile_speed": 1, "attack_range": 50, "targets": [
                                     {"who": {"type": ["murmuration", "terrestrial", "melee"]}, "within": $1, "pick": "$2"}])",
                              within, pick)) +
                      R"("world": {"vertical_reach": 50},)",
                  beast({}, spread) +
                      unit("birds", "boid", {0, 6, 0}, spread + R"("type": "murmuration", "hp": 3,)") +
                      unit("herd", "boid", {}, spread + R"("type": "terrestrial", "hp": 3,)") +
                      unit("minions", "minion", {}, spread)));
    std::vector<UnitView> prey = sim.units();
    std::erase_if(prey, [](const UnitView& unit) { return unit.name == "it"; });
    const std::vector<UnitView> hunters = sim.named("it");
    sim.step();
    int found = 0;
    for (const UnitView& hunter : hunters) {
        std::tuple<double, double, throng_id> best{1e9, 0, 0};
        for (const UnitView& other : prey) {
            const double gap = distance(hunter, other);
            if (gap <= within) best = std::min(best, {pick == "weakest" ? other.hp : 0, gap, other.id});
        }
        CHECK(sim[hunter.id].target == std::get<2>(best));
        found += std::get<2>(best) != 0 ? 1 : 0;
    }
    CHECK(found > 50);
}

TEST_CASE("a bot counts armour when it looks for a last hit") {
    const auto creep = [](std::string_view name, double x, int armour) {
        return unit(name, "minion", {x, 0, 0},
                    fill(R"("team": "red", "hp": 200, "stats": {"damage": 0, "armour": $1},)", armour));
    };
    // Its blow of 320 takes 160 from the nearer.
    Sim sim(world("", unit("it", "hero", {}, R"("team": "blue", "control": "bot",)") + creep("hard", 2, 100) +
                          creep("soft", -4, 0)));
    CHECK(sim.run(1).targets("it").at(0) == "soft");
}

TEST_CASE("giving up on one that provoked it does not end a rest") {
    Sim sim(world(beasts(R"("move_speed": 0, "goals": [{"do": "fight", "rest": 8}],
                            "targets": [{"who": {"hurt": "self"}}, {"who": {"kind": "hero"}}])"),
                  beast() + dummy("first", "hero", {1, 0, 0}, "", 1) + dummy("second", "hero", {-1.2, 0, 0}) +
                      dummy("far", "hero", {9, 0, 0})));
    hurt(sim.run(1), "it", "far");
    CHECK(sim.run(6.5).targets("it") == std::vector<std::string>{"first"});
    CHECK(sim.run(1).targets("it").back() == "second");
}
