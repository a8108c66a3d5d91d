// The handles of recorders, replays and diffs, and how a world's own calls reach them.
#pragma once

#include "arguments.hpp"
#include "handles.hpp"
#include "record/player.hpp"
#include "record/recorder.hpp"

struct throng_recorder {
    throng_recorder(throng_world& recorded, const throng::RecorderOptions& options)
        : recorder(recorded.world, options), memory(recorded.world.host.memory), world(&recorded) {}

    throng::Recorder recorder;
    throng::Memory memory;
    throng_world* world;  // null once it is finished or destroyed
};

struct throng_replay {
    throng_replay(throng::ByteView bytes, const throng::Host& host)
        : recording(bytes, host.memory), shown(recording.rules(), host), player(recording, shown.world) {
        shown.belongs_to_replay = true;
    }

    throng::Recording recording;
    throng_world shown;
    throng::Player player;
};

struct throng_diff {
    throng::Diff diff;
};

namespace throng::capi {

// One tick, with the recorder and the sync test if the world has them. It is counted once it is
// whole, which it is even when the sync test then fails.
void step_once(throng_world& handle, int64_t& completed);
// Makes the world as `source` is, if its recorder allows.
void restore(throng_world& handle, const World& source);
// Parts a world from its recorder, if it has one.
void part_from_recorder(throng_world& handle) noexcept;

// As host_of(), for a world whose seed is already part of its state.
Host host_without_seed(const throng_world_def* def, size_t size);

inline ByteView bytes_in(const void* bytes, size_t length) {
    return list_in(static_cast<const uint8_t*>(bytes), length, "bytes");
}

}  // namespace throng::capi
