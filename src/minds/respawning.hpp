// Coming back from the dead, and the monsters that do so at their homes.
#pragma once

#include "world/unit.hpp"

namespace throng {

// At full health, on a free spot by `place`. That spot is its new home, unless `place` is the old one.
void revive(Unit unit, Vec3 place);

// For a monster with respawn_seconds that has just died.
void start_wait_at_camp(Unit unit);
void respawn_camps(World& world);

}  // namespace throng
