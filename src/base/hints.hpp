// Hints to the compiler and the processor. None can change a result.
#pragma once

#include <cstddef>
#include <cstdint>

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

// For a loop through an array, since the processor foresees nothing across the edge of a page. It may point
// past the end, where a prefetch does no harm.
template <class Record>
THRONG_INLINE void prefetch_beyond(const Record& record) {
    constexpr uintptr_t distance = 2048;  // bytes
    prefetch(reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(&record) +
                                           distance));  // NOLINT(performance-no-int-to-ptr)
}

// For records of up to two cache lines.
template <class... Record>
THRONG_INLINE void prefetch_all(const Record&... records) {
    (prefetch(&records), ...);
    ((sizeof(Record) > 16 ? prefetch(reinterpret_cast<const char*>(&records + 1) - 1) : void()), ...);
}

}  // namespace throng
