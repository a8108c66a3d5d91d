// The C API with owners and exceptions. Each helper supplies a call's last arguments.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "throng/throng.h"

namespace throng::cli {

// Ends the program with its message. The exit status is 1 for a mismatch, and otherwise 2.
struct Failure : std::runtime_error {
    explicit Failure(const std::string& message, throng_status cause = THRONG_ERROR_INPUT)
        : std::runtime_error(message), status(cause) {}

    throng_status status;
};

struct Destroy {
    void operator()(throng_rules* rules) const { throng_rules_destroy(rules); }
    void operator()(throng_world* world) const { throng_world_destroy(world); }
    void operator()(throng_recorder* recorder) const { throng_recorder_destroy(recorder); }
    void operator()(throng_replay* replay) const { throng_replay_destroy(replay); }
    void operator()(throng_diff* diff) const { throng_diff_destroy(diff); }
    void operator()(throng_watcher* watcher) const { throng_watcher_destroy(watcher); }
};
template <class Handle>
using Owned = std::unique_ptr<Handle, Destroy>;

// call(throng_world_step, world, 30, nullptr)
template <class Function, class... Arguments>
throng_status call(Function function, Arguments... arguments) {
    throng_error error;
    const throng_status status = function(arguments..., &error);
    if (status < 0) throw Failure(error.message, status);
    return status;
}

// create<throng_rules>(throng_rules_create_from_world, world)
template <class Handle, class Function, class... Arguments>
Owned<Handle> create(Function function, Arguments... arguments) {
    Handle* handle = nullptr;
    call(function, arguments..., &handle);
    return Owned<Handle>(handle);
}

// get<throng_world_info>(throng_world_get_info, world)
template <class Record, class Function, class... Arguments>
Record get(Function function, Arguments... arguments) {
    Record record{};
    call(function, arguments..., &record, sizeof record);
    return record;
}

// Gives a text, and keeps its room for the next.
class TextBuffer {
public:
    explicit TextBuffer(size_t room = 0) : bytes_(room + 1, '\0') {}

    // fetch(throng_world_get_json, world). The view lasts until the next fetch.
    template <class Function, class... Arguments>
    std::string_view fetch(Function function, Arguments... arguments) {
        size_t length = 0;
        if (function(arguments..., bytes_.data(), bytes_.size(), &length, nullptr) < 0) {
            bytes_.assign(length + length / 8 + 1, '\0');
            call(function, arguments..., bytes_.data(), bytes_.size(), &length);
        }
        return {bytes_.data(), length};
    }

private:
    std::string bytes_;
};

// get_text(throng_rules_get_json, rules)
template <class Function, class... Arguments>
std::string get_text(Function function, Arguments... arguments) {
    return std::string(TextBuffer().fetch(function, arguments...));
}

inline size_t count_units(const throng_world* world, uint32_t kind) {
    size_t count = 0;
    call(throng_world_get_units, world, kind, nullptr, sizeof(throng_unit), size_t{0}, &count);
    return count;
}

inline std::vector<throng_unit> get_units(const throng_world* world, uint32_t kind) {
    size_t count = count_units(world, kind);
    std::vector<throng_unit> units(count);
    call(throng_world_get_units, world, kind, units.data(), sizeof(throng_unit), units.size(), &count);
    return units;
}

// A `counter` or a `unit` other than 0 asks for that one's alone.
inline std::vector<throng_counter> get_counters(const throng_world* world, uint32_t counter, throng_id unit) {
    size_t count = 0;
    call(throng_world_get_counters, world, counter, unit, nullptr, sizeof(throng_counter), size_t{0}, &count);
    std::vector<throng_counter> counters(count);
    call(throng_world_get_counters, world, counter, unit, counters.data(), sizeof(throng_counter),
         counters.size(), &count);
    return counters;
}

inline throng_counter_info get_counter_info(const throng_rules* rules, uint32_t counter) {
    return get<throng_counter_info>(throng_rules_get_counter_info, rules, counter,
                                    uint32_t{THRONG_TEAM_NONE});
}

}  // namespace throng::cli
