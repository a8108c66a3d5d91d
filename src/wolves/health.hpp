// A wolf's wounds: taking fright, and mending.
#pragma once

#include "world/world.hpp"

namespace throng {

// Rolls to flee if its health has fallen below the threshold, and calms it if that is back.
void weigh_health(World& world, Unit& unit);

// Regains a little health for each long while without damage.
void mend(World& world, Unit& unit);

void note_blows_on_wolves(World& world);

}  // namespace throng
