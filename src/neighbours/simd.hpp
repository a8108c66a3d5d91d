// Which instruction set the neighbour kernels use. All give the same bits.
#pragma once

#include <cstdint>

namespace throng {

// The numbers are permanent.
enum class Simd : uint8_t { best, none, sse4, avx2, avx512, neon, wasm };

// Each that `best` may stand for, the least wanted first.
inline constexpr Simd every_simd[] = {  // NOLINT(modernize-avoid-c-arrays): the kernels include this
    Simd::none, Simd::wasm, Simd::neon, Simd::sse4, Simd::avx2, Simd::avx512};

// Whether this build has the kernels and this processor can run them.
bool is_available(Simd simd);
// What `best` stands for here; any other stands for itself.
Simd resolved(Simd simd);

}  // namespace throng
