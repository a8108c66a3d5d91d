// Ground units moving as they decided, and as they are pushed and knocked back.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Carries out each body's Intent, and leaves that and its push blank.
void move_bodies(World& world);

// The part of its knockback that falls in this tick, for a unit that is `knocked`.
Vec3 take_knock(Unit unit);

}  // namespace throng
