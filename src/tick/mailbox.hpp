// The host's commands, from when they are given until they are due.
#pragma once

#include <span>

#include "world/world.hpp"

namespace throng {

// Keeps copies of well-formed commands whose lists lie in `heap`: all of them, or on an error none.
// A tick of 0 means the next; a past one is an Error.
void submit(World& world, std::span<const Command> commands, const Heap& heap);

// Drops an issuer's pending commands for `from` and later ticks, and says how many there were.
size_t cancel(World& world, uint32_t issuer, Tick from);

// The pending commands that the next step will apply. Their lists lie in World::pending_heap.
std::span<const Command> due_next(const World& world);

// Drops the pending commands of the tick under way.
void discard_applied(World& world);

}  // namespace throng
