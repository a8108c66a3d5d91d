// Keeping out of the way of other walkers before they touch.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// How hard a walker turns from its wish, as Crowding::swerve. Each keeps to its right of those who come at
// it, so that opposing streams form lanes and a crossing becomes a roundabout.
float swerve_of(const Crowded& self);

}  // namespace throng
