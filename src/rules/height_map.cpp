#include "rules/height_map.hpp"

namespace throng {
namespace {

constexpr int32_t most_points_scanned = 4096;
constexpr float slope_tolerance = 1.001F;  // so that rounding never closes a slope of just max_slope

float between(float a, float b, float share) { return a + (b - a) * share; }

float height_on_grid(const HeightMap& map, Vec2 at) {
    const int32_t column = floored(at.x);
    const int32_t row = floored(at.y);
    const float along = at.x - static_cast<float>(column);
    return between(between(map.point(column, row), map.point(column + 1, row), along),
                   between(map.point(column, row + 1), map.point(column + 1, row + 1), along),
                   at.y - static_cast<float>(row));
}

// A bilinear patch is steepest at a corner, where the slope is that of the two edges that meet there.
bool is_steep(const HeightMap& map, int32_t column, int32_t row, float most_rise) {
    const float a = map.point(column, row);
    const float b = map.point(column + 1, row);
    const float c = map.point(column, row + 1);
    const float d = map.point(column + 1, row + 1);
    return greater(squared(b - a), squared(d - c)) + greater(squared(c - a), squared(d - b)) >
           squared(most_rise);
}

// Where cell `index` begins. Cell -1 and the last lie beyond the grid.
float cell_edge(float origin, float cell, int32_t index, int32_t points) {
    if (index < 0) return -horizon;
    return index >= points ? horizon : lesser(origin + static_cast<float>(index) * cell, horizon);
}

}  // namespace

float height_at(const HeightMap& map, Vec2 place) {
    return map.empty() ? 0 : height_on_grid(map, map.on_grid(place));
}

HeightRange heights_within(const HeightMap& map, const Rect& area) {
    if (map.empty()) return {};
    const Rect cells{map.on_grid(area.min), map.on_grid(area.max)};
    const int32_t first_column = floored(cells.min.x);
    const int32_t first_row = floored(cells.min.y);
    const int32_t last_column = floored(cells.max.x) + 1;
    const int32_t last_row = floored(cells.max.y) + 1;
    if ((last_column - first_column) * (last_row - first_row) > most_points_scanned) return map.range;
    HeightRange range{map.range.high, map.range.low};
    for (int32_t row = first_row; row <= last_row; ++row) {
        for (int32_t column = first_column; column <= last_column; ++column) {
            const Vec2 point(static_cast<float>(column), static_cast<float>(row));
            const float height = height_on_grid(map, kept_within(cells, point));
            range = {lesser(range.low, height), greater(range.high, height)};
        }
    }
    return range;
}

std::vector<Rect> steep_ground(const HeightMap& map, float max_slope) {
    std::vector<Rect> found;
    if (map.empty()) return found;
    const float most_rise = max_slope * map.cell * slope_tolerance;
    // By the column where it begins: the last rectangle, plus one. A like run in the next row extends it.
    std::vector<size_t> begun(static_cast<size_t>(map.columns) + 1, 0);
    const auto place = [&map](int32_t column, int32_t row) {
        return Vec2(cell_edge(map.origin.x, map.cell, column, map.columns),
                    cell_edge(map.origin.y, map.cell, row, map.rows));
    };
    for (int32_t row = -1; row < map.rows; ++row) {
        for (int32_t column = -1; column < map.columns; ++column) {
            const int32_t first = column;
            while (column < map.columns && is_steep(map, column, row, most_rise)) ++column;
            if (column == first) continue;
            const Rect run{place(first, row), place(column, row + 1)};
            size_t& last = begun[static_cast<size_t>(first) + 1];
            if (last != 0 && found[last - 1].max == Vec2(run.max.x, run.min.y)) {
                found[last - 1].max = run.max;
            } else {
                found.push_back(run);
                last = found.size();
            }
        }
    }
    return found;
}

}  // namespace throng
