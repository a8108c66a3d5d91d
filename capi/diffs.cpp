// diffs.h
#include "outputs.hpp"
#include "record/compare.hpp"
#include "records.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

template <class Make>
throng_status create(throng_diff** diff, throng_error* error, const Make& make) {
    return guard(error, [&] {
        required(diff, "diff") = nullptr;
        *diff = std::make_unique<throng_diff>(throng_diff{make()}).release();
    });
}

throng_difference difference_out(const Difference& difference) {
    throng_difference out{};
    out.a_number = difference.a.number;
    out.b_number = difference.b.number;
    out.unit = difference.unit;
    copy_text(difference.subject, out.subject);
    copy_text(difference.field, out.field);
    copy_text(difference.a.text, out.a);
    copy_text(difference.b.text, out.b);
    return out;
}

}  // namespace

throng_status throng_diff_create_from_worlds(const throng_world* a, const throng_world* b, throng_diff** diff,
                                             throng_error* error) {
    return create(diff, error, [&] {
        const World& first = world_of(&required(a, "a"));
        return compare_worlds(first, world_of(&required(b, "b")));
    });
}

throng_status throng_diff_create_from_replays(const throng_replay* a, const throng_replay* b,
                                              throng_diff** diff, throng_error* error) {
    return create(diff, error, [&] {
        const Recording& first = required(a, "a").recording;
        return compare_recordings(first, required(b, "b").recording);
    });
}

throng_status throng_diff_create_from_mismatch(const throng_replay* replay, throng_diff** diff,
                                               throng_error* error) {
    return create(diff, error, [&] {
        const Tick bad_tick = required(replay, "replay").player.first_bad_tick();
        if (bad_tick == 0)
            throw Error(Fault::bad_state, "every tick that the replay has played was as recorded");
        return explain_mismatch(replay->recording, bad_tick);
    });
}

throng_status throng_diff_create_from_sync_test(const throng_world* world, throng_diff** diff,
                                                throng_error* error) {
    return create(diff, error, [&] {
        const std::optional<Diff>& desync = required(world, "world").desync;
        if (!desync) throw Error(Fault::bad_state, "the world has not failed a sync test");
        return *desync;
    });
}

void throng_diff_destroy(throng_diff* diff) { delete diff; }

throng_status throng_diff_get_info(const throng_diff* diff, throng_diff_info* info, size_t size,
                                   throng_error* error) {
    return guard(error, [&] {
        const Diff& source = required(diff, "diff").diff;
        const throng_diff_info found{source.tick, source.fields_tick, source.field_total,
                                     source.found() ? 1U : 0U, source.causes};
        record_out(found, info, size, "info");
    });
}

throng_status throng_diff_get_fields(const throng_diff* diff, throng_difference* fields, size_t size,
                                     size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Diff& source = required(diff, "diff").diff;
        ListOut<throng_difference> out(fields, size, capacity, count, "fields");
        for (const Difference& difference : source.fields) out.add(difference_out(difference));
        out.finish();
    });
}

throng_status throng_diff_get_text(const throng_diff* diff, char* text, size_t capacity, size_t* length,
                                   throng_error* error) {
    return guard(error, [&] { text_out(text_of(required(diff, "diff").diff), text, capacity, length); });
}
