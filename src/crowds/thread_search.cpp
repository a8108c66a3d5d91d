#include "crowds/thread_search.hpp"

#include <algorithm>

#include "crowds/brinks.hpp"
#include "crowds/groups.hpp"
#include "crowds/helm.hpp"
#include "crowds/surrounding.hpp"
#include "level/footing.hpp"
#include "motion/flying.hpp"
#include "motion/lattice.hpp"
#include "motion/steps.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

// In the lattice's spacings.
constexpr int least_progress = 15;  // along its path
constexpr int most_progress = 26;   // which leaves it room to back off on the way
constexpr float deepest_push = 1.5F;
constexpr float shift_unit = 1.0F / 80;

constexpr float least_pitch = 0.17F;
constexpr float clearance = 0.02F;

// The y of the next two, or of its goal. A thread drops no lower than its path is about to.
float lowest_bend_of(UnitView unit) {
    const std::span<const Bend> bends = unit.world().heap.view(unit.way().bends);
    if (bends.empty()) return unit.way().straight ? unit.way().goal_height : unit.position().y;
    return lesser(bends.back().position.y, bends[bends.size() - lesser<size_t>(bends.size(), 2)].position.y);
}

// A place near `centre`, such that the walker stands on a point of the lattice round it.
Vec2 middle_for(const Mover& walker, Vec2 centre, float pitch) {
    const Vec2 offset = limited((centre - walker.place) / pitch, Lattice::half_side - 2);
    return walker.place + Vec2(static_cast<int>(offset.x), static_cast<int>(offset.y)) * pitch;
}

// What is in one walker's way.
class Obstructions {
public:
    explicit Obstructions(const Crowded& self) : self_(self), own_(self.own) {}

    // Friends who walk are left to jostling.
    [[nodiscard]] bool stands_in_way(const Mover& other) const {
        // A foe that stirs does not call it back from a thread that it has begun.
        if (!other.is_resting && !(self_.unit.crowding().threads && are_foes(self_.world, own_, other)))
            return false;
        const Meeting meeting = meeting_of(self_.world, own_, other);
        if (meeting != Meeting::jostle) return meeting == Meeting::blocked;
        if (is_done_queueing(self_)) return true;
        return other.posture == Posture::idle && !other.pauses &&
               !are_of_one_group(self_.unit, {self_.world, other.slot});
    }

    [[nodiscard]] bool is_clear(Vec3 from, Vec2 to, float radius) const {
        return !self_.world.has_terrain() ||
               terrain_rules(self_.world).is_clear(self_.unit, from, to, radius);
    }

    [[nodiscard]] bool is_in_line(Vec2 place) const {
        const Vec2 way = direction_of(place - own_.place);
        const float length = length_of(place - own_.place);
        bool is_open = true;
        self_.for_each_near((own_.place + place) * 0.5F, length / 2 + own_.radius, [&](const Mover& other) {
            const Vec2 offset = other.place - own_.place;
            const float ahead = lesser(dot(offset, way), length);
            is_open =
                is_open &&
                (ahead <= 0 || length_squared(offset - way * ahead) >= squared(own_.radius + other.radius) ||
                 !stands_in_way(other));
        });
        // The level lets a body sink in a little, which would pass it where it has not quite room.
        return is_open && is_clear(self_.unit.position(), place, own_.radius + clearance / 4);
    }

protected:
    const Crowded& self_;
    const Mover& own_;
};

class ThreadSearch : Obstructions {
public:
    ThreadSearch(const Crowded& self, Vec2 centre)
        : Obstructions(self),
          pitch_(greater(own_.radius / 2, least_pitch)),
          has_floors_(self.world.has_terrain() && is_on_foot(self.unit) && has_ledges(level_of(self.world))),
          lowest_bend_(lowest_bend_of(self.unit)),
          may_drop_(lowest_bend_ < own_.y - self.unit.stats().step_up || Helm(self).is_stalled(long_jam)),
          lattice_(middle_for(own_, centre, pitch_), pitch_) {
        const auto for_each_body = [&](const auto& visit) {
            self.for_each_near(middle_for(own_, centre, pitch_),
                               1.5F * Lattice::half_side * pitch_ + own_.radius, visit);
        };
        for_each_body([&](const Mover& other) {
            if (stands_in_way(other)) push_points_out_of(other);
        });
        for_each_body([&](const Mover& other) {
            if (stands_in_way(other)) {
                cover(other, Cover::closed);
            } else if (own_.slips && other.is_resting && can_touch(self.world, own_, other)) {
                cover(other, Cover::taken);
            }
        });
    }

    [[nodiscard]] float pitch() const { return pitch_; }

    // It heads for `lure`, and ends at the first free position that is_end() accepts.
    std::optional<Thread> find(Vec2 lure, FunctionRef<bool(Vec3)> is_end) {
        const auto cost_of = [&](Vec3 from, Point to) {
            // A point that has been pushed next to the walker would be no corner to make for.
            if (cells_[to].cover == Cover::closed ||
                length_squared(place_of(to) - own_.place) < squared(pitch_ / 3))
                return Lattice::closed;
            return length_of(lattice_.place_of(to) - flat(from));
        };
        const auto height_after = [&](Point from, Point to) {
            if (from == Lattice::start && !can_set_off_for(place_of(to))) return std::optional<float>();
            return step(position_of(from), place_of(to));
        };
        const auto is_free_end = [&](Point point) {
            return cells_[point].cover == Cover::none && is_end(position_of(point));
        };
        const std::optional<Point> end =
            lattice_.search(self_.unit.position(), {lure, false, cost_of, height_after, is_free_end});
        return end ? std::optional(Thread{first_corner(*end), place_of(*end)}) : std::nullopt;
    }

private:
    using Point = Lattice::Point;
    // It may slip through a point that is taken, but not stop there.
    enum class Cover : uint8_t { none, taken, closed };

    struct Cell {
        int8_t shift_x = 0;  // from its point, in shift_unit
        int8_t shift_z = 0;
        Cover cover = Cover::none;
        bool is_pushed = false;
    };

    [[nodiscard]] Vec2 place_of(Point point) const {
        const Cell& cell = cells_[point];
        return lattice_.place_of(point) + Vec2(cell.shift_x, cell.shift_z) * (shift_unit * pitch_);
    }
    [[nodiscard]] Vec3 position_of(Point point) const {
        const Vec3 position = lattice_.position_of(point);
        return point == Lattice::start ? position : lifted(place_of(point), position.y);
    }

    void for_each_point_near(Vec2 centre, float reach, const auto& visit) {
        const auto [first_column, first_row] = lattice_.indices_near(centre - reach);
        const auto [last_column, last_row] = lattice_.indices_near(centre + reach);
        for (int row = first_row; row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column)
                visit(Lattice::point_at(column, row));
        }
    }

    // Those just within its berth move out to the edge of that, so that a way which only just clears the body
    // is found wherever the lattice happens to lie. One that is within two berths is closed.
    void push_points_out_of(const Mover& body) {
        const float reach = own_.radius + body.radius + 1.5F * clearance;
        for_each_point_near(body.place, reach, [&](Point point) {
            const Vec2 offset = lattice_.place_of(point) - body.place;
            if (length_squared(offset) >= squared(reach)) return;
            const float depth = reach - length_of(offset);
            Cell& cell = cells_[point];
            if (depth <= 0 || !leads_towards(lattice_.place_of(point), body)) return;
            if (cell.is_pushed || depth > lesser(deepest_push * pitch_, 0.4F * reach)) {
                cell = {.cover = Cover::closed, .is_pushed = true};
                return;
            }
            const Vec2 shift = direction_of(offset) * (depth / (shift_unit * pitch_));
            cell = {static_cast<int8_t>(shift.x), static_cast<int8_t>(shift.y), Cover::none, true};
        });
    }

    // One that it touches already covers no point that lies away from it.
    void cover(const Mover& body, Cover with) {
        const float reach = own_.radius + body.radius + clearance / 2;
        for_each_point_near(body.place, reach + deepest_push * pitch_, [&](Point point) {
            if (cells_[point].cover >= with) return;
            const Vec2 place = place_of(point);
            if (length_squared(place - body.place) < squared(reach) && leads_towards(place, body))
                cells_[point].cover = greater(cells_[point].cover, with);
        });
    }

    [[nodiscard]] bool leads_towards(Vec2 place, const Mover& body) const {
        return dot(place - own_.place, body.place - own_.place) > 0;
    }

    [[nodiscard]] bool is_free(Vec3 position) const {
        return terrain_rules(self_.world).is_free(self_.unit, position, own_.radius);
    }

    // The y at which it ends, unless the level forbids it.
    [[nodiscard]] std::optional<float> step(Vec3 from, Vec2 to) const {
        if (!contains(flat(self_.world.rules->bounds), to) || !is_clear(from, to, own_.radius))
            return std::nullopt;
        if (!self_.world.has_terrain()) return from.y;
        const float y = position_meant(self_.unit, lifted(to, from.y)).y;
        if (!has_floors_) return y;
        const float step_up = self_.unit.stats().step_up;
        if (y < (may_drop_ ? lesser(from.y, lowest_bend_) : from.y) - step_up) return std::nullopt;
        // A line that runs exactly along a wall is clear of it however near, but a walk is never so exact.
        if (y >= from.y - step_up && !is_free(lifted(to, y)) && is_free(from)) return std::nullopt;
        return y;
    }

    // A first step may slide round a body that it touches, but not if that wedges it against something else.
    [[nodiscard]] bool can_set_off_for(Vec2 place) const {
        if (is_in_line(place)) return true;
        const float stride = 0.4F * pitch_;
        const Vec2 first = own_.place + direction_of(place - own_.place) * stride;
        bool slides = false;
        self_.for_each_near(own_.place, own_.radius + clearance, [&](const Mover& other) {
            const float touch = own_.radius + other.radius;
            const float distance = length_of(other.place - own_.place);
            if (slides || distance >= touch + clearance || !leads_towards(place, other) ||
                !stands_in_way(other))
                return;
            // A chord to a place so far out only grazes the body.
            const float reach =
                greater(lesser(distance, touch) + 0.75F * squared(stride) / greater(touch, clearance),
                        length_of(first - other.place));
            slides = is_in_line(other.place + direction_of(first - other.place) * reach);
        });
        return slides;
    }

    [[nodiscard]] bool is_in_view(Point point) const {
        return is_in_line(place_of(point)) && !is_over_brink(self_, place_of(point));
    }

    // The last point on the way to this one before its first drop, if it has one.
    [[nodiscard]] std::optional<Point> first_lip(Point point) const {
        const float most_descent = self_.unit.stats().step_up + steepest_slope * pitch_;
        std::optional<Point> lip;
        for (; has_floors_ && point != Lattice::start; point = lattice_.before(point)) {
            if (position_of(lattice_.before(point)).y > position_of(point).y + most_descent)
                lip = lattice_.before(point);
        }
        return lip;
    }

    // The farthest point on the way to this one that it can make straight for. A short cut to the foot of a
    // ledge could leave it too soon, and come down behind the very bodies that it went up to get round.
    [[nodiscard]] Vec2 first_corner(Point point) const {
        if (const std::optional<Point> lip = first_lip(point);
            lip && length_squared(flat(position_of(*lip)) - own_.place) > squared(2 * pitch_))
            point = *lip;
        while (lattice_.before(point) != Lattice::start && !is_in_view(point)) point = lattice_.before(point);
        return place_of(point);
    }

    float pitch_;
    bool has_floors_;
    float lowest_bend_;
    bool may_drop_;  // if its path does, or as a last resort
    Lattice lattice_;
    std::array<Cell, Lattice::point_count> cells_{};
};

}  // namespace

std::optional<Thread> find_thread(const Crowded& self, const Mover* quarry) {
    ThreadSearch search(self, self.own.place);
    const float pitch = search.pitch();
    std::array<Vec2, most_progress - least_progress> marks{};
    for (size_t mark = 0; mark < marks.size(); ++mark)
        marks[mark] = point_along_way(self.unit, self.own, static_cast<float>(least_progress + mark) * pitch);
    const UnitView victim(self.world, quarry != nullptr ? quarry->slot : no_slot);
    const float range = victim ? striking_distance(self.unit, victim, self.unit.stats().attack_range) : 0;
    return search.find(marks[0], [&](Vec3 position) {
        if (victim && could_hit_from(self.unit, position, victim)) return true;
        // The path of one that has been jostled may graze a wall, where no point is. But to be nearly in
        // range is of no use.
        const auto is_near = [&](Vec2 mark) {
            return length_squared(flat(position) - mark) <= squared(2 * pitch) &&
                   !(victim && length_squared(mark - quarry->place) <= squared(range));
        };
        return std::any_of(marks.begin(), marks.end(), is_near);
    });
}

std::optional<Thread> find_thread_to(const Crowded& self, Vec2 beyond) {
    if (!has_ledges(level_of(self.world)) && Obstructions(self).is_in_line(beyond))
        return Thread{beyond, beyond};
    ThreadSearch search(self, (self.own.place + beyond) * 0.5F);
    std::optional<Thread> rest = search.find(beyond, [&](Vec3 position) {
        return length_squared(flat(position) - beyond) <= squared(search.pitch());
    });
    // The points have moved with the walker, but the end stays.
    if (rest && rest->via == rest->beyond) rest->via = beyond;
    if (rest) rest->beyond = beyond;
    return rest;
}

}  // namespace throng
