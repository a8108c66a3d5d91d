// Maps, units, and the names that link them.
#include "loading.hpp"

using namespace test;

namespace {

std::string with_units(const std::string& units) { return "{\"units\": [" + units + "]}"; }

constexpr std::string_view small_map = R"({"map": {
    "lanes": [{"name": "Only", "waypoints": [[-9, 0, 0], [9, 0, 0]]}],
    "bases": {"blue": {"position": [-12, 0, 0], "crystal": {"position": [-10, 0, 0]}},
              "red": {"position": [12, 0, 0], "crystal": {"name": "heart", "position": [10, 0, 0]}}},
    "towers": [{"team": "red", "lane": "only", "type": "outer", "position": [2, 0, 2]},
               {"team": "red", "lane": "only", "type": "outer", "position": [5, 0, 2]}]}})";

}  // namespace

TEST_CASE("a map's towers are named, and its crystals come last") {
    const auto rules = load(small_map);
    const Map map = rules->map.value_or(Map{});
    std::vector<std::string> names;
    for (const MapTower& tower : map.towers) names.push_back(tower.name);
    REQUIRE(names == std::vector<std::string>{"red_Only_outer", "red_Only_outer_2", "blue_crystal", "heart"});
    CHECK(map.towers[1].lane == 1);
    CHECK(map.towers[3].lane == 0);
    CHECK(rules->type(map.towers[3].type).name == "crystal");
    CHECK(map.holding(Team::red).base == Vec3(12, 0, 0));
}

TEST_CASE("a bad map is refused") {
    const auto check_edit = [](Override edit, Phrases phrases) {
        check_error([&] { load(small_map, {edit}); }, phrases);
    };
    check_edit({"map.lanes.0.waypoints", "[[1, 0, 1]]"}, {"map.lanes[0].waypoints", "2 to"});
    check_edit({"map.lanes.0.waypoints.1", "[-9, 3, 0]"}, {"waypoints[1]", "differs"});
    check_edit({"map.towers.0.lane", "onyl"}, {"map.towers[0].lane", "did you mean \"Only\""});
    check_edit({"map.towers.0.name", "heart"}, {"already called \"heart\""});
    check_edit({"map.bases.red", R"({"position": [0, 0, 0]})"}, {"map.bases.red", "missing key \"crystal\""});
}

TEST_CASE("owners and leaders become ids, which follow the map's towers") {
    const auto rules = load(R"({"map": "three_lanes", "units": [
        {"kind": "monster", "name": "imp", "owner": "rex"},
        {"kind": "boid", "name": "birds", "count": 5, "spread": [8, 4, 8]},
        {"kind": "wolf", "name": "rex", "owner": "ann", "hp": 4.5},
        {"kind": "hero", "name": "ann", "team": "red", "control": "bot", "lane": "MID"},
        {"kind": "boid", "leader": "birds", "stats": {"max_speed": 0.2, "hp": 3, "can_teleport": false}},
        {"kind": "minion", "owner": "blue_mid_outer", "lane": "top", "position": [0, 0, 0]}]})");
    const std::vector<Command>& units = rules->units;
    CHECK(units[0].other.id == 27);
    CHECK(units[0].other.name.empty());
    CHECK(units[0].birth.team == Team::red);
    CHECK(units[2].other.id == 28);
    CHECK(units[2].amount == 4500);
    CHECK(units[3].birth.lane == 2);
    CHECK_FALSE(units[3].has_position);
    CHECK(units[4].birth.leader.id == 22);
    CHECK(rules->heap.view(units[4].stats)[0].stat == find_stat("hp"));
    CHECK(units[5].birth.team == Team::blue);
    CHECK(units[5].has_position);
}

TEST_CASE("each kind has a default type, but a wolf's is rolled") {
    for (const auto& [kind, type] : {std::pair<std::string, std::string>{"minion", "melee"},
                                     {"tower", "outer"},
                                     {"hero", "hero"},
                                     {"monster", "zombie"},
                                     {"boid", "aerial"}}) {
        const auto rules = load(with_units(R"({"kind": ")" + kind + "\"}"));
        CHECK(rules->type(rules->units[0].birth.type).name == type);
    }
    CHECK(load(with_units(R"({"kind": "wolf"})"))->units[0].birth.type == 0);
}

TEST_CASE("bad links between units are refused") {
    const std::string ann = R"({"kind": "hero", "name": "ann", "team": "blue"}, )";
    check_refused(with_units(ann + R"({"kind": "wolf", "owner": "anne"})"),
                  {"units[1].owner", "did you mean \"ann\""});
    check_refused(with_units(ann + R"({"kind": "wolf", "owner": 1})"), {"units[1].owner", "name"});
    check_refused(with_units(ann + R"({"kind": "wolf", "name": "ann"})"), {"units[1].name", "unique"});
    check_refused(with_units(ann + R"({"kind": "wolf", "owner": "ann", "team": "red"})"),
                  {"units[1].team", "blue"});
    check_refused(with_units(ann + R"({"kind": "wolf", "owner": "ann", "leader": "ann"})"),
                  {"units[1].leader", "owner"});
    check_refused(with_units(ann + R"({"kind": "boid", "type": "murmuration", "leader": "ann"})"),
                  {"units[1].leader", "local"});
    check_refused(with_units(R"({"kind": "monster", "name": "z"}, {"kind": "wolf", "owner": "z"})"),
                  {"units[1].owner", "hero"});
    check_refused(
        with_units(
            R"({"kind": "monster", "name": "a", "owner": "b"}, {"kind": "monster", "name": "b", "owner": "a"})"),
        {"units[0].owner", "cycle of owners"});
    check_refused(with_units(R"({"kind": "boid", "name": "a", "leader": "a"})"),
                  {"units[0].leader", "cycle"});
    check_refused(
        with_units(ann +
                   R"({"kind": "boid", "name": "a", "leader": "ann"}, {"kind": "boid", "leader": "a"})"),
        {"units[2].leader", "chain"});
}

TEST_CASE("a unit takes only the keys of its kind") {
    check_refused(with_units("{}"), {"units[0]", "missing key \"kind\""});
    check_refused(with_units(R"({"kind": "wolf", "control": "bot"})"), {"unknown wolf key \"control\""});
    check_refused(with_units(R"({"kind": "hero", "stats": {"chase_limit": 1}})"),
                  {"units[0].stats.chase_limit", "hero"});
    check_refused(with_units(R"({"kind": "hero", "type": "melee"})"), {"unknown hero type \"melee\""});
    check_refused(with_units(R"({"kind": "hero", "position": [1, 2]})"), {"position", "[x, y, z]"});
    check_refused(with_units(R"({"kind": "hero", "hp": 0})"), {"units[0].hp"});
    check_refused(with_units(R"({"kind": "hero", "team": "red", "lane": "mid"})"), {"units[0].lane", "map"});
    check_refused(R"({"map": "three_lanes", "units": [{"kind": "minion", "lane": "mid"}]})",
                  {"units[0].lane", "team"});
    CHECK_NOTHROW(load(with_units(R"({"kind": "hero", "control": "bot", "team": null, "owner": null})")));
}

TEST_CASE("a long chain of owners, written backwards, passes its team down") {
    constexpr int count = 20000;
    std::string units;
    for (int i = 0; i < count; ++i) {
        units += R"({"kind": "monster", "name": "m)" + std::to_string(i) + R"(", "owner": "m)" +
                 std::to_string(i + 1) + "\"},";
    }
    const auto rules = load(
        with_units(units + R"({"kind": "hero", "team": "red", "name": "m)" + std::to_string(count) + "\"}"));
    CHECK(rules->units[0].birth.team == Team::red);
    CHECK(rules->units[count - 1].other.id == count + 1);
}
