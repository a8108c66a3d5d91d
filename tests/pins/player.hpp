// Plays one pin of a script, a line at a time. README.md describes the lines.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "digests.hpp"

namespace pins {

class Player {
public:
    Player(std::filesystem::path folder, const throng_world_def& def);

    // Carries out a line. Returns it, or for a `check` the line that this library would have written.
    std::string play(const std::string& line);

private:
    void start(const std::string& scenario, const std::string& overrides);
    std::string check(int64_t tick);
    void step_to(int64_t tick);
    void reload();
    void clone();

    std::filesystem::path folder_;  // of the script
    throng_world_def def_;
    std::unique_ptr<throng_world, void (*)(throng_world*)> world_{nullptr, throng_world_destroy};
    EventDigests events_;
};

// Says in words how a `check` line differs from the one on record.
std::string describe_difference(const std::string& expected, const std::string& found);

}  // namespace pins
