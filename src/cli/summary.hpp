// A world in a few lines, for a person.
#pragma once

#include <string>
#include <vector>

#include "throng/throng.h"

namespace throng::cli {

// The commands that a world has refused.
struct Refusals {
    struct Sort {
        uint32_t verb;
        uint32_t cause;  // enum throng_refusal
        int64_t first_tick;
        int64_t count;
    };

    // Passes over any other type of event.
    void add(const throng_event& event);

    std::vector<Sort> sorts;   // in the order in which each was first seen
    bool may_be_more = false;  // some events were lost
};

// The result, the length, what is left standing, the counters, and the speed of the `ticks` that took
// `seconds`.
std::string summary_of(const throng_world* world, int64_t ticks, double seconds,
                       const Refusals& refusals = {});

// The time a tick spent in each phase, for a world whose clock counts nanoseconds.
std::string profile_of(const throng_world* world, int64_t ticks);

}  // namespace throng::cli
