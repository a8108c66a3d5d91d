// The one pass that carries out what units have decided to do beyond walking.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Every unit may have deeds, but for a flier with no group.
inline void make_room_for_commit(Array<Slot>& to_visit, const Needs& needs) {
    make_room(to_visit, lesser(needs.census.bodies() + needs.census.flockers(), needs.census.units));
}

// On one thread and in the order of turns, so that events, blows and shots come in one order however the
// deciding was shared. It leaves every unit's deeds blank.
void commit_deeds(Simulation& sim);

}  // namespace throng
