// Looks at a world after each tick, for what a player would call a bug. It only reads the world, and takes
// its memory from the C++ runtime.
#pragma once

#include "watch/judges.hpp"

namespace throng::watch {

inline constexpr size_t most_findings = 1000;  // that are kept

class Watcher {
public:
    // `paths` is the world's own. A world that has gone back in time is met as if it were new. Throws if it
    // has gone on by more than one tick, and then changes nothing.
    void observe(const Simulation& sim, HostPaths& paths);

    [[nodiscard]] std::span<const Finding> findings() const { return findings_; }
    [[nodiscard]] uint64_t finding_count() const { return finding_count_; }
    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] int32_t tick_rate() const { return tick_rate_; }

private:
    struct Sight {
        std::vector<Track> tracks;  // in id order
        std::vector<Clinch> clinches;
        std::vector<Projectile> shots;
    };

    Sight last_;
    Sight next_;
    Tick tick_ = 0;
    int32_t tick_rate_ = 0;  // 0 until it has seen a world
    std::vector<Finding> findings_;
    uint64_t finding_count_ = 0;
};

// A line for each finding that is kept: when, where, who and what.
std::string text_of(const Watcher& watcher);

}  // namespace throng::watch
