// Playing a scenario on every fast path beside its brute-force twin.
#pragma once

#include <cstdint>
#include <string>

namespace test {

struct Comparison {
    std::string difference;  // the first; empty if there was none

    // How many of the answers compared were other than "nothing".
    int64_t pushes = 0;
    int64_t forces = 0;
    int64_t targets = 0;
    int64_t crowds = 0;
    int64_t votes = 0;
};

// Before each tick, every SIMD path must give the twins' pushes, F, neighbours, targets, crowds and leaders.
// After it they must have one hash, as must a world that was never asked, and one that drops its caches every
// tick.
Comparison compare_with_twins(const std::string& scenario, int ticks);

}  // namespace test
