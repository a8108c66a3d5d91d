// What the tests of the C API share.
#pragma once

#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test {

// Ids 1 to 6, far enough apart that nothing happens by itself.
inline constexpr std::string_view camp = R"({"seed": 5, "units": [
    {"name": "ann", "kind": "hero", "team": "blue", "position": [0, 0, 0], "tag": 77},
    {"name": "rex", "kind": "wolf", "type": "normal", "owner": "ann", "position": [3, 0, 4]},
    {"name": "fay", "kind": "wolf", "type": "pacifist", "owner": "ann", "position": [-3, 0, 0]},
    {"name": "wild", "kind": "wolf", "type": "pacifist", "position": [0, 0, -200]},
    {"name": "grunt", "kind": "minion", "type": "melee", "team": "red", "position": [100, 0, 0]},
    {"name": "kite", "kind": "boid", "type": "aerial", "position": [0, 30, 0]}]})";
enum Camp : throng_id { ann = 1, rex, fay, wild, grunt, kite };

struct Outcome {
    std::string status;  // its name
    std::string message;
};

// Like call(), for one that is meant to fail.
template <class Function, class... Arguments>
Outcome attempt(Function function, Arguments... arguments) {
    throng_error error{};
    const throng_status status = function(arguments..., &error);
    if (status < 0) CHECK(error.status == status);
    return {throng_status_get_name(status), error.message};
}

// find(throng_rules_find_effect, "stun", rules)
template <class Function, class... Arguments>
uint32_t find(Function function, std::string_view name, Arguments... arguments) {
    uint32_t handle = 0;
    call(function, arguments..., name.data(), name.size(), &handle);
    return handle;
}

inline throng_command command_of(uint32_t verb, throng_id unit = 0, throng_id other = 0) {
    throng_command command{};
    command.verb = verb;
    command.unit = unit;
    command.other = other;
    return command;
}

}  // namespace test
