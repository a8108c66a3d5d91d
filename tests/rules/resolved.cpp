// Resolved JSON, fingerprints, and the files made from the description of the keys.
#include "loading.hpp"
#include "scenario/built_in.hpp"
#include "scenario/keys.hpp"
#include "support/files.hpp"

using namespace test;

namespace {

constexpr std::string_view rich = R"({
    "seed": 18446744073709551615, "tick_rate": 239, "time_limit": 100.3, "max_units": 500, "weather": "thunder",
    "map": "three_lanes", "bounds": {"min": [-99.1, -1, -99], "max": [99, 50, 99]},
    "tables": {"wolves": {"dire": {"extends": "pacifist", "gifts": ["mod:tooth"]}, "defaults": {"gifts": ["unused"]}}},
    "teams": {"blue": {"tables": {"effects": {"hex": {"extends": "slow"}}, "wolf_life": {"treats": ["mod:fish"]}}},
              "red": {"tables": {"effects": {"hex": {"extends": "stun"}}, "towers": {"base": {"priority": []}}}}},
    "units": [{"kind": "wolf", "type": "dire", "owner": "a\nn", "wolf_data": "{is_guarding: 1b, x: 'y'}"},
              {"kind": "boid", "count": 3, "leader": "red_crystal", "velocity": [0.1, 1e-30, 0]},
              {"kind": "hero", "name": "a\nn", "team": "blue", "stats": {"attack_speed": 0.123456789012}}],
    "commands": [{"at": 999999999.7, "do": "add_effect", "unit": "a\nn", "effect": "hex", "seconds": 0.71}]})";

}  // namespace

TEST_CASE("resolved JSON loads to the same rules, with or without the built-in data") {
    const auto rules = load(rich);
    const std::string text = resolved_json(*rules);
    CHECK(text.find("extends") == std::string::npos);
    CHECK(text.find("defaults") == std::string::npos);
    for (const auto& again : {load(text), load_resolved(text), load_resolved(stored_json(*rules))}) {
        CHECK(resolved_json(*again) == text);
        CHECK(again->seed == UINT64_MAX);
        CHECK(again->items == rules->items);
        CHECK(again->time_limit == rules->time_limit);
        CHECK(again->bounds.min == rules->bounds.min);
        CHECK(again->commands[0].tick == rules->commands[0].tick);
        CHECK(again->commands[0].duration == 170);
        CHECK(again->units[0].other.id == 25);
        CHECK(again->units[0].birth.wolf.treat.empty());
        CHECK_FALSE(again->units[0].birth.wolf.has_post);
        CHECK(again->units[1].birth.leader.id == 20);
        CHECK(again->units[1].velocity == rules->units[1].velocity);
        CHECK(again->effect(find_effect(*again, "hex"), Team::blue).multiply.size() == 1);
        CHECK(again->effect(find_effect(*again, "hex"), Team::red).multiply.empty());
        for (const Team team : {Team::none, Team::blue, Team::red}) {
            for (const UnitType& type : rules->tables(team).types) {
                const UnitType& twin = type_of(*again, type.kind, type.name, team);
                CHECK(
                    (twin.stats == type.stats && twin.priority == type.priority && twin.gifts == type.gifts));
            }
        }
    }
}

TEST_CASE("resolved JSON keeps a built-in factor undone") {
    const auto rules = load("{}", {{"tables.effects.slow.multiply.move_speed", "1"}});
    const auto again = load(resolved_json(*rules));
    CHECK(again->effect(find_effect(*again, "slow")).multiply.empty());
    CHECK(fingerprint(*again) == fingerprint(*rules));
}

// A key that is 0 stands here for one that a later release adds.
TEST_CASE("the stored form has no key of the tables that is not in use") {
    const auto rules = load(R"({"map": "three_lanes", "time_limit": 0,
        "tables": {"effects": {"mark": {}, "halt": {"multiply": {"move_speed": 0}}},
                   "world": {"push_speed": 0}, "towers": {"outer": {"armour": 0, "homing": false, "damage": 0}}},
        "teams": {"red": {"tables": {"minions": {"melee": {"gold": 0}}}}},
        "units": [{"kind": "hero", "stats": {"armour": 0}}]})");
    const Json stored = parse_json(stored_json(*rules));
    const Json& tables = stored["tables"];
    CHECK(tables["world"].find("push_speed") == nullptr);
    CHECK(tables["towers"]["outer"].find("armour") == nullptr);
    CHECK(tables["towers"]["outer"].find("homing") == nullptr);
    CHECK(tables["wolves"]["normal"].find("aura") == nullptr);
    CHECK(one_line(tables["effects"]["mark"]) == "{}");
    CHECK(resolved_json(*load_resolved(stored_json(*rules))) == resolved_json(*rules));
}

TEST_CASE("load_resolved takes nothing from the built-in data") {
    Json json = parse_json(resolved_json(*load("{}")));
    const auto drop = [](Json& object, std::string_view key) {
        std::erase_if(object.items, [key](const Json& member) { return member.key == key; });
    };
    drop(json.member("tables").member("effects"), "haste");
    drop(json.member("tables").member("towers").member("outer"), "armour");
    const auto rules = load_resolved(one_line(json));
    CHECK(type_of(*rules, Kind::tower, "outer").stats.armour == 0);
    check_error([&] { find_effect(*rules, "haste"); }, {"haste"}, Fault::not_found);

    drop(json.member("tables").member("waves"), "interval");
    check_error([&] { load_resolved(one_line(json)); }, {"waves", "interval"});
    check_error([] { load_resolved("{}"); }, {"lacks"});
    check_error([] { load_resolved(R"({"map": "three_lanes"})"); }, {"map"});
}

TEST_CASE("every number in the tables reaches the resolved JSON and the fingerprint") {
    const int32_t behaviour = GENERATE(1, 2);
    // A row's key is refused unless it, or a type that extends it, fights or walks as that key needs.
    const std::string scenario = behaviour == 1 ? R"({"behaviour": 1})" : R"({"behaviour": 2, "tables": {
        "effects": {"regeneration": {"damage": 1, "damage_every": 1}},
        "heroes": {"hero": {"targets": [{"who": {"relation": "enemy"}}], "goals": [{"do": "fight"}]}},
        "flocks": {"aerial": {"damage": 1, "attack_speed": 1, "attack_range": 1, "targets": [],
                              "goals": [{"do": "fight"}, {"do": "flock"}]},
                   "walker": {"extends": "aerial", "moves": "walk"}}}})";
    const uint64_t plain = fingerprint(*load(scenario));
    const auto check_keys = [&](const std::string& table, const std::string& row, Keys keys,
                                Kind kind = Kind::none) {
        for (const Key& key : keys) {
            if (!key.shape.is_numeric() || !key.applies(cases_of(kind)) || key.name == "stored_id") continue;
            const bool is_refused =
                behaviour != 1 && (key.name == "headroom" || key.name == "paths_per_tick");
            if (key.since > behaviour || is_refused) continue;
            const std::string path =
                "tables." + table + (row.empty() ? "" : '.' + row) + '.' + std::string(key.name);
            INFO(path);
            const double value = key.shape.form == Form::whole ? 77 : key.shape.low < 1 ? 0.771 : 1.771;
            const auto rules = load(scenario, {{path, decimal_text(value)}});
            const Json resolved = parse_json(resolved_json(*rules));
            const Json& object = row.empty() ? resolved["tables"][table] : resolved["tables"][table][row];
            CHECK(object[key.name].number.value == value);
            CHECK(fingerprint(*rules) != plain);
        }
    };
    check_keys("minions", "melee", stat_keys(), Kind::minion);
    check_keys("heroes", "hero", stat_keys(), Kind::hero);
    check_keys("wolves", "normal", stat_keys(), Kind::wolf);
    check_keys("wolves", "normal", type_keys(), Kind::wolf);
    check_keys("flocks", "aerial", stat_keys(), Kind::boid);
    check_keys("effects", "regeneration", effect_keys());
    check_keys("waves", "", wave_keys());
    check_keys("economy", "", economy_keys());
    check_keys("bots", "", bot_keys());
    check_keys("wolf_life", "", wolf_life_keys());
    check_keys("world", "", world_keys());
    check_keys("flocking", "", flocking_keys());
    if (behaviour > 1) check_keys("materials", "slab", material_keys());
}

TEST_CASE("a fingerprint covers everything but the seed") {
    const auto rules = load(rich);
    CHECK(fingerprint(*load(rich, {{"seed", "1"}})) == fingerprint(*rules));
    for (const Override edit : {Override{"tick_rate", "30"},
                                {"units.1.count", "4"},
                                {"commands.0.at", "1"},
                                {"map.towers.0.type", "base"},
                                {"teams.red.tables.bots.sight", "1"}}) {
        CHECK(fingerprint(*load(rich, {edit})) != fingerprint(*rules));
    }
}

TEST_CASE("the built-in data is that of data/, and all of it loads") {
    CHECK(built_in_tables() == read_file(source_path("data/tables.json")));
    CHECK(built_in_map("three_lanes") == read_file(source_path("data/maps/three_lanes.json")));
    for (const std::string_view name : built_in_scenario_names()) {
        INFO(name);
        const auto rules = load(built_in_scenario(name));
        CHECK(resolved_json(*load_resolved(stored_json(*rules))) == resolved_json(*rules));
    }
    check_error([] { built_in_scenario("no_such"); }, {"no_such"}, Fault::not_found);
}

TEST_CASE("the committed schema and reference are current") {
    INFO("run ./dev generate");
    CHECK((scenario_schema() == read_file(source_path("data/scenario.schema.json"))));
    CHECK((scenario_reference() == read_file(source_path("docs/reference.md"))));
}
