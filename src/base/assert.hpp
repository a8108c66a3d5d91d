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

// The condition is always compiled, and must have no side effects. Without checks the file is not named, so
// that a compiler's cache can serve a copy of the sources in another folder.
#if defined(THRONG_CHECKS)
#define THRONG_ASSERT(condition)                         \
    (static_cast<bool>(condition) ? static_cast<void>(0) \
                                  : ::throng::fail_assertion(#condition, __FILE__, __LINE__))
#else
#define THRONG_ASSERT(condition) static_cast<void>(false && static_cast<bool>(condition))
#endif
