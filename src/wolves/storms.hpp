// Wolves in thunder.
#pragma once

#include "world/unit.hpp"

namespace throng {

// For a wolf that is out of combat and has decided all else: it may whine, and if it stands, pace.
void weather_storm(Agent unit);

}  // namespace throng
