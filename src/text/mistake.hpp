// Errors that point at a JSON value. Readers throw them without knowing their own path; whoever
// holds the whole document adds it.
#pragma once

#include "text/json.hpp"

namespace throng {

class Mistake : public Error {
public:
    Mistake(const Json& value, const std::string& problem, Fault cause = Fault::bad_input)
        : Error(cause, problem), serial(value.serial) {}

    uint32_t serial;
};

// Of two values that clash, the one to blame: the first, unless it is built in.
inline const Json& value_to_blame(const Json& first, const Json& second) {
    return first.serial != 0 ? first : second;
}

// Extends a path by one step, as in `units[2]` or `units[2].stats`.
void extend_path(std::string& path, bool in_list, size_t index, std::string_view key);

// `units[1].type (line 9, in "rex"): unknown wolf type "grumpy" ...`
std::string explained(const Json& document, const Mistake& mistake);

// Runs `read`, and turns its Mistake into an Error with a path.
template <class Read>
auto with_paths(const Json& document, Read read) {
    try {
        return read();
    } catch (const Mistake& mistake) {
        throw Error(mistake.fault, explained(document, mistake));
    }
}

// Runs `read`, which knows nothing of JSON, and lays its Error at `value`.
template <class Read>
auto blaming(const Json& value, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Mistake(value, error.what(), error.fault == Fault::over_limit ? error.fault : Fault::bad_input);
    }
}

}  // namespace throng
