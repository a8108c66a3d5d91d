// Digests of what a host can see of a world, beyond its hash.
#pragma once

#include <throng/throng.h>

#include <cstdint>
#include <stdexcept>

namespace pins {

// Calls a function of the C API, and throws its message if it fails.
template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
    throng_error error;
    if (function(arguments..., &error) < 0) throw std::runtime_error(error.message);
}

// Every field of every event so far.
struct EventDigests {
    uint64_t in_order = 0;
    uint64_t in_any_order = 0;

    // Empties the world's queue into the digests.
    void take_from(throng_world* world);
};

// What the queries say of each unit, hero, wolf, effect, path and projectile, and from behaviour 2 of each
// order, counter, cooldown, skill shot, link and team.
uint64_t digest_queries(const throng_world* world);

}  // namespace pins
