// Scenarios at the documented limits, which are too large for a fuzzer to come upon.
#include "rules/limits.hpp"
#include "support/catch.hpp"
#include "support/sim.hpp"
#include "text/limits.hpp"

using namespace test;
namespace limits = throng::limits;

namespace {

// `pattern` so many times, with its place as $1 and the next as $2.
std::string repeated(std::string_view pattern, size_t count) {
    std::string list;
    for (size_t place = 0; place < count; ++place)
        list += (place == 0 ? "" : ",") + fill(pattern, std::to_string(place), std::to_string(place + 1));
    return list;
}

std::string map_with(const std::string& lanes, const std::string& towers, const std::string& unit) {
    return fill(R"({"max_units": 5000, "tables": {"waves": {"first": 0}}, "units": [$3],
        "map": {"lanes": [$1], "towers": [$2],
                "bases": {"blue": {"position": [-50, 0, 0], "crystal": {"position": [-50, 0, 5]}},
                          "red": {"position": [50, 0, 0], "crystal": {"position": [50, 0, 5]}}}}})",
                lanes, towers, unit);
}

// It steps as its twin without caches does, and then its saved rules and state load again.
Sim played(const std::string& scenario) {
    Sim sim(scenario);
    call(throng_world_set_sync_test, sim.world(), 1U);
    sim.step(2);
    const std::vector<uint8_t> bytes = get_list<uint8_t>(throng_world_save, sim.world());
    throng_world* loaded = nullptr;
    call(throng_world_create_from_save, bytes.data(), bytes.size(), nullptr, 0, &loaded);
    CHECK(Sim(loaded).hash() == sim.hash());
    return sim;
}

}  // namespace

TEST_CASE("a map may have no lanes, or the most") {
    const std::string bot = R"({"name": "ann", "kind": "hero", "team": "red", "control": "bot"})";
    CHECK(played(map_with("", "", bot)).units().size() == 3);
    // A wave on so many lanes would pass max_units.
    const std::string lanes =
        repeated(R"({"name": "$1", "waypoints": [[0, 0, $1], [9, 0, $1]]})", limits::rows);
    CHECK(played(map_with(lanes, "", bot)).events("rejected").size() == 1);
}

TEST_CASE("a lane may have the most waypoints and the most towers") {
    const std::string lane =
        fill(R"({"name": "a", "waypoints": [$1]})", repeated("[0, 0, $1]", limits::waypoints));
    const std::string towers =
        repeated(R"({"name": "$1", "team": "red", "lane": "a", "type": "outer", "position": [20, 0, $2e1]})",
                 limits::rows);
    const Sim sim = played(map_with(
        lane, towers, R"({"kind": "minion", "team": "blue", "lane": "a", "position": [0, 0, 4095]})"));
    CHECK(sim.units(THRONG_KIND_TOWER).size() == limits::rows + 2);
}

TEST_CASE("chains of types and of owners may be thousands long") {
    const Sim sim = played(fill(
        R"({"tables": {"monsters": {$1, "m4000": {"extends": "zombie", "hp": 7}}},
            "units": [$2, {"name": "4000", "kind": "hero", "team": "red", "position": [-9, 0, 0]}]})",
        repeated(R"("m$1": {"extends": "m$2"})", 4000),
        repeated(
            R"({"name": "$1", "kind": "monster", "type": "m0", "owner": "$2", "position": [$2e1, 0, 0]})",
            4000)));
    CHECK(sim["0"].hp == 7);
}

TEST_CASE("hundreds of effects multiply a stat no further than its limit") {
    const Sim sim = played(fill(
        R"({"tables": {"effects": {$1}}, "commands": [$2],
            "units": [{"name": "ann", "kind": "hero", "team": "red", "stats": {"armour": -1}}]})",
        repeated(R"("e$1": {"multiply": {"hp": 1000, "move_speed": 1000, "armour": 1000}})", 200),
        repeated(R"({"at": 0, "do": "add_effect", "unit": "ann", "effect": "e$1", "seconds": 9})", 200)));
    CHECK(sim.stat("ann", "hp") == limits::health);
    CHECK(sim.stat("ann", "move_speed") == limits::speed);
    CHECK(sim.stat("ann", "armour") == limits::lowest_armour);
}

TEST_CASE("wolf data nested to the limit is written back and read again") {
    const auto wolf_with = [](size_t depth) {
        return fill(R"({"units": [{"kind": "wolf", "wolf_data": "{scale: 1, a: $1$2}"}]})",
                    std::string(depth, '['), std::string(depth, ']'));
    };
    played(wolf_with(limits::nesting - 1));  // the braces are a level too
    CHECK_THROWS_WITH(Sim(wolf_with(limits::nesting)), ContainsSubstring("nesting"));
}
