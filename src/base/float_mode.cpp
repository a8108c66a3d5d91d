#include "base/float_mode.hpp"

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace throng {

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)

namespace {
constexpr uint32_t strict_mode = 0x1f80;
constexpr uint32_t sticky_flags = 0x3f;
}  // namespace

// Writing the register is slow, so it is written only when it must change.
StrictFloats::StrictFloats() : host_mode_(_mm_getcsr()) {
    if ((host_mode_ & ~uint64_t{sticky_flags}) != strict_mode) _mm_setcsr(strict_mode);
}

StrictFloats::~StrictFloats() {
    if (_mm_getcsr() != host_mode_) _mm_setcsr(static_cast<uint32_t>(host_mode_));
}

#elif defined(__aarch64__)

StrictFloats::StrictFloats() {
    __asm__ volatile("mrs %0, fpcr" : "=r"(host_mode_));
    if (host_mode_ != 0) __asm__ volatile("msr fpcr, xzr");
}

StrictFloats::~StrictFloats() {
    if (host_mode_ != 0) __asm__ volatile("msr fpcr, %0" : : "r"(host_mode_));
}

#elif defined(__wasm__)

// WebAssembly has no modes.
StrictFloats::StrictFloats() = default;
StrictFloats::~StrictFloats() = default;

#else

// Standard C reaches only the rounding mode.
StrictFloats::StrictFloats() : host_mode_(static_cast<uint64_t>(std::fegetround())) {
    std::fesetround(FE_TONEAREST);
}

StrictFloats::~StrictFloats() { std::fesetround(static_cast<int>(host_mode_)); }

#endif

}  // namespace throng
