// Finding the bodies that must mind others this tick. neighbours/traffic.hpp has the rule for small ones. Any
// body meets a large one whose edge is within meeting_gap of its own, and looks at one that is in the disc
// ahead.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// Once all are announced: gives each body any Heed::meets and Heed::looks that it is due.
void find_heedful(World& world, Crowd& crowd);

}  // namespace throng
