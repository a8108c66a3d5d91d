// A world's states and events as JSON Lines.
#pragma once

#include <optional>
#include <vector>

#include "api.hpp"
#include "files.hpp"
#include "summary.hpp"

namespace throng::cli {

// To standard output.
void print_state(const throng_world* world);

// For an EventLog with a file a world must keep every event; otherwise it need keep none.
void keep_events(throng_world_def& def, bool wanted);

class EventLog {
public:
    // With an empty path, it only counts refusals.
    EventLog(const std::string& path, throng_world* world);

    // Takes every event that is waiting.
    void drain();
    void close() {
        if (file_) file_->close();
    }

    [[nodiscard]] const Refusals& refusals() const { return refusals_; }

private:
    std::optional<OutputFile> file_;
    Refusals refusals_;
    throng_world* world_;
    Owned<throng_rules> rules_;
    std::vector<throng_event> events_;
    TextBuffer text_;
};

class Trace {
public:
    Trace(const std::string& path, const throng_world* world);

    // Writes the state as it is now.
    void add();
    void close() { file_.close(); }

private:
    OutputFile file_;
    const throng_world* world_;
    TextBuffer text_;
};

}  // namespace throng::cli
