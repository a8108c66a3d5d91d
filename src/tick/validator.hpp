// Checks that all that is derived is what the state says, and that the state is one that the systems may
// trust. Only a build with THRONG_CHECKS calls it. A file's state has checks of its own, in record/.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// The first thing that is wrong, once that phase has ended; null if nothing is. Between ticks, the phase is
// Phase::deaths. Its own scratch is the C++ runtime's, not the host's.
const char* first_fault_after(Phase phase, const Simulation& sim);

// Whether this build of the library has its checks on.
bool validates_ticks();

// Fails as an assertion does.
void validate_after(Phase phase, const Simulation& sim);

}  // namespace throng
