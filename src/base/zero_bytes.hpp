// A quick test for a struct with nothing in it.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "base/hints.hpp"

namespace throng {

// True: every member is blank. False: one is not, or its padding holds something.
template <class Plain>
THRONG_INLINE bool has_only_zero_bytes(const Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    using Word = std::conditional_t<sizeof value % sizeof(uint64_t) == 0, uint64_t, uint32_t>;
    static_assert(sizeof value % sizeof(Word) == 0);
    Word any = 0;
#if defined(__GNUC__)
#pragma GCC unroll 32
#endif
    for (size_t at = 0; at < sizeof value; at += sizeof(Word)) {
        Word word = 0;
        std::memcpy(&word, reinterpret_cast<const char*>(&value) + at, sizeof word);
        any |= word;
    }
    return any == 0;
}

}  // namespace throng
