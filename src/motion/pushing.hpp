// Ground units push apart.
#pragma once

#include "world/world.hpp"

namespace throng {

// In a world of no more bodies than this, the pairs that might touch are kept from tick to tick.
inline constexpr size_t most_paired_bodies = 256;
inline constexpr size_t pairs_per_body = 8;

// Sets each body's `push`, from where all stand before anyone moves.
void measure_pushes(World& world);

}  // namespace throng
