// Points and lines against one barrier. In each, `skin` is how far a body may sink in and still be clear.
#pragma once

#include <span>

#include "level/floor.hpp"

namespace throng {

inline Rect core_of(const Barrier& barrier) { return spanning(barrier.a, barrier.b); }

inline Vec2 nearest_on_line(Vec2 a, Vec2 b, Vec2 point) {
    const Vec2 line = b - a;
    const float along = dot(point - a, line);
    if (along <= 0) return a;
    return along >= length_squared(line) ? b : a + line * (along / length_squared(line));
}

inline Vec2 nearest_on(const Barrier& barrier, Vec2 point) {
    return barrier.form == Barrier::Form::rect ? kept_within({barrier.a, barrier.b}, point)
                                               : nearest_on_line(barrier.a, barrier.b, point);
}

// Whether a body there overlaps it.
bool touches(const Barrier& barrier, Vec2 point, float skin);

// Whether it stops a body that goes from one place to the other, in the direction `way`. One that overlaps it
// already is stopped only if it would go deeper.
bool blocks(const Barrier& barrier, Vec2 from, Vec2 to, Vec2 way, float skin);

struct Touch {
    float distance = 1e30F;  // that the body goes before it
    Vec2 normal{0};          // away from the barrier
    float depth = 0;         // by which the body overlaps it already

    void keep_earlier(const Touch& other) {
        if (other.distance != distance ? other.distance < distance
            : other.normal != normal   ? comes_before(other.normal, normal)
                                       : other.depth > depth) {
            *this = other;
        }
    }
};

// Where a body meets a barrier that blocks it.
Touch touch_with(const Barrier& barrier, Vec2 from, Vec2 way);

// The least move that takes a body which overlaps it clear.
Vec2 push_out_of(const Barrier& barrier, Vec2 point);

// The same for the one that it overlaps most, of those that any_of(test) offers, or zero.
Vec2 deepest_push(Vec2 point, FunctionRef<bool(BarrierTest)> any_of);

// The part of a line along x (axis 0) or z (axis 1) on which a body overlaps it, from x to y. With none, x is
// more than y.
Vec2 overlap_along(const Barrier& barrier, Vec2 through, int axis, float skin);

// Whether a point lies within a simple outline.
bool is_inside(std::span<const Vec2> outline, Vec2 point);

}  // namespace throng
