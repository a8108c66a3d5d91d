// Invariants, written down. They are checked where THRONG_CHECKS is defined, as it is in the tests and the
// sanitizer runs, and cost nothing otherwise. Bad input is never an assertion's business: that is an Error.
#pragma once

namespace throng {

#if defined(THRONG_CHECKS)
inline constexpr bool checks_are_on = true;
#else
inline constexpr bool checks_are_on = false;
#endif

// Prints the condition and its place on standard error, and aborts.
[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

}  // namespace throng

// The condition is always compiled, and must have no side effects.
#define THRONG_ASSERT(condition)                              \
    (!::throng::checks_are_on || static_cast<bool>(condition) \
         ? static_cast<void>(0)                               \
         : ::throng::fail_assertion(#condition, __FILE__, __LINE__))
