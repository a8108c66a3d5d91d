// Points sorted into cells, so that the points of a row of cells lie side by side.
//
// The grid has a few cells for each point however far apart the points are: an axis that would need
// more wraps round. Points that share a cell only by wrapping are weeded out by their distance.
#pragma once

#include <array>

#include "base/memory.hpp"
#include "math/vec.hpp"
#include "neighbours/kernels.hpp"

namespace throng {

// A kernel scans this many points sooner than they could be sorted, so they get one cell.
inline constexpr size_t few_points = 160;

class Grid {
public:
    using Cell = std::array<int32_t, 3>;

    explicit Grid(const Memory& memory) : starts_(memory), keys_(memory), order_(memory) {}

    void make_room(size_t points);

    // To build: lay out, place each point (from any thread), sort.
    void lay_out(const Box& extent, Vec3 cell_size, size_t points);
    void place(size_t point, Vec3 position) { keys_[point] = key_of(cell_of(position)); }
    void sort();

    [[nodiscard]] size_t size() const { return order_.size(); }
    // The point that sorted to this place.
    [[nodiscard]] uint32_t point_at(size_t place) const { return order_[place]; }

    [[nodiscard]] Cell cell_of(Vec3 position) const {
        return {axes_[0].cell_of(position.x), axes_[1].cell_of(position.y), axes_[2].cell_of(position.z)};
    }
    // The place just past the last point in this cell's row.
    [[nodiscard]] uint32_t row_end(const Cell& cell) const {
        return starts_[key_of({0, cell[1], cell[2]}) + axes_[0].cells];
    }

    // Each calls visit(Run) on runs that between them hold, once, every point within `reach`...
    // ...of a position,
    template <class Visit>
    void runs_around(Vec3 centre, float reach, Visit&& visit) const {
        if (is_one_cell()) return visit(Run{0, static_cast<uint32_t>(size())});
        runs_in(axes_[0].around(centre.x, reach), axes_[1].around(centre.y, reach),
                axes_[2].around(centre.z, reach), visit);
    }
    // ...or of any point in the cells from `first` to `last`, which share a row.
    template <class Visit>
    void runs_beside(const Cell& first, const Cell& last, float reach, Visit&& visit) const {
        runs_in(axes_[0].beside(first[0], last[0], reach), axes_[1].beside(first[1], last[1], reach),
                axes_[2].beside(first[2], last[2], reach), visit);
    }

private:
    // Cells along an axis, which may run off its end and on from its start.
    struct Span {
        int32_t first = 0;
        int32_t count = 0;
    };

    // Cells are found in doubles, whose rounding is far below the margin that `reach` is given.
    struct Axis {
        double origin = 0;
        double cells_per_unit = 0;
        int32_t extent = 1;  // in cells, before wrapping
        int32_t cells = 1;

        [[nodiscard]] int32_t cell_of(float coordinate) const {
            const auto cell = static_cast<int32_t>((coordinate - origin) * cells_per_unit);
            return cell < cells ? cell : cell % cells;
        }
        [[nodiscard]] Span around(float centre, float reach) const;
        [[nodiscard]] Span beside(int32_t first, int32_t last, float reach) const;
        [[nodiscard]] Span span(int32_t low, int32_t high) const;
    };

    [[nodiscard]] bool is_one_cell() const { return axes_[0].cells + axes_[1].cells + axes_[2].cells == 3; }
    [[nodiscard]] uint32_t key_of(const Cell& cell) const {
        return static_cast<uint32_t>(cell[0] + axes_[0].cells * (cell[1] + axes_[1].cells * cell[2]));
    }

    template <class Visit>
    void runs_in(Span xs, Span ys, Span zs, Visit& visit) const {
        const int32_t unwrapped = lesser(xs.count, axes_[0].cells - xs.first);
        for (int32_t k = 0, z = zs.first; k < zs.count; ++k, z = z + 1 == axes_[2].cells ? 0 : z + 1) {
            for (int32_t j = 0, y = ys.first; j < ys.count; ++j, y = y + 1 == axes_[1].cells ? 0 : y + 1) {
                const uint32_t* row = &starts_[key_of({0, y, z})];
                visit(Run{row[xs.first], row[xs.first + unwrapped]});
                if (unwrapped < xs.count) visit(Run{row[0], row[xs.count - unwrapped]});
            }
        }
    }

    std::array<Axis, 3> axes_;
    Array<uint32_t> starts_;  // by key: the place of the cell's first point
    Array<uint32_t> keys_;    // by point
    Array<uint32_t> order_;   // by place
};

// Gathers runs into batches no larger than a kernel takes, and hands each to `use`.
template <class Use>
class Batcher {
public:
    explicit Batcher(Use use) : use_(use) { batch_.count = 0; }

    void operator()(Run run) {
        while (run.end - run.begin > room_) {
            batch_.runs[batch_.count++] = {run.begin, run.begin + room_};
            run.begin += room_;
            finish();
        }
        batch_.runs[batch_.count] = run;
        batch_.count += run.begin != run.end ? 1 : 0;
        room_ -= run.end - run.begin;
        if (batch_.count == most_runs) finish();
    }

    void finish() {
        if (batch_.count != 0) use_(batch_);
        batch_.count = 0;
        room_ = most_candidates;
    }

private:
    Use use_;
    Batch batch_;
    uint32_t room_ = most_candidates;
};

// Columns are this much longer than their points, so that a kernel may load a whole vector anywhere.
template <class... Column>
void resize_columns(size_t points, Column&... columns) {
    (columns.resize(points + most_lanes), ...);
}
template <class... Column>
void make_room_in_columns(size_t points, Column&... columns) {
    (make_room(columns, points + most_lanes), ...);
}

}  // namespace throng
