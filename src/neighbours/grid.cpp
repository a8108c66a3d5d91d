#include "neighbours/grid.hpp"

namespace throng {
namespace {

size_t cell_budget(size_t points) { return points <= few_points ? 1 : lesser(4 * points, points + 200'000); }

// Covers the rounding in a float's squared distance.
double with_margin(float reach) { return static_cast<double>(reach) * 1.0001; }

}  // namespace

void Grid::make_room(size_t points) {
    throng::make_room(starts_, cell_budget(points) + 2);
    throng::make_room(keys_, points);
    throng::make_room(order_, points);
}

void Grid::lay_out(const Box& extent, Vec3 cell_size, size_t points) {
    const size_t budget = cell_budget(points);
    for (int a = 0; a < 3; ++a) {
        Axis& axis = axes_[a];
        axis.origin = extent.min[a];
        axis.cells_per_unit = budget == 1 ? 0 : 1 / static_cast<double>(cell_size[a]);
        axis.extent = static_cast<int32_t>((extent.max[a] - axis.origin) * axis.cells_per_unit) + 1;
        axis.cells = axis.extent;
    }
    const auto cells = [&] { return 1.0 * axes_[0].cells * axes_[1].cells * axes_[2].cells; };
    while (cells() > static_cast<double>(budget)) {
        Axis* longest = axes_.data();
        for (Axis& axis : axes_) {
            if (axis.cells > longest->cells) longest = &axis;
        }
        longest->cells = (longest->cells + 1) / 2;
    }
    starts_.assign(static_cast<size_t>(cells()) + 2, 0);
    // One cell needs no sorting.
    if (budget == 1) starts_[1] = static_cast<uint32_t>(points);
    keys_.resize(points);
    order_.resize(points);
}

// A counting sort. Counts go two cells ahead, so that filling leaves each cell's start in place.
void Grid::sort() {
    starts_[1] = 0;
    uint32_t* starts = starts_.data();
    for (const uint32_t key : keys_) ++starts[key + 2];
    uint32_t total = 0;
    for (uint32_t& start : starts_) start = total += start;
    uint32_t point = 0;
    for (const uint32_t key : keys_) order_[starts[key + 1]++] = point++;
}

Grid::Span Grid::Axis::around(float centre, float reach) const {
    if (cells == 1) return {0, 1};
    const double low = (centre - with_margin(reach) - origin) * cells_per_unit;
    const double high = (centre + with_margin(reach) - origin) * cells_per_unit;
    if (high < 0 || low >= extent) return {};
    return span(static_cast<int32_t>(greater(low, 0.0)), static_cast<int32_t>(lesser(high, extent - 1.0)));
}

Grid::Span Grid::Axis::beside(int32_t first, int32_t last, float reach) const {
    const int32_t margin = static_cast<int32_t>(lesser(with_margin(reach) * cells_per_unit, 1.0 * cells)) + 1;
    if (cells < extent) return span(first - margin + 2 * cells, last + margin + 2 * cells);
    return span(greater(first - margin, 0), lesser(last + margin, cells - 1));
}

Grid::Span Grid::Axis::span(int32_t low, int32_t high) const {
    if (high - low + 1 >= cells) return {0, cells};
    return {low < cells ? low : low % cells, high - low + 1};
}

}  // namespace throng
