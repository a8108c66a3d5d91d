// Keeping count of how a walker is getting on.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// Brings its Crowding up to date, once it has stepped.
void note_headway(const Crowded& self);

// The same for one that was calm and free.
void note_free_step(Unit unit, Posture posture);

}  // namespace throng
