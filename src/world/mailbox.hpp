// The host's commands, from when they are given until they have been applied.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "rules/command.hpp"

namespace throng {

// Commands apply by tick, then by issuer, then in the order in which they were given. Whatever order they
// come in, one costs the logarithm of how many are waiting.
class Mailbox {
public:
    explicit Mailbox(const Memory& memory)
        : turns_(memory), commands_(memory), unused_(memory), heap_(memory) {}

    // Keeps copies of well-formed commands whose lists lie in `heap`: all of them, or on an error none. A
    // tick of 0 means the one after `now`; one that is not after `now` is an Error.
    void submit(std::span<const Command> commands, const Heap& heap, Tick now);
    // Drops an issuer's commands for `from` and later ticks, and says how many there were.
    size_t cancel(uint32_t issuer, Tick from);

    // Sets aside the commands for `tick` as due. They are still held until discard_due().
    void gather_due(Tick tick) {
        while (later_ != 0 && turns_.front().tick <= tick) set_aside_first();
    }
    [[nodiscard]] bool has_due() const { return later_ != turns_.size(); }
    // Calls visit(command) on those, in the order in which they apply.
    void for_each_due(const auto& visit) const {
        for (size_t turn = turns_.size(); turn > later_; --turn) visit(commands_[turns_[turn - 1].command]);
    }
    void discard_due();

    // The same for every command. Threads may call it at once, so it leaves the host's allocator alone.
    void for_each(const auto& visit) const {
        std::vector<Turn> sorted(turns_.begin(), turns_.end());
        std::sort(sorted.begin(), sorted.end());
        for (const Turn& turn : sorted) visit(commands_[turn.command]);
    }

    [[nodiscard]] size_t size() const { return turns_.size(); }
    // Where the commands' lists lie.
    [[nodiscard]] const Heap& heap() const { return heap_; }

    // After this, `other` can be assigned without allocating.
    void make_room_for(const Mailbox& other);

private:
    struct Turn {
        Tick tick = 0;
        uint32_t issuer = 0;
        uint64_t number = 0;   // counts the commands as they are given
        uint32_t command = 0;  // in commands_

        auto operator<=>(const Turn&) const = default;
    };

    void set_aside_first();
    void release(const Turn& turn);

    // The first `later_` are a binary heap with the earliest on top. The rest are due, the earliest last.
    Array<Turn> turns_;
    size_t later_ = 0;
    uint64_t given_ = 0;
    Array<Command> commands_;
    Array<uint32_t> unused_;  // places in commands_
    Heap heap_;
};

}  // namespace throng
