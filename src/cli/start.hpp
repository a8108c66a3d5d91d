// The world that a scenario or a saved world starts, and how long it plays.
#pragma once

#include "input.hpp"

namespace throng::cli {

inline constexpr uint64_t most_ticks = uint64_t{1} << 40U;
inline constexpr int64_t endless_seconds = 60;  // how long a scenario with no end runs

// A scenario takes --seed and --set.
Owned<throng_world> start_world(const Input& input, const Arguments& arguments, throng_world_def def);

// For an input that --seed and --set cannot change, such as "a saved world".
void refuse_changes(const Arguments& arguments, const std::string& what);

// The most ticks to do where no length is asked for.
int64_t natural_length(const throng_world* world);

}  // namespace throng::cli
