#include "watch/way_round.hpp"

#include <algorithm>
#include <bitset>

#include "combat/lines.hpp"
#include "level/footing.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "world/body_grids.hpp"
#include "world/obstacles.hpp"
#include "world/relations.hpp"

namespace throng::watch {
namespace {

// It floods a square lattice round the unit. These count its cells.
constexpr int half_side = 22;
constexpr int side = 2 * half_side + 1;
constexpr int look_ahead = 12;  // along its path: it has got on if it gets there, or any farther

constexpr float elbow_room = 0.1F;
constexpr float same_floor = 1.5F;

// The point so far along a way, or the start of a link that comes sooner.
Vec3 point_along(Vec3 from, std::span<const Bend> way, float distance) {
    for (const Bend& bend : way) {
        if (bend.link_seconds != 0) break;
        const float leg = length_of(bend.position - from);
        if (leg > distance) return from + limited(bend.position - from, distance);
        distance -= leg;
        from = bend.position;
    }
    return from;
}

class Flood {
public:
    Flood(const Bystanders& bystanders, const Watched& who, const Errand& errand, std::span<const Bend> way)
        : unit_(who.unit),
          errand_(errand),
          pitch_(greater(0.6F * unit_.radius(), 0.2F)),
          is_at_crowd_(errand.aim == Errand::Aim::strike || is_crowd_long_enough(bystanders, way)) {
        for (size_t cell = 0; cell < marks_.size(); ++cell)
            marks_[cell] = point_along(unit_.position(), way, static_cast<float>(look_ahead + cell) * pitch_);
        bystanders.for_each_near(unit_.position(), half_side * pitch_ + unit_.radius(),
                                 [&](const Watched& other) {
                                     if (other.unit != unit_ && holds_it_off(other.unit))
                                         blockers_.push_back(&other.now);
                                 });
    }

    [[nodiscard]] bool gets_on() const {
        if (blockers_.empty()) return true;
        struct Cell {
            int x;
            int z;
            Vec3 position;
        };
        std::bitset<size_t{side} * side> is_reached;
        std::vector<Cell> open{{0, 0, unit_.position()}};
        for (size_t next = 0; next < open.size(); ++next) {
            const Cell from = open[next];
            if (is_far_enough(from.position)) return true;
            for (const auto [along_x, along_z] : {std::array{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const int x = from.x + along_x;
                const int z = from.z + along_z;
                if (x < -half_side || x > half_side || z < -half_side || z > half_side) continue;
                const size_t index =
                    static_cast<size_t>(z + half_side) * side + static_cast<size_t>(x + half_side);
                const Vec3 to = from.position + lifted(Vec2(along_x, along_z) * pitch_);
                if (is_reached[index] || !can_step(from.position, to)) continue;
                is_reached[index] = true;
                open.push_back({x, z, position_meant(unit_, to)});
            }
        }
        return false;
    }

private:
    // Whether those who are nearer to its goal would reach back to it, were they in single file.
    [[nodiscard]] bool is_crowd_long_enough(const Bystanders& bystanders, std::span<const Bend> way) const {
        const float distance = ground_distance(unit_.position(), errand_.goal);
        float file = errand_.reach + 2 * unit_.radius();
        bystanders.for_each_near(errand_.goal, distance, [&](const Watched& other) {
            if (other.unit != unit_ && ground_distance(other.now.position, errand_.goal) < distance)
                file += 2 * other.now.radius + elbow_room;
        });
        return length_of_way(unit_.position(), way) <= file;
    }

    // A friend ought to step aside or be slipped through, unless it is ahead in a queue or a crowd.
    [[nodiscard]] bool holds_it_off(UnitView other) const {
        const Mind& mind = other.mind();
        if (are_enemies(unit_, other) || other == errand_.other || mind.target == unit_.id() ||
            other.footing() == Footing::fixed || other.status().no_move || is_at_crowd_)
            return true;
        const Vec2 onward = flat(marks_[0] - unit_.position());
        const bool is_ahead = ground_distance_squared(other.position(), marks_[0]) < length_squared(onward);
        return is_ahead && errand_of(other) && dot(flat(other.motion().heading), onward) >= 0;
    }

    [[nodiscard]] bool can_step(Vec3 from, Vec3 to) const {
        const World& world = unit_.world();
        for (const Track* other : blockers_) {
            const float distance_squared = ground_distance_squared(to, other->position);
            if (distance_squared < squared(other->radius + unit_.radius() + elbow_room) &&
                distance_squared < ground_distance_squared(from, other->position) &&
                can_touch(world, to, other->position))
                return false;
        }
        if (kept_within(world.rules->bounds, to) != to) return false;
        if (!world.has_terrain()) return true;
        // A drop is no way round, unless its path goes down there too.
        const float lowest = lesser(from.y, marks_[0].y) - unit_.stats().step_up;
        return terrain_rules(world).is_clear(unit_, from, flat(to), unit_.radius()) &&
               (!is_on_foot(unit_) || !has_ledges(level_of(world)) || position_meant(unit_, to).y >= lowest);
    }

    [[nodiscard]] bool is_far_enough(Vec3 position) const {
        const auto is_within = [&](Vec3 point, float reach) {
            return ground_distance_squared(position, point) <= squared(reach) &&
                   (!is_on_foot(unit_) || magnitude(position.y - point.y) <= same_floor);
        };
        if (std::any_of(marks_.begin(), marks_.end(), [&](Vec3 mark) { return is_within(mark, pitch_); }))
            return true;
        return errand_.aim == Errand::Aim::strike && is_within(errand_.goal, errand_.reach - elbow_room) &&
               has_line_of_attack({unit_, position}, errand_.other);
    }

    UnitView unit_;
    const Errand& errand_;
    float pitch_;
    std::array<Vec3, half_side - look_ahead> marks_{};  // on its path
    bool is_at_crowd_;
    std::vector<const Track*> blockers_;
};

}  // namespace

bool has_way_round_bodies(const Bystanders& bystanders, const Watched& who, const Errand& errand,
                          std::span<const Bend> way) {
    return who.unit.flies() || Flood(bystanders, who, errand, way).gets_on();
}

}  // namespace throng::watch
