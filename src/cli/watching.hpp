// `--watch`.
#pragma once

#include "api.hpp"

namespace throng::cli {

// A line that counts its findings.
std::string verdict_of(const throng_watcher* watcher);

class Watching {
public:
    // With `drops_events`, nobody else polls the world's events.
    Watching(throng_world* world, bool drops_events);

    // After each tick.
    void observe();

    [[nodiscard]] uint64_t finding_count() const;
    // A line for each finding, and one that counts them.
    [[nodiscard]] std::string report() const;
    // The world's state as one line of JSON, with the findings in it.
    [[nodiscard]] std::string state_with_findings() const;

private:
    throng_world* world_;
    Owned<throng_watcher> watcher_;
    std::vector<throng_event> dropped_;
};

}  // namespace throng::cli
