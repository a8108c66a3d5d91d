// Ground units moving as they decided, and as they are pushed and knocked back.
#pragma once

#include "world/unit.hpp"

namespace throng::behaviour1 {

// Carries out each body's Intent, and leaves that and its push blank.
void move_bodies(World& world);

}  // namespace throng::behaviour1
