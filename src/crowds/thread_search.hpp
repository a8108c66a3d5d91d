// Searching the ground close by for a thread: a way among walls and standing bodies.
#pragma once

#include <optional>

#include "crowds/crowd.hpp"

namespace throng {

struct Thread {
    Vec2 via{0};     // the first corner
    Vec2 beyond{0};  // where it ends
};

// An attacker that has stood so long behind others who get nowhere looks for a way round them too.
inline bool is_done_queueing(const Crowded& self) {
    constexpr double seconds = 2.5;
    return self.own.target != 0 && self.unit.crowding().stalled >= self.period(seconds);
}

// A way to a place well along its path, or to one from which it can hit `quarry`, which may be null.
std::optional<Thread> find_thread(const Crowded& self, const Mover* quarry);

// The rest of one, for a walker that has come to a corner.
std::optional<Thread> find_thread_to(const Crowded& self, Vec2 beyond);

}  // namespace throng
