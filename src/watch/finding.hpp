// What a watcher reports.
#pragma once

#include <string>

#include "math/vec.hpp"
#include "rules/vocabulary.hpp"

namespace throng::watch {

// The numbers are part of the C API.
enum class Lapse : uint8_t {
    none,
    stuck,
    flicker,
    tremble,
    deep_overlap,
    lasting_overlap,
    through_wall,
    through_enemy,
    blind_hit,
};
inline constexpr size_t lapse_count = 9;

struct Finding {
    Lapse lapse = Lapse::none;
    Tick since = 0;  // when it began
    Tick tick = 0;   // when it had gone on for long enough to count
    Id unit = 0;
    Id other = 0;
    Vec3 position{0};
    std::string text;
};

}  // namespace throng::watch
