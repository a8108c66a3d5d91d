// Which way a walker turns for other bodies, and when it waits.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// Its Mover::course. It brings the walker's Crowding up to date.
Vec2 steer(const Crowded& self);

}  // namespace throng
