// Calling the C API without its ceremony. Each helper passes the last arguments, and throws on an error.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "throng/throng.h"

namespace test {

struct ApiError : std::runtime_error {
    explicit ApiError(const throng_error& error) : std::runtime_error(error.message), status(error.status) {}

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

// call(throng_world_step, world, 30, nullptr)
template <class Function, class... Arguments>
throng_status call(Function function, Arguments... arguments) {
    throng_error error;
    const throng_status status = function(arguments..., &error);
    if (status < 0) throw ApiError(error);
    return status;
}

// get<throng_hero>(throng_world_get_hero, world, id)
template <class Record, class Function, class... Arguments>
Record get(Function function, Arguments... arguments) {
    Record record{};
    call(function, arguments..., &record, sizeof record);
    return record;
}

// get_list<throng_unit>(throng_world_get_units, world, kind), whether or not the call takes a size.
template <class Record, class Function, class... Arguments>
std::vector<Record> get_list(Function function, Arguments... arguments) {
    size_t count = 0;
    const auto fetch = [&](Record* items, size_t capacity) {
        if constexpr (std::is_invocable_v<Function, Arguments..., Record*, size_t, size_t*, throng_error*>) {
            call(function, arguments..., items, capacity, &count);
        } else {
            call(function, arguments..., items, sizeof(Record), capacity, &count);
        }
    };
    fetch(nullptr, 0);
    std::vector<Record> items(count);
    fetch(items.data(), items.size());
    return items;
}

// get_text(throng_world_get_json, world)
template <class Function, class... Arguments>
std::string get_text(Function function, Arguments... arguments) {
    size_t length = 0;
    call(function, arguments..., nullptr, size_t{0}, &length);
    std::string text(length, '\0');
    call(function, arguments..., text.data(), length + 1, &length);
    return text;
}

}  // namespace test
