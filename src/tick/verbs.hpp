// What each command does to one unit, and the most that it can need for that.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// `other` is nobody if the command names none, or if that unit is gone. A refusal changes nothing.
Refusal apply_to_unit(const Command& command, const Heap& heap, Unit unit, Unit other, Hits& hits);

// Adds up the needs of a tick's commands, one after another.
class VerbNeeds {
public:
    VerbNeeds(const World& world, Needs& needs) : world_(world), needs_(needs) {}

    // For a command's work on one unit that is there now, or with nobody, on `count` that may have joined.
    void add(const Command& command, UnitView unit, size_t count);
    // Call after each command, since what it gives its units makes their lists longer for the next.
    void note_longer_lists(const Command& command) {
        earlier_effects_ += command.verb == Verb::add_effect ? 1 : 0;
        earlier_stats_ += command.stats.size;
        earlier_orders_ += command.queue ? 1 : 0;
    }

private:
    const World& world_;
    Needs& needs_;
    uint64_t earlier_effects_ = 0;
    uint64_t earlier_stats_ = 0;
    uint64_t earlier_orders_ = 0;
};

}  // namespace throng
