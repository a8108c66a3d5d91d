// `--watch`.
#pragma once

#include "api.hpp"

namespace throng::cli {

// A line that counts its findings.
std::string verdict_of(const throng_watcher* watcher);

class Watching {
public:
    explicit Watching(throng_world* world);

    // After each tick, before its events are polled.
    void observe();

    [[nodiscard]] uint64_t finding_count() const;
    // A line for each finding, and one that counts them.
    [[nodiscard]] std::string report() const;
    // The world's state as one line of JSON, with the findings in it.
    [[nodiscard]] std::string state_with_findings() const;

private:
    throng_world* world_;
    Owned<throng_watcher> watcher_;
};

}  // namespace throng::cli
