// The straight limits that walls and unyielding bodies put on one step.
#pragma once

#include <array>

#include "math/vec.hpp"

namespace throng {

// A step goes no more than `room` in the direction `towards`.
struct Limit {
    Vec2 towards{0};  // a unit vector
    float room = 0;   // 0 or more, so standing still is always allowed
};

// The tightest few limits. The order in which they are added does not matter.
class Fence {
public:
    // No step is longer than `longest`.
    void reset(float longest) {
        count_ = 0;
        longest_ = longest;
    }

    void add(const Limit& limit);

    [[nodiscard]] bool is_open() const { return count_ == 0; }

    // The nearest step to this one that keeps within every limit.
    [[nodiscard]] THRONG_INLINE Vec2 confined(Vec2 step) const {
        return limited(count_ == 0 ? step : nearest_within(step), longest_);
    }

    // The part of a step, from 0 to 1, that goes no more than `slack` past any limit.
    [[nodiscard]] float share_allowed(Vec2 step, float slack) const;

private:
    [[nodiscard]] Vec2 nearest_within(Vec2 step) const;

    std::array<Limit, 6> limits_{};  // by rising room
    uint32_t count_ = 0;
    float longest_ = 0;  // also no more than the room of any limit that had no place
};

}  // namespace throng
