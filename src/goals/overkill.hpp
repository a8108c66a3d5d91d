// `no_overkill` among those that swing on one tick, none of whom saw what the others decided.
#pragma once

#include "goals/decision.hpp"

namespace throng {

// Once all have decided. In id order, each such unit whose target the swings so far will kill turns to
// another that it can hit, or else holds its blow. The swings of all other units count first.
void share_out_swings(World& world, const Common& common, Briefing& briefing);

}  // namespace throng
