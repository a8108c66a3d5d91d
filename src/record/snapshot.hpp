// Saved worlds: portable, and whole in themselves.
#pragma once

#include <memory>

#include "record/sections.hpp"
#include "world/world.hpp"

namespace throng {

// A world's state and pending commands, encoded.
struct Snapshot {
    ByteView state;
    ByteView pending;
};

// The sections that both kinds of file start with.
struct Opening {
    std::shared_ptr<const Rules> rules;
    Snapshot snapshot;
};

// A header, the rules and the world's state.
SectionWriter write_opening(const World& world, FileKind kind, const Memory& memory);
// The rules are `likely` itself if the file's are the same, which saves parsing them.
Opening read_opening(SectionReader& file, const std::shared_ptr<const Rules>& likely = {});

// Threads may save one world at once, so it leaves the host's allocator alone.
Bytes save_world(const World& world);
// Checks the whole file's frame. What is returned points into `file`.
Opening read_saved_world(ByteView file, const std::shared_ptr<const Rules>& likely = {});

// Fills a new, empty world that has the snapshot's rules. After a failure it is fit only to be destroyed.
void load_snapshot(const Snapshot& snapshot, World& world);

}  // namespace throng
