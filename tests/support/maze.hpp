// Seeded mazes, for tests and benchmarks.
#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

namespace test {

struct Wall {
    float min_x, min_z, max_x, max_z;
};

// A square of cells, each `pitch` wide, from the origin. There is just one way between any two.
struct Maze {
    int cells = 0;
    float pitch = 2;
    float thickness = 0.5F;

    [[nodiscard]] float centre(int cell) const { return (static_cast<float>(cell) + 0.5F) * pitch; }

    // Walls in a line are joined into one.
    [[nodiscard]] std::vector<Wall> walls(unsigned seed) const {
        const std::vector<std::array<bool, 2>> open = carve(seed);
        std::vector<Wall> found;
        for (size_t axis = 0; axis < 2; ++axis) {
            for (int line = 0; line <= cells; ++line) {
                const auto is_wall = [&](int at) {
                    return line == cells || !open[index(axis, line, at)][axis];
                };
                for (int at = 0; at < cells; ++at) {
                    const int first = at;
                    while (at < cells && is_wall(at)) ++at;
                    if (at > first) found.push_back(wall(axis, line, first, at));
                }
            }
        }
        return found;
    }

    // As the value of a scenario's `terrain`.
    [[nodiscard]] std::string json(unsigned seed) const {
        std::string text = R"({"obstacles": [)";
        for (const Wall& w : walls(seed)) {
            text += R"({"box": {"min": )" + point(w.min_x, 0, w.min_z) + R"(, "max": )" +
                    point(w.max_x, 4, w.max_z) + "}},";
        }
        return text + "]}";
    }
    [[nodiscard]] std::string centre_json(int column, int row) const {
        return point(centre(column), 0, centre(row));
    }

private:
    static std::string point(float x, float y, float z) {
        return '[' + std::to_string(x) + ',' + std::to_string(y) + ',' + std::to_string(z) + ']';
    }

    [[nodiscard]] size_t index(size_t axis, int line, int at) const {
        return static_cast<size_t>(axis == 0 ? at * cells + line : line * cells + at);
    }

    [[nodiscard]] Wall wall(size_t axis, int line, int first, int last) const {
        const auto low = [this](int at) { return static_cast<float>(at) * pitch - thickness / 2; };
        const auto high = [this](int at) { return static_cast<float>(at) * pitch + thickness / 2; };
        if (axis == 0) return {low(line), low(first), high(line), high(last)};
        return {low(first), low(line), high(last), high(line)};
    }

    // By cell: whether its sides at low x and low z are open. Growing mostly from the newest cell, and
    // sometimes from any, gives long winding ways with many dead ends.
    [[nodiscard]] std::vector<std::array<bool, 2>> carve(unsigned seed) const {
        std::mt19937 random(seed);
        std::vector<std::array<bool, 2>> open(static_cast<size_t>(cells * cells));
        std::vector<bool> seen(open.size());
        std::vector<int> growing{cells / 2 * cells + cells / 2};
        seen[static_cast<size_t>(growing[0])] = true;
        while (!growing.empty()) {
            if (random() % 16 == 0) std::swap(growing[random() % growing.size()], growing.back());
            const int cell = growing.back();
            std::vector<int> ways;
            const auto consider = [&](bool exists, int next) {
                if (exists && !seen[static_cast<size_t>(next)]) ways.push_back(next);
            };
            consider(cell % cells > 0, cell - 1);
            consider(cell % cells < cells - 1, cell + 1);
            consider(cell >= cells, cell - cells);
            consider(cell < cells * (cells - 1), cell + cells);
            if (ways.empty()) {
                growing.pop_back();
                continue;
            }
            const int next = ways[random() % ways.size()];
            open[static_cast<size_t>(std::max(cell, next))][cell / cells == next / cells ? 0 : 1] = true;
            seen[static_cast<size_t>(next)] = true;
            growing.push_back(next);
        }
        return open;
    }
};

}  // namespace test
