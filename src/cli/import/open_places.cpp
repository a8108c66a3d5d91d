#include "import/open_places.hpp"

#include <algorithm>
#include <utility>

namespace throng::cli {
namespace {

constexpr double most_cells_a_side = 1024;  // a larger map has several tiles to a cell
constexpr double graze = 0.01;              // of a cell: a wall that comes no further in leaves it open

// A cylinder's is the square round it.
std::vector<Spot> outline_of(const Wall& wall) {
    if (wall.shape == Wall::Shape::prism) return wall.points;
    const Spot low = wall.points.front() - wall.radius, high = wall.points.back() + wall.radius;
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

// Cells over the bounds, with a closed one beyond each side.
class Plan {
public:
    Plan(const Box& bounds, Spot tile_size)
        : cell_(tile_size * glm::max(glm::ceil(flat(bounds.size()) / tile_size / most_cells_a_side), 1.0)),
          origin_((glm::ceil(flat(bounds.min) / cell_ - graze) - 1.0) * cell_),
          size_(glm::floor((flat(bounds.max) - origin_) / cell_ + graze) + 1.0),
          is_closed_(static_cast<size_t>(size_.x) * size_.y, 1) {
        for (int row = 1; row + 1 < size_.y; ++row)
            std::fill_n(is_closed_.begin() + index_of(1, row), size_.x - 2, 0);
    }

    void add(std::vector<Spot> outline) {
        Box box;
        for (Spot& corner : outline) {
            corner = (corner - origin_) / cell_;
            box.add({corner.x, 0, corner.y});
        }
        const int end = line_at(std::ceil(box.max.z), size_.y);
        for (int row = line_at(box.min.z, size_.y); row < end; ++row) close_row(outline, row);
    }

    [[nodiscard]] std::vector<Point> places() const {
        const std::vector<int> part = largest_part();
        if (part.empty()) return {};
        const std::vector<int> room = steps_from_walls();
        const auto best = [&](const auto& weight_of) {
            return middle_of(*std::max_element(part.begin(), part.end(), [&](int a, int b) {
                return room[a] * weight_of(a) < room[b] * weight_of(b);
            }));
        };
        const Point first = best([](int) { return 1.0; });
        if (part.size() == 1) return {first};
        return {first, best([&](int cell) { return glm::distance(middle_of(cell), first); })};
    }

private:
    static int line_at(double place, int count) {
        return static_cast<int>(std::clamp<double>(place, 0, count));
    }

    [[nodiscard]] int index_of(int column, int row) const { return row * size_.x + column; }

    [[nodiscard]] Point middle_of(int cell) const {
        const int row = cell / size_.x;
        const Spot spot = origin_ + (Spot(cell % size_.x, row) + 0.5) * cell_;
        return {spot.x, 0, spot.y};
    }

    void close(int row, double left, double right) {
        const int first = line_at(left + graze, size_.x), end = line_at(std::ceil(right - graze), size_.x);
        if (end > first) std::fill_n(is_closed_.begin() + index_of(first, row), end - first, 1);
    }

    // The cells that an edge passes through, and those whose middles are inside.
    void close_row(std::span<const Spot> outline, int row) {
        const double near = row + graze, far = row + 1 - graze, middle = row + 0.5;
        std::vector<double> crossings;
        Spot a = outline.back();
        for (const Spot b : outline) {
            const auto x_at = [&](double z) {
                return a.x + (b.x - a.x) * std::clamp((z - a.y) / (b.y - a.y), 0.0, 1.0);
            };
            if ((a.y > middle) != (b.y > middle)) crossings.push_back(x_at(middle));
            if (std::max(a.y, b.y) > near && std::min(a.y, b.y) < far) {
                const Spot ends = a.y == b.y ? Spot(a.x, b.x) : Spot(x_at(near), x_at(far));
                close(row, std::min(ends.x, ends.y), std::max(ends.x, ends.y));
            }
            a = b;
        }
        std::sort(crossings.begin(), crossings.end());
        for (size_t pair = 0; pair + 1 < crossings.size(); pair += 2)
            close(row, crossings[pair], crossings[pair + 1]);
    }

    [[nodiscard]] std::vector<int> largest_part() const {
        std::vector<uint8_t> is_seen = is_closed_;
        std::vector<int> largest;
        for (int first = 0; first < std::ssize(is_seen); ++first) {
            if (std::exchange(is_seen[first], 1) != 0) continue;
            std::vector<int> part{first};
            for (size_t next = 0; next < part.size(); ++next) {
                for (const int step : {-1, 1, -size_.x, size_.x}) {
                    if (std::exchange(is_seen[part[next] + step], 1) == 0) part.push_back(part[next] + step);
                }
            }
            if (part.size() > largest.size()) largest = std::move(part);
        }
        return largest;
    }

    // By cell, with diagonal steps.
    [[nodiscard]] std::vector<int> steps_from_walls() const {
        std::vector<int> steps(is_closed_.size());
        const auto nearest = [&](int cell, int way) {
            const int row = cell + way * size_.x;
            return 1 + std::min({steps[cell + way], steps[row - 1], steps[row], steps[row + 1]});
        };
        const auto count = static_cast<int>(steps.size());
        for (int cell = 0; cell < count; ++cell) {
            if (is_closed_[cell] == 0) steps[cell] = nearest(cell, -1);
        }
        for (int cell = count - 1; cell >= 0; --cell) {
            if (is_closed_[cell] == 0) steps[cell] = std::min(steps[cell], nearest(cell, 1));
        }
        return steps;
    }

    Spot cell_;  // its size
    Spot origin_;
    glm::ivec2 size_;
    std::vector<uint8_t> is_closed_;  // row by row
};

}  // namespace

std::vector<Point> places_among_walls(const Level& level, Spot tile_size) {
    Plan plan(level.bounds, tile_size);
    for (const Wall& wall : level.walls) plan.add(outline_of(wall));
    return plan.places();
}

}  // namespace throng::cli
