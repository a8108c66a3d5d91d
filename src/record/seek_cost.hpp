// When a recording takes a keyframe early, so that a seek in a large world is not slow. It goes by the state
// and never by a clock, so that a recording has the same bytes on every machine.
#pragma once

#include "world/world.hpp"

namespace throng {

// The ticks since the last keyframe, which a seek may have to play.
class SeekCost {
public:
    // For the tick that the world has just done.
    void add_tick(const World& world);
    [[nodiscard]] bool calls_for_keyframe(const World& world) const;

private:
    uint64_t ticks_ = 0;
    uint64_t nanoseconds_ = 0;  // an estimate, for one core of a desktop processor
};

}  // namespace throng
