// Which of a few bodies overlap, or are about to. Only the pairs that were close a moment ago are tried, and
// those are listed again as soon as anyone has gone far enough to meet someone else.
#pragma once

#include <span>

#include "base/memory.hpp"
#include "neighbours/kernels.hpp"

namespace throng {

// Two bodies come no nearer by this much between one listing and the next.
inline constexpr float close_margin = 3.1F;

class ClosePairs {
public:
    ClosePairs(const Memory& memory, const Kernels& kernels)
        : kernels_(kernels), x_(memory), z_(memory), close_(memory), overlapping_(memory) {}

    void make_room(size_t bodies);
    // Call when the columns hold other bodies, or other radii.
    void forget() { x_.clear(); }
    // Lists the close pairs again if anyone has gone far enough since they were listed, and says whether. The
    // list has every pair whose edges are within `gap`, which is the same each time.
    bool catch_up(const BodyColumns& bodies, uint32_t count, float gap);
    // On x and z, once it has caught up. Each pair comes once.
    std::span<const Pairs> overlapping(const BodyColumns& bodies);
    // As Traffic::mark_meetings().
    void mark_meetings(const TrafficColumns& bodies, uint8_t mark, uint8_t* marks) {
        kernels_.mark_meetings(bodies, close_.data(), entries_, overlapping_.data(), mark, marks);
    }

private:
    const Kernels& kernels_;
    Array<float> x_, z_;  // where they stood when the list was made
    Array<Pairs> close_, overlapping_;
    uint32_t entries_ = 0;  // of close_
};

}  // namespace throng
