// Reading and writing `targets` and `goals`.
#include "rules/loading.hpp"

#include "scenario/built_in.hpp"
#include "support/fill.hpp"

using namespace test;

namespace {

std::string with_row(std::string_view table, std::string_view keys, std::string_view name = "it") {
    return fill(R"({"behaviour": 2, "tables": {"$1": {"$3": {$2}}}})", table, keys, name);
}
std::string monster(std::string_view keys) {
    return with_row("monsters", fill(R"("extends": "zombie", $1)", keys));
}
std::string hunter_of(std::string_view who) { return monster(fill(R"("targets": [{"who": $1}])", who)); }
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
