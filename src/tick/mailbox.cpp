#include "tick/mailbox.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "base/error.hpp"

namespace throng {
namespace {

template <class Predicate>
size_t discard_if(World& world, Predicate unwanted) {
    size_t kept = 0;
    for (Command& command : world.pending) {
        if (unwanted(command)) {
            for_each_list(command, [&](auto& list) { world.pending_heap.clear(list); });
        } else {
            world.pending[kept++] = command;
        }
    }
    const size_t discarded = world.pending.size() - kept;
    world.pending.resize(kept);
    return discarded;
}

bool goes_before(const Command& a, const Command& b) {
    return std::tie(a.tick, a.issuer) < std::tie(b.tick, b.issuer);
}

}  // namespace

void submit(World& world, std::span<const Command> commands, const Heap& heap) {
    size_t bytes = 0;
    for (const Command& command : commands) {
        if (command.tick != 0 && command.tick <= world.tick) {
            throw Error(Fault::bad_argument, "tick " + std::to_string(command.tick) +
                                                 " is past: the next is " + std::to_string(world.tick + 1));
        }
        for_each_list(command, [&](const auto& list) { bytes += Heap::cost(heap.view(list).size_bytes()); });
    }
    make_room(world.pending, world.pending.size() + commands.size());
    world.pending_heap.make_room(bytes);

    for (Command command : commands) {
        if (command.tick == 0) command.tick = world.tick + 1;
        for_each_list(command, [&](auto& list) {
            const auto items = heap.view(list);
            list = {};
            world.pending_heap.assign(list, items);
        });
        world.pending.insert(
            std::upper_bound(world.pending.begin(), world.pending.end(), command, goes_before), command);
    }
}

size_t cancel(World& world, uint32_t issuer, Tick from) {
    return discard_if(
        world, [&](const Command& command) { return command.issuer == issuer && command.tick >= from; });
}

std::span<const Command> due_next(const World& world) {
    size_t count = 0;
    while (count < world.pending.size() && world.pending[count].tick <= world.tick + 1) ++count;
    return {world.pending.data(), count};
}

void discard_applied(World& world) {
    discard_if(world, [&](const Command& command) { return command.tick <= world.tick; });
}

}  // namespace throng
