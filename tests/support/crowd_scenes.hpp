// Three crowds that the tests judge, and that the benchmarks time in Throng and in DetourCrowd.
#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "support/fill.hpp"

namespace test {

struct CrowdScene {
    static constexpr float speed = 4.5F;  // a hero's, as is the radius of 0.4

    using Place = std::array<float, 2>;  // x and z
    struct Trip {
        Place start;
        Place goal;
    };

    // Each start is moved a little, so that nothing rests on symmetry.
    void add(double x, double z, double goal_x, double goal_z) {
        const auto near = [&](double value) {
            return static_cast<float>(value + static_cast<double>(dice() % 201) / 1000 - 0.1);
        };
        trips.push_back({{near(x), near(z)}, {static_cast<float>(goal_x), static_cast<float>(goal_z)}});
    }

    [[nodiscard]] bool is_through(const Trip& trip, double x, double z) const {
        if (line == 0) return std::hypot(x - trip.goal[0], z - trip.goal[1]) < 1;
        return (trip.goal[0] < 0 ? -x : x) > line;
    }

    [[nodiscard]] int ticks() const { return 30 * seconds; }

    // Heroes of one team, with ids in the order of the trips.
    [[nodiscard]] std::string scenario() const {
        std::string units;
        std::string commands;
        std::string boxes;
        int id = 0;
        for (const auto& [start, goal] : trips) {
            const std::string name = std::to_string(++id);
            units += fill(R"({"name": "u$1", "kind": "hero", "team": "blue", "position": [$2, 0, $3]},)",
                          name, start[0], start[1]);
            commands +=
                fill(R"({"at": 0, "do": "move", "unit": "u$1", "to": [$2, 0, $3]},)", name, goal[0], goal[1]);
        }
        for (const auto& [low, high] : walls)
            boxes += fill(R"({"box": {"min": [$1, 0, $2], "max": [$3, 4, $4]}},)", low[0], low[1], high[0],
                          high[1]);
        return fill(R"({"behaviour": 2, "units": [$1], "commands": [$2], "terrain": {"obstacles": [$3]}})",
                    units, commands, boxes);
    }

    int seconds = 0;  // in which all must be through
    double line = 0;  // a walker is through once it is so far along x; with 0, once it is at its goal
    std::vector<std::array<Place, 2>> walls{};
    std::vector<Trip> trips{};
    std::mt19937 dice;
};

// A hundred swap places across a circle.
inline CrowdScene circle_scene(unsigned seed = 1) {
    CrowdScene scene{.seconds = 18, .dice = std::mt19937(seed)};
    for (int i = 0; i < 100; ++i) {
        const double x = 25 * std::cos(i * std::numbers::pi / 50);
        const double z = 25 * std::sin(i * std::numbers::pi / 50);
        scene.add(x, z, -x, -z);
    }
    return scene;
}

// A hundred meet a hundred in a corridor 8 wide.
inline CrowdScene corridor_scene(unsigned seed = 1) {
    CrowdScene scene{.seconds = 24, .line = 34, .dice = std::mt19937(seed)};
    scene.walls.push_back({{{-99, 4}, {99, 6}}});
    scene.walls.push_back({{{-99, -6}, {99, -4}}});
    for (const int side : {-1, 1}) {
        for (int i = 0; i < 100; ++i) {
            const int row = i / 7;
            const double z = (i % 7 - 3) * 1.1;
            scene.add(side * (10 + row * 1.1), z, -side * 90, z);
        }
    }
    return scene;
}

// Two hundred go through a gate 3 wide.
inline CrowdScene gate_scene(unsigned seed = 1) {
    CrowdScene scene{.seconds = 22, .line = 19, .dice = std::mt19937(seed)};
    scene.walls.push_back({{{-0.5, 1.5}, {0.5, 200}}});
    scene.walls.push_back({{{-0.5, -200}, {0.5, -1.5}}});
    for (int i = 0; i < 200; ++i) {
        const int row = i / 20;
        const double z = (i % 20 - 9.5) * 1.1;
        scene.add(-8 - row * 1.1, z, 80, z);
    }
    return scene;
}

}  // namespace test
