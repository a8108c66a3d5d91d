// Ground units push apart.
#pragma once

#include "world/world.hpp"

namespace throng {

// Sets each body's `push` and `braced`, from where all stand before anyone moves.
void measure_pushes(World& world);

}  // namespace throng
