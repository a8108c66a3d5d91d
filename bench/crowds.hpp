// Scenarios of any size.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

namespace bench {

using Json = nlohmann::json;

inline std::string scenario_of(const Json& units) { return Json{{"behaviour", 2}, {"units", units}}.dump(); }

// `count` of the unit on a square of ground, with 25 square units for each of `among`.
inline Json spread_out(Json unit, int64_t count, int64_t among, double x = 0, double y = 0) {
    const double side = std::sqrt(25.0 * static_cast<double>(among));
    unit.update({{"count", count}, {"position", {x, y, x}}, {"spread", {side, 0, side}}});
    return unit;
}

inline Json minion(const char* type, const char* team) {
    return {{"kind", "minion"}, {"type", type}, {"team", team}};
}

inline Json boid(const char* type) { return {{"kind", "boid"}, {"type", type}}; }

// Two armies on the same ground.
inline Json battle(int64_t count, double x = 0) {
    return {spread_out(minion("melee", "blue"), count / 2, count, x),
            spread_out(minion("ranged", "red"), count / 2, count, x)};
}

// Wolves, herds, flocks with leaders and two armies, in equal parts.
inline std::string wilds(int64_t count) {
    const int64_t part = count / 5;
    return scenario_of(
        {spread_out({{"kind", "wolf"}}, part, count), spread_out(boid("terrestrial"), part, count),
         spread_out(boid("aerial"), part, count, 0, 20), spread_out(minion("melee", "blue"), part, count),
         spread_out(minion("ranged", "red"), part, count)});
}

// Boids with about this many neighbours each. Faint weights keep it so while they are timed.
inline std::string cloud(int64_t count, double neighbours = 10) {
    constexpr double in_sight = 113.1;  // the volume within cohesion_radius
    const double side = std::cbrt(static_cast<double>(count) * in_sight / neighbours);
    Json boids = boid("murmuration");
    boids.update({{"count", count}, {"position", {0, 500, 0}}, {"spread", {side, side, side}}});
    Json scenario{{"behaviour", 2}, {"units", Json::array({boids})}};
    scenario["tables"]["flocks"]["murmuration"] = {
        {"alignment_weight", 5e-4}, {"cohesion_weight", 5e-4}, {"separation_weight", 1e-3}};
    return scenario.dump();
}

}  // namespace bench
