// Which instruction set the neighbour kernels use. All give the same bits.
#pragma once

#include <cstdint>

namespace throng {

// The numbers are permanent.
enum class Simd : uint8_t { best, none, sse4, avx2, avx512, neon };

// Whether this build has the kernels and this processor can run them.
bool is_available(Simd simd);
// What `best` stands for here; any other stands for itself.
Simd resolved(Simd simd);

}  // namespace throng
