#include "crowds/threading.hpp"

#include <algorithm>
#include <functional>

#include "combat/lines.hpp"
#include "combat/range.hpp"
#include "crowds/brinks.hpp"
#include "crowds/groups.hpp"
#include "level/footing.hpp"
#include "motion/flying.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

// The search is on a square lattice round the walker. These count its cells.
constexpr int half_side = 30;
constexpr int lattice_side = 2 * half_side + 1;
constexpr int lattice_cells = lattice_side * lattice_side;
constexpr int least_progress = 14;  // along its path
constexpr int most_progress = 26;   // which leaves it room to back off on the way
// Only the first step may be one of the last four, to get out from between bodies that it touches.
constexpr std::array<int, 8> strides{1,
                                     lattice_side,
                                     -1,
                                     -lattice_side,
                                     lattice_side + 1,
                                     lattice_side - 1,
                                     1 - lattice_side,
                                     -1 - lattice_side};
constexpr int cell_bits = 12;
static_assert(lattice_cells <= 1 << cell_bits);

constexpr float least_pitch = 0.17F;
constexpr float clearance = 0.02F;

// The y of the next two, or of its goal. A thread drops no lower than its path is about to.
float lowest_bend_of(UnitView unit) {
    const std::span<const Bend> bends = unit.world().heap.view(unit.way().bends);
    if (bends.empty()) return unit.way().straight ? unit.way().goal_height : unit.position().y;
    return lesser(bends.back().position.y, bends[bends.size() - lesser<size_t>(bends.size(), 2)].position.y);
}

class Lattice {
public:
    // Its middle is near `centre`, and one of its cells is where the walker stands.
    Lattice(const Crowded& self, Vec2 centre)
        : self_(self),
          own_(self.own),
          pitch_(greater(own_.radius / 2, least_pitch)),
          start_x_(start_along(own_.place.x - centre.x)),
          start_z_(start_along(own_.place.y - centre.y)),
          start_(start_z_ * lattice_side + start_x_),
          has_floors_(self.world.has_terrain() && is_on_foot(self.unit) && has_ledges(level_of(self.world))),
          lowest_bend_(lowest_bend_of(self.unit)) {
        self.for_each_near(place_of(lattice_cells / 2), 1.5F * half_side * pitch_ + own_.radius,
                           [&](const Mover& other) {
                               if (stands_in_way(other)) {
                                   cover(other, Cover::closed);
                               } else if (own_.slips && other.is_resting &&
                                          magnitude(other.y - own_.y) <= contact_reach(self.world)) {
                                   cover(other, Cover::taken);
                               }
                           });
    }

    [[nodiscard]] float pitch() const { return pitch_; }

    // By A*, in steps along x and z. It heads for `lure`, and ends at the first position that is_end()
    // accepts.
    std::optional<Thread> search(Vec2 lure, FunctionRef<bool(Vec3)> is_end) {
        const Vec2 lure_cell = limited((lure - own_.place) / pitch_, lattice_side);
        std::array<uint32_t, lattice_cells> open;  // a heap of each cell's estimate and its number
        size_t count = 0;
        const auto reach = [&](int cell, int steps) {
            cells_[cell].steps = static_cast<uint16_t>(steps);
            const auto estimate = static_cast<uint32_t>(
                4 * (static_cast<float>(steps) + length_of(offset_of(cell) - lure_cell)));
            open[count++] = estimate << cell_bits | static_cast<uint32_t>(cell);
            std::push_heap(open.begin(), open.begin() + static_cast<ptrdiff_t>(count), std::greater());
        };
        cells_[start_].y = own_.y;
        reach(start_, 1);
        while (count != 0) {
            std::pop_heap(open.begin(), open.begin() + static_cast<ptrdiff_t>(count), std::greater());
            const auto cell = static_cast<int>(open[--count] & ((1U << cell_bits) - 1));
            if (cell != start_ && cells_[cell].cover == Cover::none && is_end(position_of(cell)))
                return Thread{first_corner(cell), place_of(cell)};
            if (cell % lattice_side % (lattice_side - 1) == 0 ||
                cell / lattice_side % (lattice_side - 1) == 0)
                continue;
            for (size_t stride = 0; stride < (cell == start_ ? strides.size() : strides.size() / 2);
                 ++stride) {
                const int next = cell + strides[stride];
                if (cells_[next].steps != 0 || cells_[next].cover == Cover::closed || !step(cell, next))
                    continue;
                cells_[next].stride = static_cast<uint8_t>(stride);
                reach(next, cells_[cell].steps + 1);
            }
        }
        return std::nullopt;
    }

private:
    // It may slip through a cell that is taken, but not stop there.
    enum class Cover : uint8_t { none, taken, closed };

    struct Cell {
        float y = 0;
        uint16_t steps = 0;  // from the start, plus 1; 0 until it is reached
        uint8_t stride = 0;  // by which it was reached
        Cover cover = Cover::none;
    };

    [[nodiscard]] int start_along(float from_centre) const {
        return half_side +
               static_cast<int>(clamped<float>(from_centre / pitch_, 1 - half_side, half_side - 1));
    }
    // From the walker, in cells.
    [[nodiscard]] Vec2 offset_of(int cell) const {
        return {cell % lattice_side - start_x_, cell / lattice_side - start_z_};
    }
    [[nodiscard]] Vec2 place_of(int cell) const { return own_.place + offset_of(cell) * pitch_; }
    [[nodiscard]] Vec3 position_of(int cell) const { return lifted(place_of(cell), cells_[cell].y); }

    // Friends who walk are left to jostling.
    [[nodiscard]] bool stands_in_way(const Mover& other) const {
        // A foe that stirs does not call it back from a thread that it has begun.
        if (!other.is_resting && !(self_.unit.crowding().threads && are_foes(self_.world, own_, other)))
            return false;
        const Meeting meeting = meeting_of(self_.world, own_, other);
        if (meeting != Meeting::jostle) return meeting == Meeting::blocked;
        if (is_done_queueing(self_)) return true;
        return other.posture == Posture::idle && !are_of_one_group(self_.unit, {self_.world, other.slot});
    }

    // One that it touches already covers no cell that lies away from it.
    void cover(const Mover& body, Cover with) {
        const Vec2 centre = (body.place - own_.place) / pitch_;
        const float reach = (own_.radius + body.radius + clearance) / pitch_;
        const auto index_at = [](float along, int start) {
            return static_cast<int>(clamped<float>(along + static_cast<float>(start), 0, lattice_side - 1));
        };
        for (int z = index_at(centre.y - reach, start_z_), last_z = index_at(centre.y + reach, start_z_);
             z <= last_z; ++z) {
            for (int x = index_at(centre.x - reach, start_x_), last_x = index_at(centre.x + reach, start_x_);
                 x <= last_x; ++x) {
                const int cell = z * lattice_side + x;
                if (length_squared(offset_of(cell) - centre) < squared(reach) &&
                    dot(offset_of(cell), centre) > 0)
                    cells_[cell].cover = greater(cells_[cell].cover, with);
            }
        }
    }

    [[nodiscard]] bool is_clear(int from, int to) const {
        return !self_.world.has_terrain() ||
               terrain_rules(self_.world).is_clear(self_.unit, position_of(from), place_of(to), own_.radius);
    }

    // False if the level forbids it.
    bool step(int from, int to) {
        if (!contains(flat(self_.world.rules->bounds), place_of(to)) || !is_clear(from, to)) return false;
        float& y = cells_[to].y;
        y = cells_[from].y;
        if (has_floors_) y = position_meant(self_.unit, position_of(to)).y;
        return !has_floors_ || y >= lesser(cells_[from].y, lowest_bend_) - self_.unit.stats().step_up;
    }

    [[nodiscard]] bool is_in_view(int cell) const {
        const Vec2 offset = offset_of(cell);
        const int samples = cells_[cell].steps;
        for (int sample = 1; sample < samples; ++sample) {
            const Vec2 at = offset * (static_cast<float>(sample) / static_cast<float>(samples)) +
                            (Vec2(start_x_, start_z_) + 0.5F);
            const int crossed = static_cast<int>(at.y) * lattice_side + static_cast<int>(at.x);
            if (crossed != start_ && cells_[crossed].cover == Cover::closed) return false;
        }
        return is_clear(start_, cell) && !is_over_brink(self_, place_of(cell));
    }

    // The farthest cell on the way to this one that it can make straight for.
    [[nodiscard]] Vec2 first_corner(int cell) const {
        while (cells_[cell].steps > 2 && !is_in_view(cell)) cell -= strides[cells_[cell].stride];
        return place_of(cell);
    }

    const Crowded& self_;
    const Mover& own_;
    float pitch_;
    int start_x_;
    int start_z_;
    int start_;
    bool has_floors_;
    float lowest_bend_;
    std::array<Cell, lattice_cells> cells_{};
};

}  // namespace

std::optional<Thread> find_thread(const Crowded& self, const Mover* quarry) {
    Lattice lattice(self, self.own.place);
    const float pitch = lattice.pitch();
    std::array<Vec2, most_progress - least_progress> marks;
    for (size_t mark = 0; mark < marks.size(); ++mark)
        marks[mark] = point_along_way(self.unit, self.own, static_cast<float>(least_progress + mark) * pitch);
    const UnitView victim(self.world, quarry != nullptr ? quarry->slot : no_slot);
    const float range = victim ? striking_distance(self.unit, victim, self.unit.stats().attack_range) : 0;
    return lattice.search(marks[0], [&](Vec3 position) {
        const Vec2 place = flat(position);
        if (victim && length_squared(place - quarry->place) <= squared(range))
            return has_line_of_attack({self.unit, position}, victim);
        return std::any_of(marks.begin(), marks.end(),
                           [&](Vec2 mark) { return length_squared(place - mark) <= squared(pitch); });
    });
}

std::optional<Thread> find_thread_to(const Crowded& self, Vec2 beyond) {
    Lattice lattice(self, (self.own.place + beyond) * 0.5F);
    return lattice.search(beyond, [&](Vec3 position) {
        return length_squared(flat(position) - beyond) <= squared(lattice.pitch());
    });
}

}  // namespace throng
