// snapshots.h
#include "outputs.hpp"
#include "records.hpp"
#include "tick/restore.hpp"

using namespace throng;
using namespace throng::capi;

throng_status throng_world_save(const throng_world* world, void* bytes, size_t capacity, size_t* length,
                                throng_error* error) {
    return guard(error, [&] {
        const World& saved = world_of(world);
        size_t& needed = required(length, "length");
        check_array(bytes, 1, capacity, "bytes");
        const Bytes file = save_world(saved, world->rules_text.of(*saved.scenario));
        needed = file.size();
        if (bytes == nullptr) return;
        if (needed > capacity) refuse_short_buffer("bytes", capacity, needed);
        std::memcpy(bytes, file.data(), needed);
    });
}

throng_status throng_world_load(throng_world* world, const void* bytes, size_t length, throng_error* error) {
    return guard(error, [&] {
        throng_world& target = own_world(world, "world");
        const KnownRules own{target.world.scenario, target.rules_text.of(*target.world.scenario)};
        const Opening opening = read_saved_world(bytes_in(bytes, length), own);
        Simulation loaded(opening.rules, target.world.host);
        load_snapshot(opening.snapshot, loaded);
        restore(target, loaded);
        prepare_to_play_on(target.world);
    });
}

throng_status throng_world_copy(throng_world* target, const throng_world* source, throng_error* error) {
    return guard(error, [&] {
        throng_world& handle = own_world(target, "target");
        const World& original = world_of(&required(source, "source"));
        if (target == source) return handle.world.events.clear();
        restore(handle, original);
    });
}

throng_status throng_world_create_from_save(const void* bytes, size_t length, const throng_world_def* def,
                                            size_t size, throng_world** world, throng_error* error) {
    return guard(error, [&] {
        required(world, "world") = nullptr;
        const Host host = host_without_seed(def, size);
        const Opening opening = read_saved_world(bytes_in(bytes, length));
        OwnedWorld made = new_world(opening.rules, host);
        load_snapshot(opening.snapshot, made->world);
        prepare_to_play(made->world);
        *world = made.release();
    });
}

throng_status throng_world_create_from_world(const throng_world* source, const throng_world_def* def,
                                             size_t size, throng_world** world, throng_error* error) {
    return guard(error, [&] {
        required(world, "world") = nullptr;
        const World& original = world_of(&required(source, "source"));
        OwnedWorld made = new_world(original.scenario, host_without_seed(def, size));
        copy_world(made->world, original);
        *world = made.release();
    });
}

throng_status throng_world_set_sync_test(throng_world* world, uint32_t enabled, throng_error* error) {
    return guard(error, [&] {
        throng_world& handle = own_world(world, "world");
        check_at_most(enabled, 1, "enabled");
        handle.sync_test = enabled != 0;
    });
}

throng_status throng_file_get_kind(const void* bytes, size_t length, uint32_t* kind, throng_error* error) {
    return guard(error, [&] {
        uint32_t& found = required(kind, "kind");
        const ByteView file = bytes_in(bytes, length);
        found = enum_out(has_signature(file) ? SectionReader(file).header().kind : FileKind::none);
    });
}
