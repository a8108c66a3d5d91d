// A world in a few lines, for a person.
#pragma once

#include <string>

#include "throng/throng.h"

namespace throng::cli {

// The result, the length, what is left standing, the counters, and the speed of the `ticks` that took
// `seconds`.
std::string summary_of(const throng_world* world, int64_t ticks, double seconds);

// The time a tick spent in each phase, for a world whose clock counts nanoseconds.
std::string profile_of(const throng_world* world, int64_t ticks);

}  // namespace throng::cli
