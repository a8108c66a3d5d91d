// Making a world whole again after its state was replaced.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Works out all that is derived, from valid state. Changes no state, so it may be called between any two
// ticks.
void derive_all(Simulation& sim);

// What follows from the rules and the tick.
Schedule schedule_of(const World& world);

// As copy_state(), and clears whatever a tick that failed has left in the scratch.
void restore_state(Simulation& target, const World& source);

// Makes `target` the same as `source` and clears its events. It keeps its own Host, and allocates
// only if it has never held a world so large. std::bad_alloc leaves it as it was.
void copy_world(Simulation& target, const World& source);

}  // namespace throng
