// A ground unit as its neighbours feel it, and the push between two of them.
#pragma once

#include <array>

#include "math/vec.hpp"
#include "neighbours/kernels.hpp"

namespace throng {

// How a body takes a push. Sitters make way only for each other.
enum class Footing : uint8_t { free, sitting, fixed };

// A team's badge is some of the bits from this one up. In a duel the two teams have the first two.
inline constexpr uint32_t first_badge_bit = 11;

struct Body {
    Vec3 position{0};
    float radius = 0;
    uint32_t id = 0;
    uint32_t slot = 0;
    uint32_t marks = 0;    // its own, and its team's badge if it can be targeted
    uint32_t enemies = 0;  // each of its enemies has one of these bits in its badge
    Footing footing = Footing::free;
    bool measured_to_edge = false;

    bool operator==(const Body&) const = default;
};

// Its squared radius, in quanta.
inline int32_t area_of(const Body& body) { return quantise(lesser(squared(body.radius), 5e5F)); }

// The part of an overlap that a body gives up in one tick. A pair closes half of it: closing it all
// would make a packed crowd ring.
constexpr float share_of_overlap(Footing own, bool alike) {
    if (own == Footing::fixed) return 0;
    if (alike) return 0.25F;
    return own == Footing::free ? 0.5F : 0;
}

// Odd numbers within ±1023. Swapping the ids negates them.
constexpr std::array<int32_t, 3> parting_direction(uint32_t own, uint32_t other) {
    uint32_t mixed = lesser(own, other) * parting_mix[0] + greater(own, other) * parting_mix[1];
    mixed = (mixed ^ (mixed >> 15U)) * parting_mix[2];
    mixed ^= mixed >> 13U;
    if (own > other) mixed = ~mixed;
    const auto along = [&](uint32_t axis) {
        return static_cast<int32_t>((mixed >> (10 * axis)) & 1023U) * 2 - 1023;
    };
    return {along(0), along(1), along(2)};
}

struct PushQuanta {
    int64_t x = 0;
    int64_t z = 0;
};

// How one body lies against another that it overlaps.
struct Overlap {
    Vec2 away;
    float length;  // of `away`
    float depth;

    THRONG_INLINE Overlap(Vec2 offset, float reach, uint32_t own, uint32_t other) : away(offset) {
        const bool stacked = length_squared(offset) < same_point_squared;
        if (stacked) {
            const std::array<int32_t, 3> parting = parting_direction(own, other);
            away = {static_cast<float>(parting[0]), static_cast<float>(parting[2])};
        }
        length = length_of(away);
        depth = stacked ? reach : reach - length;
    }

    [[nodiscard]] PushQuanta push_term(float share) const {
        const float scale = depth * share / length;
        return {quantise(away.x * scale), quantise(away.y * scale)};
    }
};

}  // namespace throng
