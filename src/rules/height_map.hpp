// The height of the ground: bilinear between the points of a grid. Beyond the grid, the ground keeps
// the height of the nearest point on its edge.
#pragma once

#include <vector>

#include "math/rect.hpp"

namespace throng {

struct HeightRange {
    float low = 0;
    float high = 0;
};

struct HeightMap {
    Vec2 origin{0};
    float cell = 1;
    int32_t columns = 0;        // points along x; 0 for flat ground at y = 0
    int32_t rows = 0;           // points along z
    std::vector<float> points;  // row by row
    HeightRange range;          // derived: of all points

    [[nodiscard]] bool empty() const { return points.empty(); }
    // Any column and row: those beyond the grid repeat its edge.
    [[nodiscard]] float point(int32_t column, int32_t row) const {
        const int32_t index = clamped(row, 0, rows - 1) * columns + clamped(column, 0, columns - 1);
        return points[static_cast<size_t>(index)];
    }
    // A place in cells from the origin, kept within the grid.
    [[nodiscard]] Vec2 on_grid(Vec2 place) const {
        const Vec2 last(static_cast<float>(columns - 1), static_cast<float>(rows - 1));
        return kept_within({Vec2(0), last}, (place - origin) / cell);
    }
};

float height_at(const HeightMap& map, Vec2 place);

// Holds every height within `area`. It is exact unless the area has thousands of points.
HeightRange heights_within(const HeightMap& map, const Rect& area);

// Rectangles that cover each cell with a slope above `max_slope` anywhere in it, in any direction. A
// slope along the grid's edge goes on outwards for ever, and so does its rectangle.
std::vector<Rect> steep_ground(const HeightMap& map, float max_slope);

// Stands for "for ever": well beyond all bounds.
inline constexpr float horizon = 0x1p17F;

}  // namespace throng
