// A body that is turned to and fro comes to rest.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// The step, shortened if the body has lately turned back too often. It keeps Crowding::shaken and
// Crowding::strain up to date.
Vec2 steadied(const Crowded& self, Vec2 step);

}  // namespace throng
