// Hints to the compiler and the processor. None can change a result.
#pragma once

#include <cstddef>

#if defined(__GNUC__)
// For a small function that would otherwise pass its vectors through memory.
#define THRONG_INLINE [[gnu::always_inline]] inline
// The same for a lambda, after its parameters.
#define THRONG_INLINE_LAMBDA __attribute__((always_inline))
// For the rare branch of a hot loop.
#define THRONG_OUT_OF_LINE [[gnu::noinline]]
#else
#define THRONG_INLINE inline
#define THRONG_INLINE_LAMBDA
#define THRONG_OUT_OF_LINE
#endif

namespace throng {

inline constexpr size_t prefetch_ahead = 32;  // items

// For memory that a loop will soon read, where the processor cannot foresee it.
THRONG_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
    // GCC would otherwise take a function that only prefetches to do nothing, and drop the call.
    __asm__ volatile("");
#endif
}

}  // namespace throng
