// A world's states and events as JSON Lines.
#pragma once

#include <vector>

#include "api.hpp"
#include "files.hpp"

namespace throng::cli {

// To standard output.
void print_state(const throng_world* world);

// For an EventLog a world must keep every event; without one it need keep none.
void keep_events(throng_world_def& def, bool wanted);

class EventLog {
public:
    EventLog(const std::string& path, throng_world* world);

    // Writes every event that is waiting.
    void drain();
    void close() { file_.close(); }

private:
    OutputFile file_;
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
