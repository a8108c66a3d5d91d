// What a body does of its own accord about the friends next to it.
#pragma once

#include <span>

#include "crowds/crowd.hpp"

namespace throng {

// How one mover lies to another.
struct Bearing {
    Vec2 towards{0};  // a unit vector
    float gap = 0;    // negative where they overlap
};

struct Jostler {
    const Mover* body = nullptr;
    Bearing bearing;
};

// A walker's velocity: its course, slowed for those ahead.
Vec2 braked_velocity(const Crowded& self, std::span<const Jostler> jostlers, bool is_by_wall, bool is_afloat);

// An idle body's: out of the way of walkers, and on ahead of its own group.
Vec2 yielding_velocity(const Crowded& self, std::span<const Jostler> jostlers);

}  // namespace throng
