#include "base/float_mode.hpp"

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#include <xmmintrin.h>

#include <array>
#else
#include <cfenv>
#endif

namespace throng {

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)

namespace {
constexpr uint32_t strict_mode = 0x1f80;
constexpr uint32_t sticky_flags = 0x3f;

// The x87 unit has modes of its own. Our arithmetic never runs there, but the C library's strtod and
// snprintf round as it does, and 32-bit code converts 64-bit integers on it.
#if defined(__GNUC__)

constexpr uint32_t strict_x87_mode = 0x37f;

uint32_t x87_mode() {
    uint16_t mode = 0;
    __asm__ volatile("fnstcw %0" : "=m"(mode));
    return mode;
}

// A flag left up for an exception that `mode` unmasks would trap at the host's next instruction.
void set_x87_mode(uint32_t mode) {
    std::array<uint32_t, 7> state{};
    __asm__ volatile("fnstenv %0" : "=m"(state));
    state[0] = mode;
    state[1] &= ~(~mode & sticky_flags);
    __asm__ volatile("fldenv %0" : : "m"(state));
}

#else

// MSVC has no use for it in 64-bit code.
constexpr uint32_t strict_x87_mode = 0;
uint32_t x87_mode() { return strict_x87_mode; }
void set_x87_mode(uint32_t /*mode*/) {}

#endif

}  // namespace

// Writing a register is slow, so each is written only when it must change.
StrictFloats::StrictFloats() {
    const uint32_t sse = _mm_getcsr();
    const uint32_t x87 = x87_mode();
    host_mode_ = uint64_t{x87} << 32U | sse;
    if ((sse & ~sticky_flags) != strict_mode) _mm_setcsr(strict_mode);
    if (x87 != strict_x87_mode) set_x87_mode(strict_x87_mode);
}

StrictFloats::~StrictFloats() {
    const auto sse = static_cast<uint32_t>(host_mode_);
    const auto x87 = static_cast<uint32_t>(host_mode_ >> 32U);
    if (x87_mode() != x87) set_x87_mode(x87);
    if (_mm_getcsr() != sse) _mm_setcsr(sse);
}

#elif defined(__aarch64__)

StrictFloats::StrictFloats() {
    __asm__ volatile("mrs %0, fpcr" : "=r"(host_mode_));
    if (host_mode_ != 0) __asm__ volatile("msr fpcr, xzr");
}

StrictFloats::~StrictFloats() {
    uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    if (mode != host_mode_) __asm__ volatile("msr fpcr, %0" : : "r"(host_mode_));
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
