#include "level/barriers.hpp"

#include <array>

namespace throng {
namespace {

// The sine of an angle so slight that a body which heads into a barrier by it is only sliding along.
constexpr float grazing = 0x1p-10F;

bool is_wall(const Barrier& barrier) { return barrier.form == Barrier::Form::wall; }

bool is_behind(const Barrier& wall, Vec2 point, float skin) {
    const Vec2 line = wall.b - wall.a;
    const float side = turn(line, point - wall.a);
    return side < 0 && squared(side) > squared(skin) * length_squared(line);
}

// Whether the line passes nearer than `reach` to a point that lies between its ends.
bool passes(Vec2 point, Vec2 from, Vec2 line, float reach) {
    const float size = length_squared(line);
    const float along = dot(line, point - from);
    return along > 0 && along < size && squared(turn(line, point - from)) < squared(reach) * size;
}

// For a line whose ends are both farther off than `reach`.
bool passes_near(const Barrier& barrier, Vec2 from, Vec2 to, float reach) {
    const Vec2 line = to - from;
    if (passes(barrier.a, from, line, reach)) return true;
    if (barrier.a == barrier.b) return false;
    if (passes(barrier.b, from, line, reach)) return true;
    const auto parts = [](Vec2 a, Vec2 b, Vec2 one, Vec2 other) {
        return (turn(b - a, one - a) < 0) != (turn(b - a, other - a) < 0);
    };
    const auto crosses = [&](Vec2 a, Vec2 b) { return parts(from, to, a, b) && parts(a, b, from, to); };
    if (crosses(barrier.a, barrier.b)) return true;
    if (is_wall(barrier)) return false;
    const Vec2 c(barrier.a.x, barrier.b.y);
    const Vec2 d(barrier.b.x, barrier.a.y);
    return crosses(c, d) || passes(c, from, line, reach) || passes(d, from, line, reach);
}

Touch touch_with_point(Vec2 point, float reach, Vec2 from, Vec2 way) {
    const float aside = turn(way, point - from);
    const float ahead = dot(way, point - from);
    if (magnitude(aside) >= reach || ahead <= 0) return {};
    const float short_by = square_root(squared(reach) - squared(aside));
    return {greater(ahead - short_by, 0.0F), direction_of(-way * short_by - across(way) * aside, -way)};
}

// With the side that across(b - a) points to.
Touch touch_with_face(Vec2 a, Vec2 b, float reach, Vec2 from, Vec2 way) {
    const Vec2 normal = across(direction_of(b - a));
    const float closing = -dot(way, normal);
    const float gap = dot(from - a, normal) - reach;
    if (closing <= 0 || gap < -reach) return {};
    const float distance = greater(gap, 0.0F) / closing;
    const float along = dot(from + way * distance - a, b - a);
    return along >= 0 && along <= length_squared(b - a) ? Touch{distance, normal} : Touch{};
}

Vec2 no_span() { return {1e30F, -1e30F}; }

// Where `value + slope * t` lies from `low` to `high`.
Vec2 span_where(float value, float slope, float low, float high) {
    if (magnitude(slope) < 1e-9F) return value >= low && value <= high ? -no_span() : no_span();
    const float one = (low - value) / slope;
    const float other = (high - value) / slope;
    return {lesser(one, other), greater(one, other)};
}

Vec2 shared_span(Vec2 a, Vec2 b) { return {greater(a.x, b.x), lesser(a.y, b.y)}; }

Vec2 joined_spans(Vec2 a, Vec2 b) { return b.x > b.y ? a : Vec2(lesser(a.x, b.x), greater(a.y, b.y)); }

Vec2 span_near(const Rect& core, float reach, Vec2 through, int axis) {
    const float away = magnitude((kept_within(core, through) - through)[1 - axis]);
    if (away >= reach) return no_span();
    const float half = square_root(squared(reach) - squared(away));
    return {core.min[axis] - half - through[axis], core.max[axis] + half - through[axis]};
}

}  // namespace

bool touches(const Barrier& barrier, Vec2 point, float skin) {
    return length_squared(point - nearest_on(barrier, point)) < squared(barrier.reach - skin) &&
           !(is_wall(barrier) && is_behind(barrier, point, skin));
}

bool blocks(const Barrier& barrier, Vec2 from, Vec2 to, Vec2 way, float skin) {
    const float reach = barrier.reach - skin;
    const Rect between = shared_part(core_of(barrier), spanning(from, to));
    if (greater(between.min.x - between.max.x, between.min.y - between.max.y) >= reach) return false;
    if (is_wall(barrier) && (turn(barrier.b - barrier.a, way) >= 0 || is_behind(barrier, from, skin)))
        return false;
    const Vec2 away = from - nearest_on(barrier, from);
    if (length_squared(away) < squared(reach)) {
        // A barrier is convex, so a body that is not heading into it now never will be.
        return is_zero(away) || dot(way, away) < -grazing * length_of(away);
    }
    return length_squared(to - nearest_on(barrier, to)) < squared(reach) ||
           passes_near(barrier, from, to, reach);
}

Touch touch_with(const Barrier& barrier, Vec2 from, Vec2 way) {
    const Vec2 away = from - nearest_on(barrier, from);
    const Touch at_once{0, direction_of(away, -way), greater(barrier.reach - length_of(away), 0.0F)};
    if (at_once.depth > 0) return at_once;
    const Vec2 a = barrier.a;
    const Vec2 b = barrier.b;
    const std::array corners =
        is_wall(barrier) ? std::array{a, b, b, b} : std::array{a, Vec2(a.x, b.y), b, Vec2(b.x, a.y)};
    Touch first;
    for (size_t i = 0; i < corners.size(); ++i) {
        first.keep_earlier(touch_with_face(corners[i], corners[(i + 1) % 4], barrier.reach, from, way));
        first.keep_earlier(touch_with_point(corners[i], barrier.reach, from, way));
    }
    return is_zero(first.normal) ? at_once : first;
}

Vec2 push_out_of(const Barrier& barrier, Vec2 point) {
    const Vec2 away = point - nearest_on(barrier, point);
    if (length_squared(away) >= negligible_squared) return direction_of(away) * barrier.reach - away;
    if (is_wall(barrier)) return across(direction_of(barrier.b - barrier.a)) * barrier.reach;
    const Vec2 low = barrier.a - point - barrier.reach;
    const Vec2 high = barrier.b - point + barrier.reach;
    const float x = high.x <= -low.x ? high.x : low.x;
    const float z = high.y <= -low.y ? high.y : low.y;
    return magnitude(x) <= magnitude(z) ? Vec2(x, 0) : Vec2(0, z);
}

Vec2 deepest_push(Vec2 point, FunctionRef<bool(BarrierTest)> any_of) {
    Vec2 most(0);
    any_of([&, skin = skin_at(point)](const Barrier& barrier) {
        if (!touches(barrier, point, skin)) return false;
        const Vec2 push = push_out_of(barrier, point);
        const float more = length_squared(push) - length_squared(most);
        if (more > 0 || (more == 0 && comes_before(push, most))) most = push;
        return false;
    });
    return most;
}

Vec2 overlap_along(const Barrier& barrier, Vec2 through, int axis, float skin) {
    const float reach = barrier.reach - skin;
    if (!is_wall(barrier)) return span_near({barrier.a, barrier.b}, reach, through, axis) + through[axis];
    const Vec2 line = direction_of(barrier.b - barrier.a);
    const Vec2 offset = through - barrier.a;
    const auto aside = [&](float low, float high) {
        return span_where(turn(line, offset), across(line)[axis], low, high);
    };
    const Vec2 abreast = span_where(dot(offset, line), line[axis], 0, length_of(barrier.b - barrier.a));
    Vec2 span = joined_spans(no_span(), shared_span(abreast, aside(-reach, reach)));
    for (const Vec2 end : {barrier.a, barrier.b})
        span = joined_spans(span, span_near({end, end}, reach, through, axis));
    return shared_span(span, aside(-skin, reach)) + through[axis];
}

bool is_inside(std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    Vec2 a = outline.back();
    for (const Vec2 b : outline) {
        if ((a.y > point.y) != (b.y > point.y) && (turn(b - a, point - a) > 0) == (b.y > a.y))
            inside = !inside;
        a = b;
    }
    return inside;
}

}  // namespace throng
