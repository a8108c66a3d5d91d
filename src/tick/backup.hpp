// A tick that runs out of memory must leave the world as it was. Most make room for their worst case before
// they change anything. That of some commands, and of any action, can be far more than they will take, so
// their tick keeps a copy of the world to go back to, and lets them take memory as they go.
#pragma once

#include <optional>

#include "world/world.hpp"

namespace throng {

struct Simulation;

class Backup {
public:
    // Before the tick changes anything.
    void take(Simulation& sim);
    // For a tick that does without: it gives the memory back.
    void drop() { copy_.reset(); }
    // For a tick that is whole.
    void let_go() { is_current_ = false; }
    // For one that has failed. It does nothing unless that tick took the backup.
    void go_back(Simulation& sim);
    [[nodiscard]] bool can_go_back() const { return is_current_; }

private:
    std::optional<World> copy_;
    EventQueue::Mark events_;
    bool is_current_ = false;
};

}  // namespace throng
