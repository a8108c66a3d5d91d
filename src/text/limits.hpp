// What no text may pass, whatever it says.
#pragma once

#include <cstddef>

namespace throng::limits {

inline constexpr size_t file_bytes = size_t{256} << 20U;
inline constexpr size_t json_values = 20'000'000;
inline constexpr size_t nesting = 64;

}  // namespace throng::limits
