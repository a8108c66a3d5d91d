// Recording a world, playing it back, and saying what diverged. Part of throng.hpp.
#pragma once

#include "world.hpp"

namespace throng {
inline namespace api {

class Recorder : public detail::Handle<throng_recorder, throng_recorder_destroy> {
public:
    using Handle::Handle;

    explicit Recorder(World& world, const throng_recorder_def& def = {})
        : Handle(detail::value<throng_recorder*>(throng_recorder_create, world.get(), &def, sizeof def)) {}

    void confirm(int64_t tick) { detail::call(throng_recorder_confirm, get(), tick); }
    void flush() { detail::call(throng_recorder_flush, get()); }
    void finish() { detail::call(throng_recorder_finish, get()); }
    throng_recorder_info info() const {
        return detail::record<throng_recorder_info>(throng_recorder_get_info, get());
    }

    // Takes the next bytes of the file that fit. Call it until it gives none.
    std::span<std::byte> read(std::span<std::byte> room) {
        return room.first(detail::value<size_t>(throng_recorder_read, get(), room.data(), room.size()));
    }

    // Takes all the bytes that are ready.
    std::vector<std::byte> read() {
        std::vector<std::byte> bytes;
        std::byte room[4096];
        for (Bytes part = read(room); !part.empty(); part = read(room)) {
            bytes.insert(bytes.end(), part.begin(), part.end());
        }
        return bytes;
    }
};

class Replay {
public:
    Replay() = default;
    explicit Replay(Bytes bytes, const WorldDef& def = {})
        : handle_(detail::value<throng_replay*>(throng_replay_create, bytes.data(), bytes.size(), &def,
                                                sizeof def)),
          world_(detail::value<throng_world*>(throng_replay_get_world, get())) {}
    Replay(Replay&&) noexcept = default;
    Replay& operator=(Replay&& other) noexcept {
        world_ = std::move(other.world_);  // first, as the old world goes with the old replay
        handle_ = std::move(other.handle_);
        return *this;
    }

    throng_replay* get() noexcept { return handle_.get(); }
    const throng_replay* get() const noexcept { return handle_.get(); }
    void close() noexcept { *this = Replay(); }
    explicit operator bool() const noexcept { return get() != nullptr; }

    // The world that shows the replay's tick. To play on from it, clone it.
    const World& world() const noexcept { return world_; }
    Polled poll_events(std::span<Event> room) { return world_.poll_events(room); }

    Stepped step(int64_t ticks = 1) {
        Stepped stepped;
        stepped.finished = detail::call(throng_replay_step, get(), ticks, &stepped.ticks) == THRONG_FINISHED;
        return stepped;
    }
    void seek(int64_t tick) { detail::call(throng_replay_seek, get(), tick); }
    // Each as World::submit_json takes it.
    std::vector<std::string> commands_json(int64_t tick) const {
        return detail::lines_of(detail::text(throng_replay_get_commands, get(), tick));
    }
    throng_replay_info info() const {
        return detail::record<throng_replay_info>(throng_replay_get_info, get());
    }

private:
    detail::Handle<throng_replay, throng_replay_destroy> handle_;
    World world_;
};

class Diff : public detail::Handle<throng_diff, throng_diff_destroy> {
public:
    using Handle::Handle;

    Diff(const World& a, const World& b)
        : Handle(detail::value<throng_diff*>(throng_diff_create_from_worlds, a.get(), b.get())) {}
    Diff(const Replay& a, const Replay& b)
        : Handle(detail::value<throng_diff*>(throng_diff_create_from_replays, a.get(), b.get())) {}

    static Diff from_mismatch(const Replay& replay) {
        return Diff(detail::value<throng_diff*>(throng_diff_create_from_mismatch, replay.get()));
    }
    static Diff from_sync_test(const World& world) {
        return Diff(detail::value<throng_diff*>(throng_diff_create_from_sync_test, world.get()));
    }

    throng_diff_info info() const { return detail::record<throng_diff_info>(throng_diff_get_info, get()); }
    std::string text() const { return detail::text(throng_diff_get_text, get()); }
    std::vector<throng_difference> fields() const {
        return detail::all<throng_difference>(throng_diff_get_fields, get());
    }
};

}  // namespace api
}  // namespace throng
