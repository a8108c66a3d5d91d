#include "loading.hpp"

using namespace test;

namespace {

constexpr std::string_view to_override = R"({"map": "three_lanes", "units": [
    {"name": "ann", "kind": "hero", "position": [1, 0, 2]}, {"name": "ann.2", "kind": "wolf"}]})";

void check_override(Override edit, Phrases phrases) {
    INFO(edit.path);
    check_error([&] { load(to_override, {edit}); }, phrases);
}

}  // namespace

TEST_CASE("an override is the same as editing the file") {
    const auto edited = load(R"({"map": "three_lanes", "seed": 18446744073709551615, "weather": "thunder",
        "tables": {"minions": {"melee": {"hp": 450}}, "towers": {"outer": {"homing": false}}},
        "teams": {"red": {"tables": {"heroes": {"hero": {"move_speed": 0.5}}}}},
        "units": [{"name": "ann", "kind": "hero", "position": [1, 0, 7], "stats": {"hp": 9}},
                  {"name": "ann.2", "kind": "wolf", "owner": "ann", "wolf_data": "{personality: 2}"}]})");
    const auto overridden = load(to_override, {{"seed", "18446744073709551615"},
                                               {"weather", "THUNDER"},
                                               {"tables.minions.melee.hp", "1"},
                                               {" tables.minions.melee.hp ", " 450.0 "},
                                               {"tables.towers.outer.homing", "False"},
                                               {"teams.red.tables.heroes.hero.move_speed", ".5"},
                                               {"units.ann.stats", R"({"hp": 9})"},
                                               {"units[0].position[2]", "7"},
                                               {"units.ann.2.owner", "\"ann\""},
                                               {"units.1.wolf_data", "{personality: 2}"}});
    CHECK(resolved_json(*overridden) == resolved_json(*edited));
}

TEST_CASE("an override reaches into a built-in list or map") {
    const auto rules = load(to_override, {{"tables.waves.stages.0.minions.melee", "5"},
                                          {"teams.red.tables.waves.stages.1.from", "100"},
                                          {"map.lanes.mid.waypoints.0.1", "2"}});
    const Waves& red = rules->tables(Team::red).waves;
    REQUIRE(red.stages.size() == 3);
    CHECK(red.stages[0].minions[0].count == 5);
    CHECK(red.stages[1].from == 100);
    CHECK(rules->tables(Team::blue).waves.stages[1].from == 300);
    CHECK(rules->map.value_or(Map{}).lanes.at(1).waypoints[0].y == 2);
    CHECK_FALSE(load(to_override, {{"map", "null"}})->map);
}

TEST_CASE("a bad override is named") {
    check_override({"tables.minions.melee.hpp", "1"}, {"tables.minions.melee.hpp (as overridden)", "\"hp\""});
    check_override({"tables.minions.mele.hp", "1"}, {"did you mean \"melee\""});
    check_override({"tables.minions.melee.hp", "1,5"}, {"expected a number", "1,5"});
    check_override({"units.anne.hp", "1"}, {"units.anne.hp", "did you mean \"ann\""});
    check_override({"units.2.hp", "1"}, {"no item 2"});
    check_override({"units.ann.kind.x", "1"}, {"single value"});
    check_override({"units.ann.position", "[1, 2"}, {"units.ann.position", "column"});
    for (const char* path : {"", "tables..hp", "tables.", "units[0"})
        check_override({path, "1"}, {"expected a path"});
}
