#include "heroes/back_ways.hpp"

#include <algorithm>
#include <bitset>
#include <functional>

#include "motion/ground.hpp"

namespace throng {
namespace {

constexpr int lattice_side = 64;       // points
constexpr float widest_back_way = 24;  // how far to each side of the bot and its goal the lattice reaches
constexpr float longest_stretch = 12;  // to the next stop

// A* over a lattice of points, each joined to those of its eight neighbours that a body can walk straight to.
// The points stay where they are as the bot moves, so that each of its thoughts finds the same way.
class BackWay {
public:
    BackWay(UnitView bot, const TowerFire& fire, Vec3 goal, float margin)
        : bot_(bot), fire_(fire), goal_(goal), margin_(margin) {
        const Vec2 span = flat(goal - bot.position());
        const float width = greater(magnitude(span.x), magnitude(span.y)) + 2 * widest_back_way;
        while (spacing_ * lattice_side < width) spacing_ *= 2;
        const Vec2 middle = flat(bot.position()) + span / 2.0F;
        constexpr int half_side = lattice_side / 2;
        for (const int axis : {0, 1})
            corner_[axis] = static_cast<float>(rounded(middle[axis] / spacing_) - half_side) * spacing_;
        costs_.fill(unreached);
    }

    std::optional<Vec3> first_stop() {
        const Vec2 start = (flat(bot_.position()) - corner_) / spacing_;
        offer_round(static_cast<int>(rounded(start.x)), static_cast<int>(rounded(start.y)), from_bot);
        while (open_count_ != 0) {
            std::pop_heap(open_.data(), open_.data() + open_count_--, std::greater());
            const auto point = static_cast<Point>(open_[open_count_] % point_count);
            if (is_settled_[point]) continue;
            is_settled_[point] = true;
            const Vec3 place = position_of(point);
            if (ground_distance(place, goal_) <= 2 * spacing_ && is_in_line(bot_, place, goal_))
                return farthest_in_line(point);
            offer_round(point % lattice_side, point / lattice_side, point);
        }
        return std::nullopt;
    }

private:
    using Point = uint16_t;
    static constexpr uint32_t point_count = lattice_side * lattice_side;
    static constexpr Point from_bot = point_count;
    static constexpr float unreached = 1e30F;
    static constexpr float parts_per_spacing = 64;  // in which the open points are ranked

    [[nodiscard]] Vec2 place_of(Point point) const {
        const int row = point / lattice_side;
        return corner_ + Vec2(static_cast<float>(point % lattice_side), static_cast<float>(row)) * spacing_;
    }
    [[nodiscard]] Vec3 position_of(Point point) const {
        return point == from_bot ? bot_.position() : lifted(place_of(point), heights_[point]);
    }

    [[nodiscard]] float cost_between(Vec3 from, Vec3 to) const {
        return ground_distance(from, to) + fire_.risk_between(from, to, margin_);
    }
    [[nodiscard]] bool is_open(Vec3 from, Vec2 to) const {
        return kept_within(flat(bot_.rules().bounds), to) == to &&
               terrain_rules(bot_.world()).is_clear(bot_, from, to, bot_.radius());
    }

    void offer_round(int column, int row, Point from) {
        for (int z = greater(row - 1, 0); z <= lesser(row + 1, lattice_side - 1); ++z) {
            for (int x = greater(column - 1, 0); x <= lesser(column + 1, lattice_side - 1); ++x)
                offer(from, static_cast<Point>(z * lattice_side + x));
        }
    }

    void offer(Point from, Point to) {
        if (is_settled_[to] || open_count_ == open_.size()) return;
        const Vec3 start = position_of(from);
        const Vec3 end = lifted(place_of(to), start.y);
        const float cost = (from == from_bot ? 0 : costs_[from]) + cost_between(start, end);
        if (cost >= costs_[to] || !is_open(start, flat(end))) return;
        costs_[to] = cost;
        heights_[to] = position_meant(bot_, end).y;
        before_[to] = from;
        constexpr uint32_t last_rank = UINT32_MAX / point_count;
        const float rank = (cost + ground_distance(end, goal_)) / spacing_ * parts_per_spacing;
        open_[open_count_++] =
            static_cast<uint32_t>(lesser(rank, static_cast<float>(last_rank))) * point_count + to;
        std::push_heap(open_.data(), open_.data() + open_count_, std::greater());
    }

    // Of the way that ends at that point. It cuts no corner that is under fire.
    [[nodiscard]] Vec3 farthest_in_line(Point point) const {
        const Vec3 here = bot_.position();
        if (before_[point] == from_bot) return goal_;
        for (; before_[point] != from_bot; point = before_[point]) {
            const Vec3 place = position_of(point);
            if (ground_distance(here, place) <= greater(longest_stretch, 2 * spacing_) &&
                cost_between(here, place) <= costs_[point] + spacing_ / parts_per_spacing &&
                is_open(here, flat(place)))
                break;
        }
        return position_of(point);
    }

    UnitView bot_;
    const TowerFire& fire_;
    Vec3 goal_;
    float margin_;
    float spacing_ = 1;
    Vec2 corner_{0};
    std::array<float, point_count> costs_{};
    std::array<float, point_count> heights_{};
    std::array<Point, point_count> before_{};
    std::bitset<point_count> is_settled_;
    std::array<uint32_t, point_count / 2> open_{};  // a heap of ranks, each with its point in the low bits
    size_t open_count_ = 0;
};

}  // namespace

std::optional<Vec3> next_stop_by_back_way(UnitView bot, const TowerFire& fire, Vec3 goal, float margin) {
    return BackWay(bot, fire, goal, margin).first_stop();
}

}  // namespace throng
