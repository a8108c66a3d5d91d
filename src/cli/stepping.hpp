// Stepping that can be stopped after any tick.
#pragma once

#include <bit>

#include "api.hpp"
#include "signals.hpp"
#include "terminal.hpp"

namespace throng::cli {

struct Stepped {
    int64_t ticks = 0;
    bool finished = false;
};

// step_until(throng_world_step, world, 300, was_interrupted). It asks `should_stop` after every tick,
// because a spawn can make the next tick a million times slower than the last.
template <class Step, class Handle, class ShouldStop>
Stepped step_until(Step step, Handle* handle, int64_t ticks, const ShouldStop& should_stop) {
    Stepped stepped;
    while (stepped.ticks < ticks) {
        int64_t done = 0;
        stepped.finished = call(step, handle, int64_t{1}, &done) == THRONG_FINISHED;
        stepped.ticks += done;
        if (stepped.finished || should_stop()) break;
    }
    return stepped;
}

// As step_until(), for a moment or until Ctrl-C. The caller then writes its logs and shows its progress.
template <class Step, class Handle>
Stepped take_stride(Step step, Handle* handle, int64_t ticks) {
    constexpr double stride_seconds = 0.02;
    const Stopwatch watch;
    uint64_t done = 0;
    return step_until(step, handle, ticks, [&] {
        // Reading the clock after every tick would slow a small world by some percent.
        ++done;
        const bool looks_at_clock = std::has_single_bit(done) || done % 32 == 0;
        return was_interrupted() || (looks_at_clock && watch.seconds() > stride_seconds);
    });
}

}  // namespace throng::cli
