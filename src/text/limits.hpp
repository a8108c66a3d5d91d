// What no text may pass, whatever it says.
#pragma once

#include <cstddef>

namespace throng::limits {

inline constexpr size_t file_bytes = size_t{256} << 20U;
inline constexpr size_t json_values = 20'000'000;
inline constexpr size_t nesting = 64;
// Text that we write spells out what a file may leave unsaid, so it may have this many times the bytes and
// values.
inline constexpr size_t resolved_scale = 4;

}  // namespace throng::limits
