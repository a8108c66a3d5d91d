// The commands of one tick: the scenario's, and then the host's.
#pragma once

#include "world/world.hpp"

namespace throng {

// Those of the next step.
class DueCommands {
public:
    explicit DueCommands(World& world) : world_(world) {
        const std::span<const Command> later =
            std::span(world.rules->commands).subspan(world.derived.schedule.next_command);
        size_t count = 0;
        while (count < later.size() && later[count].tick <= world.tick + 1) ++count;
        scenario_ = later.first(count);
        world.pending.gather_due(world.tick + 1);
    }

    [[nodiscard]] bool empty() const { return scenario_.empty() && !world_.pending.has_due(); }

    // Calls visit(command, heap) in the order in which they apply.
    void for_each(const auto& visit) const {
        for (const Command& command : scenario_) visit(command, world_.scenario->heap);
        world_.pending.for_each_due([&](const Command& command) { visit(command, world_.pending.heap()); });
    }

    // The host's stay in its mailbox until the tick is whole, since it may yet be taken back.
    void mark_as_applied() const { world_.derived.schedule.next_command += scenario_.size(); }

private:
    World& world_;
    std::span<const Command> scenario_;
};

inline bool builds(Verb verb) { return verb == Verb::add_obstacle || verb == Verb::remove_obstacle; }
inline bool changes_level(Verb verb) { return verb >= Verb::add_obstacle && verb <= Verb::remove_link; }

}  // namespace throng
