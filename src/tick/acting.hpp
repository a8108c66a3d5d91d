// Where a tick runs actions: all in one place, once units have moved, so that none sees what another did
// until then.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// For rules that have actions. It runs those that are due, lands the tick's blows, runs what those set off,
// and lands the blows of that. Afterwards there is room for the rest of the tick.
void act_and_land_blows(Simulation& sim);

// For one that is about to be buried.
void set_off_on_death(Unit victim, const Blow& blow);

}  // namespace throng
