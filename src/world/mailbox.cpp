#include "world/mailbox.hpp"

#include <functional>
#include <string>

#include "base/error.hpp"

namespace throng {

void Mailbox::submit(std::span<const Command> commands, const Heap& heap, Tick now) {
    size_t bytes = 0;
    for (const Command& command : commands) {
        if (command.tick != 0 && command.tick <= now) {
            throw Error(Fault::bad_argument, "tick " + std::to_string(command.tick) +
                                                 " is past: the next is " + std::to_string(now + 1));
        }
        for_each_list(command, [&](const auto& list) { bytes += Heap::cost(heap.view(list).size_bytes()); });
    }
    make_room(turns_, size() + commands.size());
    make_room(commands_, size() + commands.size());
    make_room(unused_, size() + commands.size());
    heap_.make_room(bytes);

    for (Command command : commands) {
        if (command.tick == 0) command.tick = now + 1;
        for_each_list(command, [&](auto& list) {
            const auto items = heap.view(list);
            list = {};
            heap_.assign(list, items);
        });
        if (unused_.empty()) {
            unused_.push_back(static_cast<uint32_t>(commands_.size()));
            commands_.emplace_back();
        }
        commands_[unused_.back()] = command;
        turns_.push_back({command.tick, command.issuer, given_++, unused_.back()});
        unused_.pop_back();
    }
    // Any that were set aside go back too, since a new one may come before them.
    while (later_ < size()) std::push_heap(turns_.data(), turns_.data() + ++later_, std::greater());
}

size_t Mailbox::cancel(uint32_t issuer, Tick from) {
    const auto stays = [&](const Turn& turn) { return turn.issuer != issuer || turn.tick < from; };
    const auto cancelled = std::partition(turns_.begin(), turns_.end(), stays);
    std::make_heap(turns_.begin(), cancelled, std::greater());
    later_ = static_cast<size_t>(cancelled - turns_.begin());
    const size_t count = size() - later_;
    discard_due();
    return count;
}

void Mailbox::discard_due() {
    for (const Turn& turn : std::span(turns_).subspan(later_)) release(turn);
    turns_.resize(later_);
    if (later_ != 0) return;
    // So that copying an empty mailbox costs nothing, however full it once was.
    commands_.clear();
    unused_.clear();
    heap_.reset();
}

void Mailbox::make_room_for(const Mailbox& other) {
    make_room(turns_, other.turns_.size());
    make_room(commands_, other.commands_.size());
    make_room(unused_, other.commands_.size());
    heap_.make_room_for(other.heap_);
}

void Mailbox::set_aside_first() { std::pop_heap(turns_.data(), turns_.data() + later_--, std::greater()); }

void Mailbox::release(const Turn& turn) {
    for_each_list(commands_[turn.command], [&](auto& list) { heap_.clear(list); });
    unused_.push_back(turn.command);
}

}  // namespace throng
