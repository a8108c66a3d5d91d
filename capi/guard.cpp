#include "guard.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <string_view>

namespace throng::capi {
namespace {

throng_status status_of(Fault fault) {
    switch (fault) {
        case Fault::bad_argument: return THRONG_ERROR_ARGUMENT;
        case Fault::bad_input: return THRONG_ERROR_INPUT;
        case Fault::not_found: return THRONG_ERROR_NOT_FOUND;
        case Fault::over_limit: return THRONG_ERROR_LIMIT;
        case Fault::bad_file: return THRONG_ERROR_FILE;
        case Fault::newer_file: return THRONG_ERROR_NEWER_FILE;
        case Fault::bad_state: return THRONG_ERROR_STATE;
    }
    return THRONG_ERROR_INTERNAL;
}

bool continues_a_character(char byte) { return (static_cast<uint8_t>(byte) & 0xc0U) == 0x80U; }

throng_status report(throng_error* error, throng_status status, std::string_view message) {
    if (error == nullptr) return status;
    error->status = status;
    copy_text(message, error->message);
    return status;
}

}  // namespace

void copy_text(std::string_view text, std::span<char> place) noexcept {
    size_t length = std::min(text.size(), place.size() - 1);
    while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;
    std::memcpy(place.data(), text.data(), length);
    place[length] = '\0';
}

void refuse_argument(const std::string& message) { throw Error(Fault::bad_argument, message); }

throng_status report_exception(throng_error* error) noexcept {
    try {
        throw;
    } catch (const Error& thrown) {
        return report(error, status_of(thrown.fault), thrown.what());
    } catch (const Failure& thrown) {
        return report(error, thrown.status, thrown.what());
    } catch (const std::bad_alloc&) {
        return report(error, THRONG_ERROR_MEMORY, "out of memory");
    } catch (const std::length_error&) {
        return report(error, THRONG_ERROR_MEMORY, "more memory is needed than can be addressed");
    } catch (const std::exception& thrown) {
        return report(error, THRONG_ERROR_INTERNAL, thrown.what());
    } catch (...) {
        return report(error, THRONG_ERROR_INTERNAL, "a callback threw an exception");
    }
}

}  // namespace throng::capi
