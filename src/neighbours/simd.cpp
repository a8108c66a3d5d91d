#include "neighbours/simd.hpp"

#include "neighbours/kernels.hpp"

// A universal binary is told of every kernel, and each half has only its own.
#if defined(__APPLE__) && defined(__aarch64__)
#undef THRONG_HAS_SSE4
#undef THRONG_HAS_AVX2
#undef THRONG_HAS_AVX512
#elif defined(__APPLE__)
#undef THRONG_HAS_NEON
#endif

#if defined(THRONG_HAS_SSE4) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace throng {
namespace {

#if defined(THRONG_HAS_SSE4) && defined(_MSC_VER)

bool processor_has(Simd simd) {
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    const auto has = [](long long word, unsigned bits) {
        return (static_cast<unsigned>(word) & bits) == bits;
    };
    if (simd == Simd::sse4) return has(basic[2], 0x900000U);
    // The system must save the wide registers, too.
    if (!has(basic[2], 0x18000000U)) return false;
    const auto saved = static_cast<long long>(_xgetbv(0));
    if (simd == Simd::avx2) return has(saved, 0x6U) && has(extended[1], 0x128U);
    return has(saved, 0xe6U) && has(extended[1], 0xc0030128U);
}

#elif defined(THRONG_HAS_SSE4)

bool processor_has(Simd simd) {
    __builtin_cpu_init();
    if (simd == Simd::sse4) return __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return false;
    return simd == Simd::avx2 || (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                                  __builtin_cpu_supports("avx512bw"));
}

#else

// NEON is part of AArch64, and an engine that lacks SIMD refuses a whole WebAssembly module that has it.
bool processor_has(Simd /*simd*/) { return true; }

#endif

const Kernels* built(Simd simd) {
    switch (simd) {
#ifdef THRONG_HAS_SSE4
        case Simd::sse4: return &sse4_kernels;
#endif
#ifdef THRONG_HAS_AVX2
        case Simd::avx2: return &avx2_kernels;
#endif
#ifdef THRONG_HAS_AVX512
        case Simd::avx512: return &avx512_kernels;
#endif
#ifdef THRONG_HAS_NEON
        case Simd::neon: return &neon_kernels;
#endif
#ifdef THRONG_HAS_WASM
        case Simd::wasm: return &wasm_kernels;
#endif
        case Simd::none: return &none_kernels;
        default: return nullptr;
    }
}

}  // namespace

bool is_available(Simd simd) {
    return simd == Simd::best || simd == Simd::none || (built(simd) != nullptr && processor_has(simd));
}

Simd resolved(Simd simd) {
    if (simd != Simd::best) return simd;
    for (const Simd better : every_simd) {
        if (is_available(better)) simd = better;
    }
    return simd;
}

const Kernels& kernels_for(Simd simd) { return *built(resolved(simd)); }

}  // namespace throng
