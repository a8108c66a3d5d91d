// A hint that memory will soon be read, for loops that the processor cannot foresee.
#pragma once

#include <cstddef>

namespace throng {

inline constexpr size_t prefetch_ahead = 16;  // items

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

}  // namespace throng
