// The recorder of replays.h
#include "outputs.hpp"
#include "records.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

RecorderOptions options_of(const throng_recorder_def* def, size_t size) {
    if (def == nullptr) return {};
    const throng_recorder_def given = record_in(def, size, "def");
    check_at_most(given.flags, THRONG_RECORDER_HOST_CONFIRMS, "def.flags");
    check_at_most(given.padding, 0, "def.padding");
    return {given.flags != 0, given.block_ticks, given.keyframe_ticks};
}

Recorder& unfinished(throng_recorder* handle) {
    Recorder& recorder = required(handle, "recorder").recorder;
    if (recorder.finished()) throw Error(Fault::bad_state, "the recording is finished");
    return recorder;
}

}  // namespace

throng_status throng_recorder_create(throng_world* world, const throng_recorder_def* def, size_t size,
                                     throng_recorder** recorder, throng_error* error) {
    return guard(error, [&] {
        required(recorder, "recorder") = nullptr;
        const Memory& memory = world_to_change(world).host.memory;
        if (world->recorder != nullptr) throw Error(Fault::bad_state, "the world already has a recorder");
        *recorder = world->recorder = make_in<throng_recorder>(memory, *world, options_of(def, size));
    });
}

void throng_recorder_destroy(throng_recorder* recorder) {
    if (recorder == nullptr) return;
    if (recorder->world != nullptr) part_from_recorder(*recorder->world);
    destroy_in(recorder->memory, recorder);
}

throng_status throng_recorder_confirm(throng_recorder* recorder, int64_t tick, throng_error* error) {
    return guard(error, [&] { unfinished(recorder).confirm(tick); });
}

throng_status throng_recorder_read(throng_recorder* recorder, void* bytes, size_t capacity, size_t* length,
                                   throng_error* error) {
    return guard(error, [&] {
        Recorder& source = required(recorder, "recorder").recorder;
        required(length, "length") = 0;
        check_array(bytes, 1, capacity, "bytes");
        if (capacity == 0) refuse_argument("capacity is 0, so the length could not tell when all was read");
        *length = source.read({static_cast<uint8_t*>(bytes), capacity});
    });
}

throng_status throng_recorder_flush(throng_recorder* recorder, throng_error* error) {
    return guard(error, [&] { required(recorder, "recorder").recorder.flush(); });
}

throng_status throng_recorder_finish(throng_recorder* recorder, throng_error* error) {
    return guard(error, [&] {
        throng_world* world = required(recorder, "recorder").world;
        recorder->recorder.finish(world == nullptr ? nullptr : &world->world);
        if (world != nullptr) part_from_recorder(*world);
    });
}

throng_status throng_recorder_get_info(const throng_recorder* recorder, throng_recorder_info* info,
                                       size_t size, throng_error* error) {
    return guard(error, [&] {
        const Recorder& source = required(recorder, "recorder").recorder;
        throng_recorder_info found{};
        found.first_tick = source.first_tick();
        found.confirmed_tick = source.confirmed_tick();
        found.last_tick = source.last_tick();
        found.finished = source.finished() ? 1 : 0;
        record_out(found, info, size, "info");
    });
}
