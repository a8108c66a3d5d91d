// A check on a build and its host: a world that was saved and loaded must step as the original does.
#pragma once

#include <optional>

#include "record/diff.hpp"
#include "tick/simulation.hpp"

namespace throng {

// Make one just before a tick, and check it just after.
class SyncTest {
public:
    // Saves the world, loads it into one with no caches, threads or SIMD, and steps that.
    explicit SyncTest(const World& world);

    // Nothing if they agree. A is the world, and B the one that was loaded.
    [[nodiscard]] std::optional<Diff> check(const World& world) const;

private:
    Simulation twin_;
};

}  // namespace throng
