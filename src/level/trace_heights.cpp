// Sweeps over the plain or a height map. To these a body is only the middle of its underside.
#include "level/tracer.hpp"
#include "rules/limits.hpp"

namespace throng {
namespace {

constexpr int halvings_to_touch = 30;

// A line's height over the ground. Within one cell of the map that is a parabola.
class Altitude {
public:
    Altitude(const HeightMap& map, const Tracer& tracer)
        : map_(map), from_(tracer.sweep().from), way_(tracer.way()) {}

    [[nodiscard]] Vec3 point_at(double share) const { return Vec3(from_ + way_ * share); }
    [[nodiscard]] double at(double share) const {
        return from_.y + way_.y * share - height_at(map_, flat(point_at(share)));
    }

    // Where the line next leaves a cell, or 1.
    [[nodiscard]] double end_of_cell(double share) const {
        if (map_.empty()) return 1;
        return lesser(next_line(share, from_.x - map_.origin.x, way_.x, map_.columns),
                      next_line(share, from_.z - map_.origin.y, way_.z, map_.rows));
    }

    // Where it is lowest within a cell, after `begin`.
    [[nodiscard]] double lowest(double begin, double end) const {
        const double first = at(begin);
        const double last = at(end);
        const double bend = 2 * (first + last) - 4 * at((begin + end) / 2);
        const double fall = first + bend - last;
        return fall > 0 && fall < 2 * bend ? begin + (end - begin) * fall / (2 * bend) : end;
    }

    // Where it comes down to the ground, given a share at which it is below.
    [[nodiscard]] double touch(double above, double below) const {
        if (map_.empty()) return way_.y < 0 ? greater(from_.y / -way_.y, 0.0) : 0;
        for (int round = 0; round < halvings_to_touch; ++round) {
            const double middle = (above + below) / 2;
            (at(middle) >= 0 ? above : below) = middle;
        }
        return above;
    }

private:
    [[nodiscard]] double next_line(double share, double from, double way, int32_t lines) const {
        if (way == 0) return 1;
        const int32_t step = way > 0 ? 1 : -1;
        const double here = clamped((from + way * share) / map_.cell, 0.0, lines - 1.0);
        for (auto line = static_cast<int32_t>(here); line >= 0 && line < lines; line += step) {
            const double crossing = (line * static_cast<double>(map_.cell) - from) / way;
            if (crossing > share) return lesser(crossing, 1.0);
        }
        return 1;
    }

    const HeightMap& map_;
    Vec3d from_;
    Vec3d way_;
};

Vec3 normal_of_ground(const HeightMap& map, Vec2 place) {
    if (map.empty()) return {0, 1, 0};
    const Vec2 on_grid = map.on_grid(place);
    const int32_t column = floored(on_grid.x);
    const int32_t row = floored(on_grid.y);
    const Vec2 within = on_grid - Vec2(column, row);
    const float corner = map.point(column, row);
    const Vec2 rise(map.point(column + 1, row) - corner, map.point(column, row + 1) - corner);
    const float twist = map.point(column + 1, row + 1) - corner - rise.x - rise.y;
    return direction_of(Vec3(place.x < map.origin.x ? 0 : 0 - (rise.x + twist * within.y), map.cell,
                             place.y < map.origin.y ? 0 : 0 - (rise.y + twist * within.x)),
                        Vec3(0, 1, 0));
}

// The part of a line that can meet a map whose hills are cut off at `top`.
Shares part_below(float top, const HeightMap& map, const Tracer& tracer) {
    if (map.range.high <= top) return {};
    const double depth = static_cast<double>(top) - tracer.skin() - tracer.sweep().from.y;
    const double rise = tracer.way().y;
    if (rise == 0) return depth > 0 ? Shares{} : Shares{1, 0};
    return rise > 0 ? Shares{0, lesser(depth / rise, 1.0)} : Shares{greater(depth / rise, 0.0), 1};
}

std::optional<double> share_at_ground(const Altitude& altitude, const Tracer& tracer, Shares part) {
    if (part.empty()) return std::nullopt;
    const double skin = tracer.skin();
    const double first = altitude.at(part.enter);
    if (first < -2 * skin && (part.enter > 0 || !tracer.sweep().may_leave)) return part.enter;
    const double deepest = lesser(-skin, first);
    for (double begin = part.enter; begin < tracer.open().leave && begin < part.leave;) {
        const double end = lesser(altitude.end_of_cell(begin), part.leave);
        const double lowest = altitude.lowest(begin, end);
        if (altitude.at(lowest) < deepest) return altitude.touch(begin, lowest);
        begin = end;
    }
    return std::nullopt;
}

// Hollows are filled up to the foot of the bounds. Only a ray can go lower than that.
void trace_filled_hollows(const Level& level, Tracer& tracer) {
    const float foot = level.bounds.min.y;
    if (level.terrain.heights.range.low >= foot || tracer.sweep().radius != 0) return;
    const Vec3 far(2 * limits::coordinate);
    tracer.meet_box({-far, lifted(flat(far), foot)}, {});
}

}  // namespace

void trace_heights(const Level& level, Tracer& tracer) {
    const HeightMap& map = level.terrain.heights;
    const Sweep& sweep = tracer.sweep();
    const float top = level.bounds.max.y;
    trace_filled_hollows(level, tracer);
    if (lesser(sweep.from.y, sweep.to.y) - sweep.spread >= lesser(map.range.high, top)) return;
    if (sweep.spread > 0) {
        const Rect area = grown({flat(sweep.from), flat(sweep.from)}, sweep.spread);
        if (sweep.from.y - sweep.spread < heights_within(map, area).high) tracer.meet({});
        return;
    }
    const Altitude altitude(map, tracer);
    const std::optional<double> share = share_at_ground(altitude, tracer, part_below(top, map, tracer));
    if (!share) return;
    Impact impact;
    impact.hit.share = static_cast<float>(*share);
    impact.hit.point = altitude.point_at(*share);
    const Vec2 place = flat(impact.hit.point);
    const float height = height_at(map, place);
    if (*share > 0) impact.hit.point.y = lesser(height, top);
    impact.hit.normal = height > top ? Vec3(0, 1, 0) : normal_of_ground(map, place);
    const float sunk = lesser(static_cast<float>(-altitude.at(1)), top - sweep.to.y);
    if (sunk > 0 && sunk <= sweep.height / 2) impact.sidestep = {Vec3(0), Vec3(0, sunk, 0)};
    tracer.meet(impact);
}

}  // namespace throng
