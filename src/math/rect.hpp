// Rectangles on the ground, with sides along x and z.
#pragma once

#include "math/vec.hpp"

namespace throng {

struct Rect {
    Vec2 min{0};
    Vec2 max{0};

    bool operator==(const Rect&) const = default;
};

// Joining anything to this gives that thing.
inline Rect no_rect() { return {Vec2(1e30F), Vec2(-1e30F)}; }
inline Rect flat(const Box& box) { return {flat(box.min), flat(box.max)}; }
inline Rect grown(const Rect& rect, float by) { return {rect.min - by, rect.max + by}; }
inline bool is_empty(const Rect& rect) { return rect.min.x > rect.max.x || rect.min.y > rect.max.y; }

inline Rect joined(const Rect& a, const Rect& b) {
    return {{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
            {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}
inline Rect shared_part(const Rect& a, const Rect& b) {
    return {{greater(a.min.x, b.min.x), greater(a.min.y, b.min.y)},
            {lesser(a.max.x, b.max.x), lesser(a.max.y, b.max.y)}};
}
inline Rect spanning(Vec2 a, Vec2 b) { return joined({a, a}, {b, b}); }

// Edges count.
inline bool overlap(const Rect& a, const Rect& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
inline bool contains(const Rect& rect, Vec2 point) { return overlap(rect, {point, point}); }

inline Vec2 kept_within(const Rect& rect, Vec2 point) {
    return {clamped(point.x, rect.min.x, rect.max.x), clamped(point.y, rect.min.y, rect.max.y)};
}
inline float distance_squared(const Rect& rect, Vec2 point) {
    return length_squared(point - kept_within(rect, point));
}
inline float distance_squared(const Rect& a, const Rect& b) {
    const Rect between = shared_part(a, b);
    return squared(greater(between.min.x - between.max.x, 0.0F)) +
           squared(greater(between.min.y - between.max.y, 0.0F));
}
// To the rectangle's farthest corner.
inline float farthest_squared(const Rect& rect, Vec2 point) {
    return squared(greater(point.x - rect.min.x, rect.max.x - point.x)) +
           squared(greater(point.y - rect.min.y, rect.max.y - point.y));
}

// Corners 0 to 3. Bit 0 picks the high x, and bit 1 the high z.
inline Vec2 corner_of(const Rect& rect, unsigned corner) {
    return {(corner & 1U) != 0 ? rect.max.x : rect.min.x, (corner & 2U) != 0 ? rect.max.y : rect.min.y};
}

// Above 0 where `b` lies on the side of `a` that across(a) points to.
inline float turn(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

// By x, then z.
inline bool comes_before(Vec2 a, Vec2 b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

// Rounded down. `value` is within ±2e9.
constexpr int32_t floored(float value) {
    const auto whole = static_cast<int32_t>(value);
    return static_cast<float>(whole) > value ? whole - 1 : whole;
}

}  // namespace throng
