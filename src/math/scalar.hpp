// Float helpers with one result everywhere. They stand in for the standard ones because a linker
// may swap an inline standard function for the host's copy, built with other flags.
#pragma once

#include <cstdint>
#include <type_traits>

#if !defined(__GNUC__)
#include <cmath>
#endif

namespace throng {

inline float square_root(float value) {
#if defined(__GNUC__)
    return __builtin_sqrtf(value);
#else
    return ::sqrtf(value);
#endif
}

inline double square_root(double value) {
#if defined(__GNUC__)
    return __builtin_sqrt(value);
#else
    return ::sqrt(value);
#endif
}

// Where it sees that one side is a constant, Clang turns `a < b ? a : b` into a minimum instruction. Those of
// ARM and WebAssembly put -0 below 0, so a zero would get another sign than on x86. This hides the constant.
template <class T>
constexpr T opaque(T value) {
#if defined(__clang__) && !defined(__x86_64__) && !defined(__i386__)
    if constexpr (std::is_floating_point_v<T>) {
#if defined(__aarch64__)
        if (!std::is_constant_evaluated()) __asm__("" : "+w"(value));
#else
        if (!std::is_constant_evaluated()) __asm__("" : "+r"(value));
#endif
    }
#endif
    return value;
}

// Of two that are equal, as 0 and -0 are, each gives the first.
template <class T>
constexpr T lesser(T a, T b) {
    a = opaque(a);
    b = opaque(b);
    return b < a ? b : a;
}
template <class T>
constexpr T greater(T a, T b) {
    a = opaque(a);
    b = opaque(b);
    return a < b ? b : a;
}
template <class T>
constexpr T clamped(T value, T low, T high) {
    return lesser(greater(value, low), high);
}
constexpr float magnitude(float value) { return value < 0 ? -value : value; }
constexpr float squared(float value) { return value * value; }

// To the nearest whole number, halves away from zero.
constexpr int64_t rounded(double value) {
    const double safe = clamped(value, -9e18, 9e18);
    return static_cast<int64_t>(safe < 0 ? safe - 0.5 : safe + 0.5);
}

// Sums over neighbours are sums of integers, in steps of 1/4096, so that their order cannot show.
inline constexpr float quanta_per_unit = 4096.0F;

// Towards zero. `value` is within ±500,000.
constexpr int32_t quantise(float value) { return static_cast<int32_t>(value * quanta_per_unit); }
constexpr float dequantise(int64_t quanta) { return static_cast<float>(quanta) * (1 / quanta_per_unit); }

}  // namespace throng
