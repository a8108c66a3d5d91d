// The one exception that the library throws on purpose. The C API turns it into a status.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace throng {

enum class Fault : uint8_t {
    bad_argument,  // a call's own argument, or a malformed command
    bad_input,     // JSON or SNBT text
    not_found,     // an id or a name
    over_limit,    // a documented limit
    bad_file,      // damaged, cut short or foreign
    newer_file,    // written by a later release
    bad_state,     // the call makes no sense for this handle now
};

class Error : public std::runtime_error {
public:
    Error(Fault cause, const std::string& message) : std::runtime_error(message), fault(cause) {}

    Fault fault;
};

}  // namespace throng
