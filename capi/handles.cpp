#include "handles.hpp"

#include "arguments.hpp"
#include "scenario/names.hpp"

namespace throng::capi {

OwnedWorld new_world(std::shared_ptr<const Rules> rules, const Host& host) {
    return OwnedWorld(make_in<throng_world>(host.memory, std::move(rules), host));
}

Host host_of(const throng_world_def* def, size_t size) {
    if (def == nullptr) return {};
    const throng_world_def lent = record_in(def, size, "def");
    check_at_most(lent.flags, THRONG_WORLD_HAS_SEED | THRONG_WORLD_KEEP_ALL_EVENTS, "def.flags");
    check_at_most(lent.padding, 0, "def.padding");
    if (lent.reserved != nullptr) refuse_argument("def.reserved is not NULL");
    if ((lent.allocate == nullptr) != (lent.release == nullptr)) {
        refuse_argument("def has only one of allocate and release; give both or neither");
    }
    const Simd simd = enum_in(lent.simd, Simd::wasm, "def.simd");
    if (throng_simd_is_available(lent.simd) == 0) {
        refuse_argument(std::string(throng_simd_get_name(lent.simd)) +
                        " is not available in this build on this processor");
    }
    const bool keep_all = (lent.flags & THRONG_WORLD_KEEP_ALL_EVENTS) != 0;
    return {.memory = {lent.allocate, lent.release, lent.allocator_context},
            .tasks = {lent.run_tasks, lent.task_context},
            .clock = lent.clock,
            .clock_context = lent.clock_context,
            .simd = resolved(simd),
            .event_limit = keep_all ? SIZE_MAX : lent.event_limit};
}

const Rules& rules_of(const throng_rules* handle) { return *required(handle, "rules").rules; }

const Simulation& world_of(const throng_world* handle) {
    const Simulation& world = required(handle, "world").world;
    if (world.torn)
        throw Failure(THRONG_ERROR_TORN, "a tick of this world failed halfway; restore it or destroy it");
    return world;
}

Simulation& world_of(throng_world* handle) {
    world_of(static_cast<const throng_world*>(handle));
    return handle->world;
}

Simulation& world_to_change(throng_world* handle) { return world_of(&own_world(handle, "world")); }

throng_world& own_world(throng_world* handle, const char* name) {
    if (required(handle, name).belongs_to_replay) {
        throw Error(Fault::bad_state,
                    "this world belongs to a replay; to play on from it, make another with "
                    "throng_world_create_from_world");
    }
    return *handle;
}

UnitView unit_of(const World& world, Id id, Kind kind) {
    const UnitView unit = find_unit(world, id);
    if (!unit) {
        const bool was = id != 0 && id < world.next_id;
        throw Error(Fault::not_found,
                    "unit " + std::to_string(id) + (was ? " has died or been removed" : " does not exist"));
    }
    if (kind != Kind::none && unit.kind() != kind) {
        refuse_argument("unit " + std::to_string(id) + " is a " + std::string(name_of(unit.kind())) +
                        ", not a " + std::string(name_of(kind)));
    }
    return unit;
}

}  // namespace throng::capi
