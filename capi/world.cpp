// Creating a world, stepping it, and asking about it as a whole.
#include "handles.hpp"
#include "outputs.hpp"
#include "record/hash.hpp"
#include "records.hpp"
#include "rules/limits.hpp"
#include "scenario/load.hpp"
#include "teams.hpp"
#include "tick/step.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

uint64_t seed_of(const Rules& rules, const throng_world_def* def, size_t size) {
    if (def == nullptr) return rules.seed;
    const throng_world_def given = record_in(def, size, "def");
    return given.seed != 0 || (given.flags & THRONG_WORLD_HAS_SEED) != 0 ? given.seed : rules.seed;
}

throng_world* create(const std::shared_ptr<const Rules>& rules, const throng_world_def* def, size_t size) {
    OwnedWorld handle = new_world(rules, host_of(def, size));
    populate(handle->world, seed_of(*rules, def, size));
    return handle.release();
}

throng_world_info info_of(const World& world) {
    return {.tick = world.tick,
            .seed = world.seed,
            .tick_rate = static_cast<uint32_t>(world.rules->tick_rate),
            .winner = winner_out(world.winner),
            .weather = enum_out(world.weather),
            .simd = enum_out(resolved(world.host.simd)),
            .unit_count = static_cast<uint32_t>(world.census().units),
            .projectile_count = static_cast<uint32_t>(world.projectiles.size()),
            .pending_count = static_cast<uint32_t>(world.pending.size()),
            .event_count = static_cast<uint32_t>(world.events.waiting().size()),
            .next_id = world.next_id,
            .winning_team = enum_out(team_of(world.winner))};
}

}  // namespace

int32_t throng_simd_is_available(uint32_t simd) {
    return simd == THRONG_SIMD_BEST || (simd <= THRONG_SIMD_WASM && is_available(static_cast<Simd>(simd)))
               ? 1
               : 0;
}

throng_status throng_world_create(const throng_rules* rules, const throng_world_def* def, size_t size,
                                  throng_world** world, throng_error* error) {
    return guard(error, [&] {
        required(world, "world") = nullptr;
        *world = create(required(rules, "rules").rules, def, size);
    });
}

throng_status throng_world_create_from_json(const char* json, size_t json_length, throng_world** world,
                                            throng_error* error) {
    return guard(error, [&] {
        required(world, "world") = nullptr;
        *world = create(load_rules(text_in(json, json_length, "json")), nullptr, 0);
    });
}

void throng_world_destroy(throng_world* world) {
    if (world == nullptr || world->belongs_to_replay) return;
    part_from_recorder(*world);
    DestroyWorld()(world);
}

throng_status throng_world_step(throng_world* world, int64_t ticks, int64_t* done, throng_error* error) {
    int64_t completed = 0;
    const throng_status status = guard(error, [&] {
        const World& live = world_to_change(world);
        if (ticks < 0)
            refuse_argument("ticks is " + std::to_string(ticks) + "; a world cannot step backwards");
        while (completed < ticks && live.winner == Winner::none) {
            if (live.tick >= limits::tick)
                throw Error(Fault::over_limit, "the world has reached the last tick");
            step_once(*world, completed);
        }
        return live.winner == Winner::none ? THRONG_OK : THRONG_FINISHED;
    });
    if (done != nullptr) *done = completed;
    return status;
}

throng_status throng_world_get_info(const throng_world* world, throng_world_info* info, size_t size,
                                    throng_error* error) {
    return guard(error, [&] { record_out(info_of(world_of(world)), info, size, "info"); });
}

throng_status throng_world_get_hash(const throng_world* world, uint64_t* hash, throng_error* error) {
    return guard(error, [&] { required(hash, "hash") = hash_of(world_of(world)); });
}

throng_status throng_world_get_profile(const throng_world* world, uint64_t* times, size_t capacity,
                                       size_t* count, throng_error* error) {
    return guard(error, [&] {
        ListOut out(times, capacity, count, "times");
        for (const uint64_t time : world_of(world).profile) out.add(time);
        out.finish();
    });
}

throng_status throng_world_reset_profile(throng_world* world, throng_error* error) {
    return guard(error, [&] { world_of(world).profile.fill(0); });
}
