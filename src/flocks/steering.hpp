// F = separation_weight × Vsep + cohesion_weight × Vcoh + alignment_weight × Vali
#pragma once

#include "world/world.hpp"

namespace throng {

// Works out F for every boid and wild wolf, from where all are before anyone moves.
void measure_steering(World& world);

}  // namespace throng
