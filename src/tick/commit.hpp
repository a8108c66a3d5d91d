// The one pass that carries out what units have decided to do beyond walking.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Every unit may have deeds, but for a flier that drifts.
inline void make_room_for_commit(Array<Slot>& to_visit, const Needs& needs) {
    make_room(to_visit, needs.census.units - needs.census.drifters);
}

// On one thread and in the order of turns, so that events, blows and shots come in one order however the
// deciding was shared. It leaves every unit's deeds blank.
void commit_deeds(Simulation& sim);

}  // namespace throng
