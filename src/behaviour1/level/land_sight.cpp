#include "behaviour1/level/land_sight.hpp"

#include <array>
#include <tuple>

#include "base/assert.hpp"

namespace throng::behaviour1 {
namespace {

constexpr float grazing = 0x1p-7F;   // a line may dip so far into the ground
constexpr float far_beyond = 1e30F;  // a share of a line

// The part of a line that is inside a volume, in shares of its length.
struct Passage {
    float enter = -far_beyond;
    float leave = far_beyond;
    Vec3 normal{0};  // where it enters

    void narrow(float from, float to, Vec3 face) {
        if (from > enter) {
            enter = from;
            normal = face;
        }
        leave = lesser(leave, to);
    }
    void miss() { leave = -2 * far_beyond; }
    // A volume with no thickness still blocks what crosses it.
    [[nodiscard]] bool is_on_line() const { return enter <= leave && enter < 1 && leave > 0; }
};

void cut_by_slab(Passage& passage, int axis, float low, float high, Vec3 from, Vec3 way) {
    if (magnitude(way[axis]) < 1e-20F) {
        // The line along a seam between two walls is in both, but one on a roof or a floor is not.
        const bool within =
            axis == 1 ? from.y > low && from.y < high : from[axis] >= low && from[axis] <= high;
        if (!within) passage.miss();
        return;
    }
    const float at_low = (low - from[axis]) / way[axis];
    const float at_high = (high - from[axis]) / way[axis];
    Vec3 face(0);
    face[axis] = way[axis] > 0 ? -1.0F : 1.0F;
    passage.narrow(lesser(at_low, at_high), greater(at_low, at_high), face);
}

void cut_by_circle(Passage& passage, Vec2 offset, float radius, Vec2 way) {
    const Vec2 direction = direction_of(way);
    if (is_zero(direction)) {
        if (length_squared(offset) >= squared(radius)) passage.miss();
        return;
    }
    const float aside = turn(direction, offset);
    if (magnitude(aside) >= radius) return passage.miss();
    const float half = square_root(squared(radius) - squared(aside));
    const float along = dot(direction, offset);
    const float length = length_of(way);
    const Vec2 face = direction_of(-direction * half - across(direction) * aside, -direction);
    passage.narrow((along - half) / length, (along + half) / length, lifted(face));
}

Passage passage_through(const Volume& volume, float margin, Vec3 from, Vec3 way) {
    Passage passage;
    cut_by_slab(passage, 1, volume.min.y - margin, volume.max.y + margin, from, way);
    if (volume.is_cylinder()) {
        cut_by_circle(passage, flat(volume.min - from), volume.radius + margin, flat(way));
    } else {
        cut_by_slab(passage, 0, volume.min.x - margin, volume.max.x + margin, from, way);
        cut_by_slab(passage, 2, volume.min.z - margin, volume.max.z + margin, from, way);
    }
    return passage;
}

// The shares of a line at which it crosses the grid's lines along one axis, in order.
class Crossings {
public:
    Crossings(float from, float way, int32_t points)
        : from_(from), way_(way), points_(points), step_(way > 0 ? 1 : -1) {
        const int32_t before = floored(clamped(from, -1.0F, static_cast<float>(points)));
        line_ = way > 0 ? before + 1 : lesser(before, points - 1);
    }

    [[nodiscard]] float next() const {
        if (magnitude(way_) < 1e-20F || line_ < 0 || line_ >= points_) return far_beyond;
        return (static_cast<float>(line_) - from_) / way_;
    }
    void pass(float share) {
        if (next() <= share) line_ += step_;
    }

private:
    float from_;
    float way_;
    int32_t points_;
    int32_t step_;
    int32_t line_;
};

// Within a cell the line's height over the ground is a parabola, so three samples give its lowest point.
bool dips_below_ground(const HeightMap& map, Vec3 from, Vec3 to) {
    if (lesser(from.y, to.y) >= map.range.high - grazing) return false;
    if (map.empty()) return true;
    const Vec3 way = to - from;
    const auto height = [&](float share) {
        const Vec3 point = from + way * share;
        return point.y - height_at(map, flat(point));
    };
    Crossings columns((from.x - map.origin.x) / map.cell, way.x / map.cell, map.columns);
    Crossings rows((from.z - map.origin.y) / map.cell, way.z / map.cell, map.rows);
    float first = height(0);
    // Rounding may leave `end` at `begin`, but each round passes a line of the grid or is the last.
    for (float begin = 0; begin < 1;) {
        const float end = clamped(lesser(columns.next(), rows.next()), begin, 1.0F);
        const float middle = height((begin + end) / 2);
        const float last = height(end);
        const float bend = 2 * (first + last) - 4 * middle;
        const float slope = last - first - bend;
        const bool has_trough = slope < 0 && -slope < 2 * bend;
        if ((has_trough ? first - squared(slope) / (4 * bend) : lesser(first, last)) < -grazing) return true;
        THRONG_ASSERT(end == 1 || lesser(columns.next(), rows.next()) <= end);
        columns.pass(end);
        rows.pass(end);
        begin = end;
        first = last;
    }
    return false;
}

bool is_inside(const Volume& volume, Vec3 point) {
    return passage_through(volume, 0, point, Vec3(0)).is_on_line();
}

std::array<Vec3, 6> exits_of(const Volume& volume, Vec3 point, float margin) {
    std::array<Vec3, 6> exits{};
    for (size_t i = 0; i < exits.size(); ++i) {
        const int axis = static_cast<int>(i / 2);
        exits[i] = point;
        exits[i][axis] = i % 2 == 0 ? volume.min[axis] - margin : volume.max[axis] + margin;
        if (axis == 1 || !volume.is_cylinder()) continue;
        const Vec2 outward = direction_of(flat(point - volume.min), Vec2(1, 0));
        exits[i] = lifted(flat(volume.min) + outward * (volume.radius + margin), point.y);
    }
    return exits;
}

auto order_of(const Strike& strike) {
    const Volume& volume = strike.volume;
    return std::make_tuple(strike.share, strike.normal.x, strike.normal.y, strike.normal.z, volume.min.x,
                           volume.min.y, volume.min.z, volume.max.x, volume.max.y, volume.max.z,
                           volume.radius);
}

}  // namespace

bool is_in_sight(const Land& land, Vec3 from, Vec3 to) {
    const auto blocks = [&](const Solid& solid) {
        return passage_through(solid.volume, 0, from, to - from).is_on_line();
    };
    return !land.any_solid(Along(flat(from), flat(to), 0), blocks) &&
           !dips_below_ground(land.terrain.heights, from, to);
}

std::optional<Strike> first_strike(const Land& land, Vec3 from, Vec3 to, float margin) {
    std::optional<Strike> first;
    land.any_solid(Along(flat(from), flat(to), margin), [&](const Solid& solid) {
        const Passage passage = passage_through(solid.volume, margin, from, to - from);
        if (!passage.is_on_line() || passage.enter < 0) return false;
        const Strike strike{passage.enter, passage.normal, solid.volume};
        if (!first || order_of(strike) < order_of(*first)) first = strike;
        return false;
    });
    return first;
}

bool is_in_obstacle(const Land& land, Vec3 point) {
    return land.any_solid(Around(flat(point), 0),
                          [&](const Solid& solid) { return is_inside(solid.volume, point); });
}

Vec3 nearest_open_air(const Land& land, const Box& room, Vec3 point, float margin) {
    const auto order = [point](Vec3 exit) {
        return std::make_tuple(length_squared(exit - point), exit.x, exit.y, exit.z);
    };
    // Each round rises above an obstacle for good, so there are no more rounds than obstacles.
    for (;;) {
        std::optional<Vec3> nearest;
        float top = point.y;
        land.any_solid(Around(flat(point), 0), [&](const Solid& solid) {
            if (!is_inside(solid.volume, point)) return false;
            top = greater(top, lesser(solid.volume.max.y + margin, room.max.y));
            for (const Vec3 exit : exits_of(solid.volume, point, margin)) {
                if (exit != kept_within(room, exit) || (nearest && order(exit) >= order(*nearest))) continue;
                if (exit.y >= height_at(land.terrain.heights, flat(exit)) && !is_in_obstacle(land, exit)) {
                    nearest = exit;
                }
            }
            return false;
        });
        if (nearest) return *nearest;
        const bool rises = top > point.y;
        if (!rises) return point;
        point.y = top;
    }
}

}  // namespace throng::behaviour1
