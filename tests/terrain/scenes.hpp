// Scenarios with terrain, behind the C API.
#pragma once

#include <cmath>

#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test {

inline std::string box(double x0, double z0, double x1, double z1, std::string_view name = "wall",
                       double top = 4) {
    return fill(R"({"name": "$5", "box": {"min": [$1, 0, $2], "max": [$3, $6, $4]}},)", x0, z0, x1, z1, name,
                top);
}

inline std::string adding(std::string obstacle) {
    obstacle.pop_back();
    return obstacle.insert(1, R"("do": "add_obstacle", )");
}

inline std::string scene(std::string_view obstacles, std::string_view units, std::string_view more = "") {
    return fill(R"({$3 "terrain": {"obstacles": [$1]}, "units": [$2]})", obstacles, units, more);
}

inline constexpr std::string_view fenced = R"("bounds": {"min": [-40, 0, -40], "max": [40, 40, 40]},)";
inline constexpr std::string_view ann = R"({"name": "ann", "kind": "hero", "team": "blue"},)";

inline std::string move(std::string_view unit, double x, double z) {
    return fill(R"({"do": "move", "unit": "$1", "to": [$2, 0, $3]})", unit, x, z);
}

inline std::vector<throng_unit> units_in(const Sim& sim) {
    return get_list<throng_unit>(throng_world_get_units, sim.world(), uint32_t{THRONG_KIND_ANY});
}
inline std::vector<throng_obstacle> obstacles_in(const Sim& sim) {
    return get_list<throng_obstacle>(throng_world_get_obstacles, sim.world());
}

// From a point to an obstacle's outline on the ground; 0 or less inside it.
inline double gap_to(const throng_obstacle& obstacle, throng_vec3 at) {
    if (obstacle.radius > 0)
        return std::hypot(at.x - obstacle.position.x, at.z - obstacle.position.z) - obstacle.radius;
    return std::hypot(std::max({obstacle.box_min.x - at.x, at.x - obstacle.box_max.x, 0.0F}),
                      std::max({obstacle.box_min.z - at.z, at.z - obstacle.box_max.z, 0.0F}));
}

// How far any unit's body is inside any obstacle, whatever their heights.
inline double deepest_overlap(const Sim& sim) {
    const std::vector<throng_obstacle> obstacles = obstacles_in(sim);
    double deepest = 0;
    for (const throng_unit& unit : units_in(sim)) {
        for (const throng_obstacle& obstacle : obstacles) {
            deepest = std::max(deepest, unit.radius - gap_to(obstacle, unit.position));
        }
    }
    return deepest;
}

// Runs on, and requires after every tick that no body is inside an obstacle.
inline void run_clear(Sim& sim, double seconds) {
    double deepest = 0;
    sim.run(seconds, [&] { deepest = std::max(deepest, deepest_overlap(sim)); });
    REQUIRE(deepest < 0.002);
}

}  // namespace test
