#include "records.hpp"

#include "record/sync_test.hpp"
#include "tick/restore.hpp"
#include "tick/step.hpp"

namespace throng::capi {
namespace {

void step_and_record(throng_world& handle, int64_t& completed) {
    if (handle.recorder == nullptr) {
        step(handle.world);
    } else {
        handle.recorder->recorder.step(handle.world);
    }
    ++completed;
}

}  // namespace

void step_once(throng_world& handle, int64_t& completed) {
    handle.forget_answers();
    if (!handle.sync_test) return step_and_record(handle, completed);
    const SyncTest test(handle.world);
    step_and_record(handle, completed);
    if (std::optional<Diff> diff = test.check(handle.world)) {
        handle.desync = std::move(diff);
        std::string text = text_of(*handle.desync);
        text.pop_back();
        throw Failure(THRONG_ERROR_MISMATCH, "the sync test failed. " + text);
    }
}

void restore(throng_world& handle, const World& source) {
    handle.forget_answers();
    if (handle.world.scenario != source.scenario) handle.rules_text.forget();
    if (handle.recorder == nullptr) return copy_world(handle.world, source);
    handle.recorder->recorder.restore(handle.world, source);
}

void part_from_recorder(throng_world& handle) noexcept {
    if (handle.recorder != nullptr) handle.recorder->world = nullptr;
    handle.recorder = nullptr;
}

Host host_without_seed(const throng_world_def* def, size_t size) {
    const Host host = host_of(def, size);
    if (def == nullptr) return host;
    const throng_world_def lent = record_in(def, size, "def");
    if (lent.seed != 0 || (lent.flags & THRONG_WORLD_HAS_SEED) != 0) {
        refuse_argument("def gives a seed, but this world has its own");
    }
    return host;
}

}  // namespace throng::capi
