// The way into the library: strict floats on the way in, and statuses for exceptions on the way out.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "base/error.hpp"
#include "base/float_mode.hpp"
#include "throng/throng.h"

namespace throng::capi {

// An error whose status only the API has a use for.
class Failure : public std::runtime_error {
public:
    Failure(throng_status cause, const std::string& message) : std::runtime_error(message), status(cause) {}

    throng_status status;
};

// With a closing NUL, and cut between characters if it does not fit.
void copy_text(std::string_view text, std::span<char> place) noexcept;

[[noreturn]] void refuse_argument(const std::string& message);

// Fills `error` from the exception that is being handled.
throng_status report_exception(throng_error* error) noexcept;

// The body of every entry. `work` returns a status, or nothing for THRONG_OK.
template <class Work>
throng_status guard(throng_error* error, const Work& work) noexcept {
    const StrictFloats strict;
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return THRONG_OK;
        } else {
            return work();
        }
    } catch (...) {
        return report_exception(error);
    }
}

}  // namespace throng::capi
