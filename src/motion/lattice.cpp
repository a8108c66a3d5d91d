#include "motion/lattice.hpp"

#include <algorithm>
#include <functional>

namespace throng {
namespace {

// The cost of the rest of a way. Along the axes, very many ways are equally long, and all would be tried. So
// there it leans to those that have got farthest, and that keep nearest to the straight line.
float guess_at(Vec2 rest, bool has_diagonals) {
    constexpr float leaning = 0.125F;
    return has_diagonals ? length_of(rest)
                         : magnitude(rest.x) + magnitude(rest.y) + leaning * length_of(rest);
}

}  // namespace

std::optional<Lattice::Point> Lattice::search(Vec3 from, const Quest& quest) {
    start_ = from;
    offer_round(point_near(flat(from)), start, quest);
    while (open_count_ != 0) {
        std::pop_heap(open_.data(), open_.data() + open_count_--, std::greater());
        const auto point = static_cast<Point>(open_[open_count_] % point_count);
        if (is_settled_[point]) continue;
        is_settled_[point] = true;
        if (quest.is_end(point)) return point;
        offer_round(point, point, quest);
    }
    return std::nullopt;
}

std::array<int, 2> Lattice::indices_near(Vec2 place) const {
    const Vec2 offset = (place - middle_) / spacing_;
    const auto index_at = [](float along) {
        return static_cast<int>(clamped<float>(along + (half_side + 0.5F), 0, side - 1));
    };
    return {index_at(offset.x), index_at(offset.y)};
}

void Lattice::offer_round(Point centre, Point from, const Quest& quest) {
    const int column = centre % side;
    const int row = centre / side;
    const bool has_diagonals = quest.has_diagonals || from == start;
    for (int z = greater(row - 1, 0); z <= lesser(row + 1, side - 1); ++z) {
        for (int x = greater(column - 1, 0); x <= lesser(column + 1, side - 1); ++x) {
            if (has_diagonals || x == column || z == row) offer(from, point_at(x, z), quest);
        }
    }
}

void Lattice::offer(Point from, Point to, const Quest& quest) {
    constexpr float ranks_per_spacing = 64;
    constexpr uint32_t last_rank = UINT32_MAX / point_count;
    if (is_settled_[to] || open_count_ == open_.size()) return;
    const float cost = cost_to(from) + quest.cost_of(position_of(from), to);
    // A way that only rounding makes cheaper is not worth the step's test.
    if (cost + spacing_ / ranks_per_spacing >= costs_[to]) return;
    const std::optional<float> height = quest.height_after(from, to);
    if (!height) return;
    costs_[to] = cost;
    heights_[to] = *height;
    before_[to] = from;
    const float estimate =
        cost + (quest.lure ? guess_at(*quest.lure - place_of(to), quest.has_diagonals) : 0);
    const float rank = lesser(estimate / spacing_ * ranks_per_spacing, static_cast<float>(last_rank));
    open_[open_count_++] = static_cast<uint32_t>(rank) * point_count + to;
    std::push_heap(open_.data(), open_.data() + open_count_, std::greater());
}

}  // namespace throng
