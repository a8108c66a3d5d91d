// The last resort of a walker that has stalled: it follows a thread, a way that it has searched for between
// bodies. It then makes for Crowding::via.
#pragma once

#include "crowds/helm.hpp"

namespace throng {

// Whether it keeps to the one that it has, or is due to look for one and finds it.
bool follows_thread(const Helm& helm);

// Whether it finds one, looking now.
bool finds_thread(const Helm& helm);

// For one whose thread has failed, or is shut to it. Only a stall starts another.
inline void break_off_thread(Crowding& crowding) {
    crowding.threads = false;
    crowding.detoured = no_more_detours;
    crowding.via = crowding.beyond = Vec2(0);
}

}  // namespace throng
