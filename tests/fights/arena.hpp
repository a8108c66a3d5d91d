// What the tests of fights share. The attacker is called "a", and its victim "v".
#pragma once

#include <algorithm>

#include "levels/scenes.hpp"

namespace test::scenes {

using Words = std::vector<std::string>;

inline constexpr std::string_view other_gaits = R"("tables": {"monsters": {
    "bat": {"extends": "zombie", "moves": "fly"}, "eel": {"extends": "zombie", "moves": "swim"}}},)";

inline std::string slab(double x0, double z0, double x1, double z1, double top, std::string_view keys = "") {
    return fill(R"({$6 "box": {"min": [$1, 0, $2], "max": [$3, $5, $4]}},)", x0, z0, x1, z1, top, keys);
}

// Four thin walls, each `reach` from that point.
inline std::string ring(double x, double z, double reach, double top, std::string_view keys = "") {
    const double outer = reach + 0.125;
    return slab(x - outer, z - outer, x + outer, z - reach, top, keys) +
           slab(x - outer, z + reach, x + outer, z + outer, top, keys) +
           slab(x - outer, z - reach, x - reach, z + reach, top, keys) +
           slab(x + reach, z - reach, x + outer, z + reach, top, keys);
}

inline std::string zombie(std::string_view name, Point position, std::string_view stats = "") {
    return unit(name, "monster", position, fill(R"("type": "zombie", "stats": {$1},)", stats));
}

inline std::string red(std::string_view name, std::string_view kind, std::string_view type, Point position,
                       std::string_view keys = "") {
    return unit(name, kind, position, fill(R"("team": "red", "type": "$1", $2)", type, keys));
}

inline Sim& attack(Sim& sim) { return sim.command(R"({"do": "attack", "unit": "a", "target": "v"})"); }

// Each run of one state counts once.
inline Words states_of(const std::vector<UnitView>& track) {
    Words states;
    for (const UnitView& now : track) {
        if (states.empty() || states.back() != now.state) states.push_back(now.state);
    }
    return states;
}

// How often it turns by more than a right angle from one tick to the next.
inline int turns_about(const std::vector<UnitView>& track) {
    int turns = 0;
    for (size_t i = 1; i < track.size(); ++i) {
        const Point a = track[i - 1].velocity;
        const Point b = track[i].velocity;
        turns += a.x * b.x + a.y * b.y + a.z * b.z < -0.01 ? 1 : 0;
    }
    return turns;
}

}  // namespace test::scenes
