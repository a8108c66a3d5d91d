// A body's own step, once the others have had their say.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// Each turns it, moves it, notes how it has got on, and leaves its Intent blank. The second is for one that
// has decided, and need mind nobody.
void finish_move(const Crowded& self);
void move_freely(Unit unit, Crowd& crowd);

// For one whose routine has Gait::steps. That ends if the terrain hinders it.
void step_in_routine(Unit unit);

}  // namespace throng
