// State as bytes: what a file holds, and what the hash is taken of. docs/file-format.md has the layout.
#pragma once

#include "record/bytes.hpp"
#include "world/world.hpp"

namespace throng {

// Pending commands are not part of it. Allocates nothing of its own.
void encode_state(const World& world, Sink& sink);

// One record after another, with no count.
void encode_commands(std::span<const Command> commands, const Heap& heap, Sink& sink);

}  // namespace throng
