// Aerial boids moving.
#pragma once

#include "world/world.hpp"

namespace throng {

void move_fliers(World& world);

}  // namespace throng
