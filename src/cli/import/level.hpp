// What an import finds, and the scenario that holds it.
#pragma once

#include <string>

#include "import/polygons.hpp"

namespace throng::cli {

// An obstacle that stands on the plain.
struct Wall {
    enum class Shape : uint8_t { box, cylinder, prism };

    Shape shape;
    std::vector<Spot>
        points;  // a box's least and greatest corners, a cylinder's centre, or a prism's outline
    double radius = 0;
    std::string name{};
};

struct Level {
    Polygons floors;
    double inset = 0;
    Polygons solids;
    std::vector<Wall> walls;
    double wall_height = 0;
    Box bounds;
};

// Lengths are written to a thousandth, which tells the steps of a mesh apart.
inline Spot as_written(Spot spot) { return glm::round(spot * 1000.0) / 1000.0; }

// "[1, 0.5, -3]"
std::string position_text(Point point);

std::string scenario_text(const Level& level);

}  // namespace throng::cli
