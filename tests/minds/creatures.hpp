// Short ways to write a creature, and those round it.
#pragma once

#include "levels/scenes.hpp"

namespace test::creatures {

using namespace test::scenes;

// It stands, takes any beating and does not hit back. `keys` end with a comma, if there are any.
inline std::string dummy(std::string_view name, std::string_view kind, Point position,
                         std::string_view keys = "", double hp = 100000) {
    return unit(name, kind, position,
                fill(R"($1 "stats": {"hp": $2, "damage": 0, "move_speed": 0},)", keys, hp));
}

// A monster called "it", of the type "beast".
inline std::string beast(Point position = {}, std::string_view keys = "") {
    return unit("it", "monster", position, fill(R"("type": "beast", $1)", keys));
}
// The table with that type, which is a zombie with much health and these keys.
inline std::string beasts(std::string_view keys, std::string_view other_rows = "") {
    return fill(R"("monsters": {$2 "beast": {"extends": "zombie", "hp": 5000, $1}},)", keys, other_rows);
}

inline std::string world(std::string_view tables, std::string_view units, std::string_view keys = "",
                         std::string_view terrain = "{}") {
    return scene(terrain, units, fill(R"($2 "tables": {$1},)", tables, keys));
}

// One lane along x, from -30 to 30. It needs `no_waves` among the tables.
inline const std::string one_lane =
    R"("map": {"lanes": [{"name": "mid", "waypoints": [[-30, 0, 0], [30, 0, 0]]}], "bases": {
           "blue": {"position": [-60, 0, 0], "crystal": {"position": [-55, 0, 0]}},
           "red": {"position": [60, 0, 0], "crystal": {"position": [55, 0, 0]}}}},)";
inline const std::string no_waves = R"("waves": {"stages": []},)";

inline void hurt(Sim& sim, std::string_view victim, std::string_view source, double amount = 1) {
    sim.command(fill(R"({"do": "damage", "unit": "$1", "source": "$2", "amount": $3, "damage_type": "true"})",
                     victim, source, amount));
}
inline void put(Sim& sim, std::string_view name, Point to) {
    sim.command(fill(R"({"do": "place", "unit": "$1", "to": $2})", name, at(to)));
}

inline std::string goal_of(const Sim& sim, const Who& who = "it") {
    const uint32_t goal = sim[who].raw.goal;
    return goal == THRONG_GOAL_NONE ? "" : throng_goal_get_name(goal);
}
// Its name, or "" for none.
inline std::string target_of(const Sim& sim, const Who& who = "it") {
    const throng_id target = sim[who].target;
    return target == 0 ? "" : sim[target].name;
}

}  // namespace test::creatures
