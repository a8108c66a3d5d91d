// Reading and writing `targets` and `goals`.
#include "rules/loading.hpp"

#include "scenario/built_in.hpp"
#include "support/fill.hpp"
#include "text/json.hpp"

using namespace test;

namespace {

std::string with_row(std::string_view table, std::string_view keys, std::string_view name = "it") {
    return fill(R"({"behaviour": 2, "tables": {"$1": {"$3": {$2}}}})", table, keys, name);
}
std::string monster(std::string_view keys) {
    return with_row("monsters", fill(R"("extends": "zombie", $1)", keys));
}
std::string hunter_of(std::string_view who) { return monster(fill(R"("targets": [{"who": $1}])", who)); }
// The rules as `throng check --json` prints them.
Json resolved(const std::string& scenario = R"({"behaviour": 2})") {
    return parse_json(resolved_json(*load(scenario)));
}
// A scenario with a copy of a built-in row, called "it", and these keys laid over that.
std::string with_copy(std::string_view table, std::string_view name, std::string_view keys = "") {
    Json row = resolved()["tables"][table][name];
    merge(row, parse_json(fill("{$1}", keys)));
    return fill(R"({"behaviour": 2, "tables": {"$1": {"it": $2}}})", table, one_line(row));
}
std::string with_goal(std::string_view goal) { return monster(fill(R"("goals": [$1])", goal)); }

}  // namespace

TEST_CASE("a filter that makes no sense is refused at its path") {
    check_refused(hunter_of(R"({"family": "prey"})"),
                  {"tables.monsters.it.targets[0].who.family", "unknown family"});
    check_refused(monster(R"("families": ["undead"], "targets": [{"who": {"family": ["undaed"]}}])"),
                  {"who.family[0]", "did you mean \"undead\""});
    check_refused(hunter_of(R"({"type": "zombi"})"), {"who.type", "did you mean \"zombie\""});
    check_refused(hunter_of(R"({"kind": "hero", "type": "zombie"})"), {"targets[0].who", "matches nobody"});
    check_refused(hunter_of(R"({"kind": "tower", "flies": true})"), {"matches nobody"});
    check_refused(hunter_of(R"({"kind": []})"), {"who.kind"});
    check_refused(hunter_of(R"({"hurt_by": "pack"})"), {"who.hurt_by", "self, owner"});
    check_refused(hunter_of(R"({"seconds": 2})"), {"who.seconds", "ignored"});
    check_refused(hunter_of(R"({"relation": "enemy", "at_peace": true})"),
                  {"who.at_peace", "matches nobody"});
    check_refused(hunter_of(R"({"relation": "ally", "at_peace": false})"),
                  {"who.at_peace", "matches nobody"});
}

TEST_CASE("a goal that makes no sense is refused at its path") {
    check_refused(with_row("towers", R"("goals": [{"do": "follow_owner"}])", "outer"),
                  {"tables.towers.outer.goals[0].do", "a tower cannot"});
    check_refused(with_row("towers", R"("goals": [{"do": "fight", "keep": 3}])", "outer"),
                  {"goals[0].keep", "cannot move"});
    check_refused(with_goal(R"({"do": "flock"})"), {"a monster cannot"});
    check_refused(with_goal(R"({"do": "flea"})"), {"did you mean \"flee\""});
    check_refused(with_goal(R"({"do": "flee"})"), {"goals[0]", "needs the key \"from\""});
    check_refused(with_goal(R"({"do": "wander", "radius": 3, "heal": true})"),
                  {"goals[0].heal", "would ignore"});
    check_refused(with_goal(R"({"do": "guard", "when": {"guarding": true}})"),
                  {"when.guarding", "only a wolf"});
    check_refused(
        with_goal(R"({"do": "guard", "when": {"health_below_percent": 20, "health_above_percent": 40}})"),
        {"goals[0].when", "range"});
    check_refused(with_row("heroes", R"("goals": [{"do": "fight"}])", "hero"), {"goals", "no \"targets\""});
    check_refused(with_row("flocks", R"("targets": [{"who": {}}], "goals": [{"do": "fight"}])", "aerial"),
                  {"no \"damage\""});
}

TEST_CASE("a key that its type would ignore is refused, unless it is inherited") {
    check_refused(with_row("flocks", R"("extends": "aerial", "damage": 10)"),
                  {"tables.flocks.it.damage", "\"fight\""});
    check_refused(monster(R"("goals": [], "targets": [{"who": {}}])"), {"it.targets", "would ignore"});
    check_refused(monster(R"("goals": [], "leash": 4)"), {"it.leash", "would ignore"});
    check_refused(monster(R"("goals": [{"do": "fight"}], "follow_stop": 4)"),
                  {"it.follow_stop", "\"follow_owner\""});
    check_refused(with_row("wolves", R"("extends": "normal", "goals": [], "charges": true)"), {"it.charges"});
    check_refused(with_row("towers", R"("move_speed": 2)", "outer"), {"outer.move_speed", "cannot move"});
    CHECK(type_of(*load(monster(R"("goals": [])")), Kind::monster, "it").targets.empty());
}

TEST_CASE("a key is refused wherever no type that has it or inherits it would read it") {
    const auto [table_name, name, keys, path, why] =
        GENERATE(table<const char*, const char*, const char*, const char*, const char*>({
            {"flocks", "aerial", R"("move_speed": 4)", "aerial.move_speed", "max_speed"},
            {"flocks", "it", R"("extends": "terrestrial", "moves": "swim", "move_speed": 4)", "it.move_speed",
             "max_speed"},
            {"flocks", "it", R"("extends": "aerial", "mass": 2)", "it.mass", "no solid body"},
            {"flocks", "defaults", R"("damage": 4)", "defaults.damage", "\"fight\""},
            {"flocks", "murmuration", R"("max_group_size": 9)", "murmuration.max_group_size", "no leader"},
            {"flocks", "terrestrial", R"("leader_weight": 1)", "terrestrial.leader_weight", "it walks"},
            {"flocks", "it", R"("extends": "terrestrial", "goals": [], "cohesion_weight": 1)",
             "it.cohesion_weight", "\"flock\""},
            {"towers", "outer", R"("step_up": 2)", "outer.step_up", "cannot move"},
            {"towers", "defaults", R"("swim_speed": 1)", "defaults.swim_speed", "cannot move"},
            {"towers", "outer", R"("targets": [{"who": {}, "within": 8.5}])", "outer.targets[0].within",
             "\"attack_range\" of 8"},
            {"monsters", "zombie", R"("moves": "fly", "max_drop": 9)", "zombie.max_drop", "does not walk"},
            {"monsters", "zombie", R"("targets": [{"who": {}, "interrupts": true}])", "targets[0].interrupts",
             "\"sticky\""},
            {"monsters", "zombie", R"("detect_range": 30, "targets": [{"who": {}, "within": 9}])",
             "zombie.detect_range", "how far"},
            {"monsters", "zombie", R"("goals": [{"do": "fight"}], "follow_stop": 4)", "zombie.follow_stop",
             "\"follow_owner\""},
            {"wolves", "normal", R"("goals": [{"do": "fight"}], "chase_limit": 50)", "normal.chase_limit",
             "\"turn_back\""},
            {"wolves", "it", R"("extends": "normal", "goals": [], "damage": 9)", "it.damage", "\"fight\""},
        }));
    check_refused(with_row(table_name, keys, name), {path, "would ignore", why});
}

TEST_CASE("a key that only behaviour 1 reads is refused, unless it has its built-in value") {
    const auto with = [](int behaviour, std::string_view keys) {
        return fill(R"({"behaviour": $1, "tables": {"world": {$2}}})", behaviour, keys);
    };
    check_refused(with(2, R"("headroom": 3)"), {"tables.world.headroom", "would ignore", "\"height\""});
    check_refused(with(2, R"("paths_per_tick": 3)"), {"tables.world.paths_per_tick", "\"path_budget\""});
    CHECK_NOTHROW(load(with(2, R"("headroom": 2, "paths_per_tick": 16)")));
    CHECK(load(with(1, R"("paths_per_tick": 3)"))->world.paths_per_tick == 3);
}

TEST_CASE("a key is not ignored if an heir, a team or the wolves' pack reads it") {
    const std::string tables = GENERATE(
        R"("tables": {"flocks": {"defaults": {"move_speed": 4}}})",
        R"("tables": {"flocks": {"terrestrial": {"goals": [], "max_group_size": 5}}})",
        R"("tables": {"towers": {"defaults": {"targets": [{"who": {}, "within": 9}]}}})",
        R"("tables": {"monsters": {"zombie": {"moves": "fly", "step_up": 2}, "it": {"extends": "zombie", "moves": "walk"}}})",
        R"("tables": {"monsters": {"zombie": {"sticky": true, "targets": [{"who": {}, "interrupts": true}]},
                                   "it": {"extends": "zombie", "sticky": false}}})",
        R"("tables": {"monsters": {"zombie": {"leash": 5, "follow_stop": 3}}},
           "teams": {"red": {"tables": {"monsters": {"zombie": {"goals": []}}}}})");
    INFO(tables);
    const std::string text = resolved_json(*load(fill(R"({"behaviour": 2, $1})", tables)));
    CHECK(resolved_json(*load(text)) == text);
}

TEST_CASE("a unit's own stat is refused if its type would ignore it") {
    const auto with_hawk = [](std::string_view stats, std::string_view commands = "") {
        return fill(
            R"({"behaviour": 2, "units": [{"name": "h", "kind": "boid", "stats": {$1}}], "commands": [$2]})",
            stats, commands);
    };
    check_refused(with_hawk(R"("damage": 10)"), {"units[0].stats", "damage", "\"aerial\" would ignore it"});
    check_refused(with_hawk("", R"({"at": 1, "do": "set_stats", "unit": "h", "stats": {"move_speed": 9}})"),
                  {"commands[0].stats.move_speed", "would ignore it"});
    check_refused(with_hawk("", R"({"at": 1, "do": "spawn", "kind": "tower", "stats": {"step_up": 2}})"),
                  {"commands[0].stats", "step_up", "cannot move"});
    check_refused(R"({"behaviour": 2, "tables": {"wolves": {"defaults": {"goals": []}}},
                      "units": [{"kind": "wolf", "stats": {"anxiety": 2}}]})",
                  {"units[0].stats", "anxiety", "\"pace\""});
    CHECK_NOTHROW(load(with_hawk(R"("damage": 0, "move_speed": 2.5, "max_speed": 1)")));
    CHECK_NOTHROW(load(R"({"units": [{"kind": "boid", "stats": {"damage": 10}}]})"));
}

TEST_CASE(
    "a row that is copied from the resolved rules loads with any goals, and only what is changed is judged") {
    const Json tables = resolved()["tables"];
    for (const char* table_name : {"minions", "towers", "heroes", "monsters", "wolves", "flocks"}) {
        for (const Json& row : tables[table_name].items) {
            INFO(row.key);
            CHECK_NOTHROW(load(with_copy(table_name, row.key)));
            CHECK_NOTHROW(load(with_copy(table_name, row.key, R"("goals": [])")));
        }
    }
    check_refused(with_copy("flocks", "aerial", R"("damage": 10)"), {"it.damage", "Give it as 0"});
    check_refused(with_copy("minions", "melee", R"("goals": [], "leash": 5)"), {"it.leash", "would ignore"});
    check_refused(with_copy("wolves", "normal", R"("goals": [], "targets": [{"who": {}}])"), {"it.targets"});
    check_refused(with_copy("wolves", "normal", R"("goals": [], "chase_limit": 9)"), {"it.chase_limit"});
}

TEST_CASE("a copy of a wolf's row takes no share of the rolls, unless it is named") {
    const auto weight_in = [](const std::string& scenario, const std::vector<Override>& overrides = {}) {
        const auto rules = load(scenario, overrides);
        const float weight = type_of(*rules, Kind::wolf, "it").spawn_weight;
        CHECK(type_of(*load(resolved_json(*rules)), Kind::wolf, "it").spawn_weight == weight);
        CHECK(type_of(*load_resolved(stored_json(*rules)), Kind::wolf, "it").spawn_weight == weight);
        return weight;
    };
    CHECK(weight_in(with_copy("wolves", "normal")) == 0);
    CHECK(weight_in(with_copy("wolves", "normal"), {{"tables.wolf_life.also_rolled", R"(["it"])"}}) == 60);
    CHECK(weight_in(with_row("wolves", R"("extends": "normal", "spawn_weight": 60)")) == 60);
    check_refused(with_copy("wolves", "normal", R"("spawn_weight": 5)"), {"it.spawn_weight", "also_rolled"});
}

TEST_CASE("a goal that could never run, or that contradicts itself, is refused") {
    const std::string flee = R"({"do": "flee", "from": {"kind": "hero"}})";
    check_refused(with_goal(R"({"do": "wander"}, {"do": "fight"})"), {"it.goals[1]", "\"wander\" before it"});
    check_refused(with_goal(R"({"do": "guard"}, )" + flee), {"it.goals[1]", "\"guard\" before it"});
    check_refused(with_goal(R"({"do": "fight"}, {"do": "go_home"}, {"do": "fight", "speed": 2})"),
                  {"it.goals[2]"});
    check_refused(with_goal(R"({"do": "wander", "when": {"health_below_percent": 50}},
                               {"do": "fight", "when": {"health_below_percent": 20, "weather": "clear"}})"),
                  {"it.goals[1]"});
    for (const char* name : {"aerial", "murmuration"}) {
        check_refused(with_row("flocks", fill(R"("goals": [{"do": "flock"}, $1])", flee), name),
                      {"goals[1]", "\"flock\" before it"});
    }
    check_refused(with_goal(R"({"do": "follow_owner", "when": {"summon": false}})"),
                  {"goals[0].when", "never run"});
    check_refused(with_row("wolves", R"("goals": [{"do": "guard", "when": {"guarding": false}}])", "normal"),
                  {"goals[0].when", "never run"});

    check_refused(with_goal(R"({"do": "follow_owner", "within": 3, "keep": 4})"),
                  {"goals[0].keep", "\"within\""});
    check_refused(with_goal(R"({"do": "approach", "to": {}, "within": 3, "keep": 4})"),
                  {"goals[0].keep", "\"within\""});
    check_refused(with_goal(R"({"do": "fight", "keep": 2})"), {"goals[0].keep", "\"attack_range\" of 1.5"});
    check_refused(
        monster(
            R"("attack_range": 9, "targets": [{"who": {}, "within": 5}], "goals": [{"do": "fight", "keep": 6}])"),
        {"goals[0].keep", "\"within\""});

    // A follower on foot stands at times, and a wolf guards only when it is told to.
    CHECK_NOTHROW(load(with_row("flocks", fill(R"("goals": [{"do": "flock"}, $1])", flee), "terrestrial")));
    CHECK_NOTHROW(load(with_row("wolves", fill(R"("goals": [{"do": "guard"}, $1])", flee), "normal")));
    CHECK_NOTHROW(load(with_goal(R"({"do": "wander", "when": {"health_below_percent": 20}},
                                    {"do": "fight", "when": {"health_below_percent": 50}})")));
}

TEST_CASE("a goal that waits on a counter shuts out only those that wait on as much") {
    const auto with_tests = [](std::string_view first, std::string_view second) {
        return fill(
            R"({"behaviour": 2, "tables": {"counters": {"rage": {"on": "monster"}, "fear": {"on": "monster"}},
            "monsters": {"it": {"extends": "zombie", "goals": [{"do": "wander", "when": {$1}}, {"do": "fight", $2}]}}}})",
            first, second.empty() ? "" : fill(R"("when": {$1})", second));
    };
    const std::string calm = R"("counter": "rage", "below": 5)";
    for (const char* other : {"", R"("counter": "rage", "below": 6)", R"("counter": "rage", "above": 1)",
                              R"("counter": "fear", "below": 5)"})
        CHECK_NOTHROW(load(with_tests(calm, other)));
    CHECK_NOTHROW(load(with_tests(R"("counter": "rage")", calm)));
    check_refused(with_tests(calm, R"("counter": "rage", "above": 1, "below": 4)"),
                  {"it.goals[1]", "\"wander\" before it"});
}

TEST_CASE("a key that is one level too high, or a word in place of an object, is told where to go") {
    check_refused(R"({"monsters": {}})", {R"(may belong inside "tables")"});
    check_refused(R"({"units": [{"kind": "hero", "damage": 5}]})", {R"(may belong inside "stats")"});
    check_refused(monster(R"("targets": [{"kind": "hero"}])"), {R"(may belong inside "who")"});
    check_refused(with_goal(R"("fight")"), {"goals[0]", "expected an object", "Its keys are: do, "});
    check_refused(R"({"units": [{"kind": "spider"}]})", {"units[0].kind", R"(goes in "type")"});
}

TEST_CASE("behaviour 1 refuses the keys of minds, and says what to add") {
    for (const char* key : {R"("goals": [])", R"("targets": [])", R"("families": [])", R"("sticky": true)",
                            R"("no_overkill": true)", R"("respawn_seconds": 5)"})
        check_refused(fill(R"({"tables": {"monsters": {"zombie": {$1}}}})", key), {"add \"behaviour\": 2"});
}

TEST_CASE("a tower's priority and a wolf's flags are short ways to give the built-in targets") {
    const uint64_t built_in = fingerprint(*load(R"({"behaviour": 2})"));
    const auto is_built_in = [&](const std::string& scenario) {
        return fingerprint(*load(scenario)) == built_in;
    };
    CHECK(is_built_in(with_row(
        "towers", R"("priority": ["attacking_heroes", "minions", "heroes", "summons"])", "defaults")));
    CHECK(is_built_in(with_row("wolves", R"("charges": false)", "normal")));
    CHECK(is_built_in(with_row("wolves", R"("charges": true)", "aggressive")));
    CHECK(is_built_in(with_row("wolves", R"("joins_attacks": false)", "pacifist")));
    CHECK(!is_built_in(with_row("towers", R"("priority": ["heroes"])", "outer")));
    CHECK(!is_built_in(with_row("wolves", R"("charges": true)", "normal")));
    check_refused(with_row("towers", R"("priority": ["heroes"], "targets": [])", "outer"),
                  {"outer.priority", "only one"});
}

TEST_CASE("resolved and stored rules give the same minds again") {
    const std::string scenario = GENERATE(
        std::string(built_in_scenario("wildlife")), hunter_of(R"({"flies": false, "summon": false})"),
        hunter_of("{}"),
        monster(
            R"("targets": [], "goals": [{"do": "fight", "keep": 0, "speed": 0}, {"do": "wander", "radius": 0}])"),
        with_row("wolves", R"("extends": "aggressive", "goals": [])"),
        std::string(R"({"behaviour": 2, "teams": {"red": {"tables": {"towers": {"outer": {"priority": []}},
                                                                    "minions": {"melee": {"goals": []}}}}}})"));
    const auto rules = load(scenario);
    CHECK(resolved_json(*load(resolved_json(*rules))) == resolved_json(*rules));
    CHECK(resolved_json(*load_resolved(stored_json(*rules))) == resolved_json(*rules));
}
