// Which of a few bodies overlap. Only the pairs that were close a moment ago are tried, and those are
// listed again as soon as anyone has gone far enough to meet someone else.
#pragma once

#include <span>

#include "base/memory.hpp"
#include "neighbours/kernels.hpp"

namespace throng {

class ClosePairs {
public:
    ClosePairs(const Memory& memory, const Kernels& kernels)
        : kernels_(kernels), x_(memory), z_(memory), close_(memory), overlapping_(memory) {}

    void make_room(size_t bodies);
    // Call when the columns hold other bodies, or other radii.
    void forget() { x_.clear(); }
    // On x and z. Each pair comes once.
    std::span<const Pairs> overlapping(const BodyColumns& bodies, uint32_t count);

private:
    const Kernels& kernels_;
    Array<float> x_, z_;  // where they stood when the list was made
    Array<Pairs> close_, overlapping_;
    uint32_t entries_ = 0;  // of close_
};

}  // namespace throng
