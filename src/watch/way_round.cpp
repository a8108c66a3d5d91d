#include "watch/way_round.hpp"

#include <algorithm>
#include <bitset>

#include "combat/lines.hpp"
#include "level/footing.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "world/obstacles.hpp"

namespace throng::watch {
namespace {

// It floods a square lattice round the unit. These count its cells.
constexpr int half_side = 22;
constexpr int side = 2 * half_side + 1;
constexpr int look_ahead = 12;  // along its path: it has got on if it gets there, or any farther

constexpr float elbow_room = 0.1F;
constexpr float brush = 0.005F;  // an overlap that a body can slide past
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

// Where a unit's centre can get to on a square lattice round it, among walls and some other bodies.
class Flood {
public:
    explicit Flood(UnitView unit) : unit_(unit), pitch_(greater(0.6F * unit.radius(), 0.2F)) {}

    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] bool has_blockers() const { return !blockers_.empty(); }

    void block_by(const Bystanders& bystanders, FunctionRef<bool(UnitView)> blocks) {
        bystanders.for_each_near(unit_.position(), half_side * pitch_ + unit_.radius(),
                                 [&](const Watched& other) {
                                     if (other.unit != unit_ && blocks(other.unit))
                                         blockers_.push_back(other.unit);
                                 });
    }

    // Whether it gets to any position that is_end() accepts. It takes no drop to below `lowest`.
    [[nodiscard]] bool reaches(float lowest, FunctionRef<bool(Vec3)> is_end) const {
        struct Cell {
            int x;
            int z;
            Vec3 position;
        };
        std::bitset<size_t{side} * side> is_reached;
        std::vector<Cell> open{{0, 0, unit_.position()}};
        for (size_t next = 0; next < open.size(); ++next) {
            const Cell from = open[next];
            if (is_end(from.position)) return true;
            for (const auto [along_x, along_z] : {std::array{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const int x = from.x + along_x;
                const int z = from.z + along_z;
                if (x < -half_side || x > half_side || z < -half_side || z > half_side) continue;
                const size_t index =
                    static_cast<size_t>(z + half_side) * side + static_cast<size_t>(x + half_side);
                if (is_reached[index]) continue;
                const Vec3 to =
                    position_meant(unit_, from.position + lifted(Vec2(along_x, along_z) * pitch_));
                if (!can_step(from.position, to, lowest)) continue;
                is_reached[index] = true;
                open.push_back({x, z, to});
            }
        }
        return false;
    }

private:
    // It may draw away from one that is close, but not by cutting through it, or by dropping on it.
    [[nodiscard]] bool is_in_way(UnitView other, Vec3 from, Vec3 to) const {
        const float touch = other.radius() + unit_.radius();
        const Vec2 offset = flat(other.position() - from);
        const Vec2 step = flat(to - from);
        const float after = length_of(offset - step);
        if (after >= touch + elbow_room || !can_touch({unit_, to}, other)) return false;
        const float ahead = dot(offset, step) / length_squared(step);
        return after < length_of(offset) || !can_touch({unit_, from}, other) ||
               (ahead > 0 && length_of(offset - step * ahead) < touch - brush);
    }

    [[nodiscard]] bool can_step(Vec3 from, Vec3 to, float lowest) const {
        const World& world = unit_.world();
        if (std::any_of(blockers_.begin(), blockers_.end(),
                        [&](UnitView other) { return is_in_way(other, from, to); }))
            return false;
        if (!contains(flat(world.rules->bounds), flat(to))) return false;
        if (!world.has_terrain()) return true;
        const TerrainRules& terrain = terrain_rules(world);
        if (!terrain.is_clear(unit_, from, flat(to), unit_.radius())) return false;
        if (!is_on_foot(unit_) || !has_ledges(level_of(world))) return true;
        const float step_up = unit_.stats().step_up;
        if (to.y < from.y - step_up) return to.y >= lowest - step_up;
        // A step that runs exactly along a wall is clear of it, even where the body does not fit.
        return terrain.is_free(unit_, to, unit_.radius()) || !terrain.is_free(unit_, from, unit_.radius());
    }

    UnitView unit_;
    float pitch_;
    std::vector<UnitView> blockers_;
};

bool stands_fast(UnitView other, UnitView unit) {
    return are_foes(unit, other) || other.status().footing == Footing::fixed || other.status().no_move;
}

// Whether those who are nearer to its goal would reach back to it, were they in single file.
bool is_crowd_long_enough(const Bystanders& bystanders, UnitView unit, const Errand& errand,
                          std::span<const Bend> way) {
    const float distance = ground_distance(unit.position(), errand.goal);
    float file = errand.reach + 2 * unit.radius();
    bystanders.for_each_near(errand.goal, distance, [&](const Watched& other) {
        if (other.unit != unit && ground_distance(other.now.position, errand.goal) < distance)
            file += 2 * other.now.radius + elbow_room;
    });
    return length_of_way(unit.position(), way) <= file;
}

bool is_ahead_in_queue(UnitView other, UnitView unit, Vec3 mark) {
    const Vec2 onward = flat(mark - unit.position());
    return ground_distance_squared(other.position(), mark) < length_squared(onward) && errand_of(other) &&
           dot(flat(other.motion().heading), onward) >= 0;
}

// It may slip through a friend that is fighting, but cannot stop there.
bool is_in_fighter(const Bystanders& bystanders, UnitView unit, Vec3 position) {
    bool is_in = false;
    bystanders.for_each_near(position, unit.radius(), [&](const Watched& other) {
        is_in |= other.unit != unit && other.now.state == State::attack &&
                 ground_distance(position, other.now.position) < unit.radius() + other.now.radius &&
                 can_touch({unit, position}, other.unit);
    });
    return is_in;
}

}  // namespace

bool has_way_round_bodies(const Bystanders& bystanders, const Watched& who, const Errand& errand,
                          std::span<const Bend> way) {
    const UnitView unit = who.unit;
    if (unit.flies()) return true;
    Flood flood(unit);
    std::array<Vec3, half_side - look_ahead> marks{};  // on its path
    for (size_t cell = 0; cell < marks.size(); ++cell)
        marks[cell] =
            point_along(unit.position(), way, static_cast<float>(look_ahead + cell) * flood.pitch());
    const bool strikes = errand.aim == Errand::Aim::strike;
    const bool is_at_crowd = strikes || is_crowd_long_enough(bystanders, unit, errand, way);
    // A friend ought to step aside or be slipped through, unless it is ahead in a queue or a crowd.
    flood.block_by(bystanders, [&](UnitView other) {
        return is_at_crowd || other == errand.other || stands_fast(other, unit) ||
               is_ahead_in_queue(other, unit, marks[0]);
    });
    // A drop is no way round, unless its path goes down there too.
    return !flood.has_blockers() || flood.reaches(marks[0].y, [&](Vec3 position) {
        const auto is_within = [&](Vec3 point, float reach) {
            return ground_distance_squared(position, point) <= squared(reach) &&
                   (!is_on_foot(unit) || magnitude(position.y - point.y) <= same_floor);
        };
        if (std::any_of(marks.begin(), marks.end(),
                        [&](Vec3 mark) { return is_within(mark, flood.pitch()); }))
            return !is_in_fighter(bystanders, unit, position);
        return strikes && is_within(errand.goal, errand.reach - elbow_room) &&
               has_line_of_attack({unit, position}, errand.other);
    });
}

bool has_room_nearby(const Bystanders& bystanders, const Watched& who, float depth) {
    const UnitView unit = who.unit;
    Flood flood(unit);
    flood.block_by(bystanders, [&](UnitView other) { return stands_fast(other, unit); });
    return flood.reaches(unit.position().y, [&](Vec3 position) {
        bool is_free = true;
        bystanders.for_each_near(position, unit.radius(), [&](const Watched& other) {
            is_free &= other.unit == unit ||
                       ground_distance(position, other.now.position) >=
                           (1 - depth) * (unit.radius() + other.now.radius) ||
                       !can_touch({unit, position}, other.unit);
        });
        return is_free || ground_distance(position, unit.position()) >= (half_side - 1) * flood.pitch();
    });
}

}  // namespace throng::watch
