// Applying the commands of a tick: the scenario's, and then the host's.
#pragma once

#include "tick/mailbox.hpp"
#include "world/caches.hpp"

namespace throng {

struct DueCommands {
    std::span<const Command> scenario;
    std::span<const Command> host;

    [[nodiscard]] bool empty() const { return scenario.empty() && host.empty(); }

    // Calls visit(command, heap) in the order in which they apply.
    template <class Visit>
    void for_each(const World& world, Visit visit) const {
        for (const Command& command : scenario) visit(command, world.rules->heap);
        for (const Command& command : host) visit(command, world.pending_heap);
    }
};

// Those of the next step.
inline DueCommands commands_due(const World& world) {
    const std::span<const Command> later =
        std::span(world.rules->commands).subspan(world.caches.next_command);
    size_t count = 0;
    while (count < later.size() && later[count].tick <= world.tick + 1) ++count;
    return {later.first(count), world.pending.empty() ? std::span<const Command>() : due_next(world)};
}

void apply_commands(World& world, const DueCommands& due);

}  // namespace throng
