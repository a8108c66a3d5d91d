// A search of the ground close by, for what paths know nothing of. It allocates nothing.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "base/function_ref.hpp"
#include "math/vec.hpp"

namespace throng {

// A square of points, each of which gets the height at which it is reached. It serves for one search.
class Lattice {
public:
    using Point = uint16_t;
    static constexpr int side = 64;
    static constexpr int half_side = side / 2;
    static constexpr Point point_count = side * side;
    static constexpr Point start = point_count;  // where the search begins, which need not be on a point

    // What a search is for.
    struct Quest {
        std::optional<Vec2> lure;    // it heads for this, or else spreads evenly
        bool has_diagonals = false;  // the first step may be one in any case
        // No less than the length of the step. It is asked first, and so should be quick.
        FunctionRef<float(Vec3 from, Point to)> cost_of;
        // The y at which a step ends, or nothing if it cannot be taken.
        FunctionRef<std::optional<float>(Point from, Point to)> height_after;
        FunctionRef<bool(Point)> is_end;
    };
    static constexpr float closed = 1e30F;  // as a cost

    Lattice(Vec2 middle, float spacing) : middle_(middle), spacing_(spacing) { costs_.fill(closed); }

    // By A*: the end of the cheapest way, or with no diagonals, of one that is up to an eighth dearer.
    std::optional<Point> search(Vec3 from, const Quest& quest);

    // The column and the row of the point that is nearest to a place.
    [[nodiscard]] std::array<int, 2> indices_near(Vec2 place) const;
    [[nodiscard]] static Point point_at(int column, int row) {
        return static_cast<Point>(row * side + column);
    }
    [[nodiscard]] Point point_near(Vec2 place) const {
        const auto [column, row] = indices_near(place);
        return point_at(column, row);
    }
    [[nodiscard]] Vec2 place_of(Point point) const {
        const int row = point / side;
        return middle_ + Vec2(point % side - half_side, row - half_side) * spacing_;
    }

    // For a point that the search has reached.
    [[nodiscard]] Vec3 position_of(Point point) const {
        return point == start ? start_ : lifted(place_of(point), heights_[point]);
    }
    [[nodiscard]] float cost_to(Point point) const { return point == start ? 0 : costs_[point]; }
    [[nodiscard]] Point before(Point point) const { return before_[point]; }

private:
    void offer_round(Point centre, Point from, const Quest& quest);
    void offer(Point from, Point to, const Quest& quest);

    Vec2 middle_;
    float spacing_;
    Vec3 start_{0};
    std::array<float, point_count> costs_;
    std::array<float, point_count> heights_;  // of the points that it has reached,
    std::array<Point, point_count> before_;   // as is this
    std::bitset<point_count> is_settled_;
    std::array<uint32_t, point_count / 2> open_;  // a heap of ranks, each with its point in the low bits
    size_t open_count_ = 0;
};

}  // namespace throng
