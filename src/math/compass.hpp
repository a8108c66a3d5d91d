// Sixteen fixed directions, for a patrol's corners and for ways out.
#pragma once

#include <array>

#include "math/vec.hpp"

namespace throng {

inline constexpr uint8_t compass_points = 16;

// A unit vector, at `point` sixteenths of a turn.
inline Vec2 compass_direction(uint8_t point) {
    constexpr std::array<float, 5> cosines{1, 0.92387953F, 0.70710678F, 0.38268343F, 0};
    Vec2 direction{cosines[point % 4], cosines[4 - point % 4]};
    for (int quarter = 0; quarter < point % compass_points / 4; ++quarter) direction = across(direction);
    return direction;
}

// The point nearest to `direction` whose own direction `accepts` allows; `compass_points` if there is none.
template <class Accepts>
uint8_t compass_point_towards(Vec2 direction, const Accepts& accepts) {
    uint8_t best = compass_points;
    for (uint8_t point = 0; point < compass_points; ++point) {
        const Vec2 way = compass_direction(point);
        const bool nearer =
            best == compass_points || dot(way, direction) > dot(compass_direction(best), direction);
        if (nearer && accepts(way)) best = point;
    }
    return best;
}

}  // namespace throng
