// Random numbers as a pure function of seed, unit, purpose and tick, so that a new unit or a new
// feature shifts nobody else's.
#pragma once

#include <cstdint>

#include "math/vec.hpp"

namespace throng {

// The numbers are permanent: they are part of every result.
enum class Purpose : uint8_t {
    spread = 1,
    first_heading = 2,
    personality = 3,
    scale = 4,
    treat = 5,
    flee = 6,
    whine = 7,
    pace = 8,
    gift = 9,
    wander = 10,
    free_spot = 11,
    wave = 12,
    stroll = 13,
};

// The SplitMix64 finaliser: every bit of the input stirs every bit of the output.
constexpr uint64_t mixed(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

// Put each random draw in its own statement, since compilers order arguments differently.
class Dice {
public:
    Dice(uint64_t seed, uint32_t unit, Purpose purpose, int64_t tick = 0)
        : state_(mixed(mixed(mixed(seed + stride) + (uint64_t{unit} << 8U) + static_cast<uint8_t>(purpose)) +
                       static_cast<uint64_t>(tick))) {}

    uint64_t bits() { return mixed(state_ += stride); }
    // From 0 up to, but not reaching, 1.
    float fraction() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }
    float between(float low, float high) { return low + (high - low) * fraction(); }
    bool chance(float probability) { return fraction() < probability; }
    uint32_t below(uint32_t count) { return static_cast<uint32_t>(((bits() >> 32U) * count) >> 32U); }

    Vec2 in_disc() {
        for (;;) {
            const float x = between(-1, 1);
            const float z = between(-1, 1);
            if (is_well_inside(x * x + z * z)) return {x, z};
        }
    }
    Vec3 in_ball() {
        for (;;) {
            const float x = between(-1, 1);
            const float y = between(-1, 1);
            const float z = between(-1, 1);
            if (is_well_inside(x * x + y * y + z * z)) return {x, y, z};
        }
    }

private:
    static constexpr uint64_t stride = 0x9e3779b97f4a7c15U;

    // Clear of the centre, so that the point always has a direction.
    static bool is_well_inside(float size_squared) { return size_squared < 1 && size_squared > 1e-6F; }

    uint64_t state_;
};

}  // namespace throng
