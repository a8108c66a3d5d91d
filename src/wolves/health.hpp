// A wolf's wounds: taking fright, and mending.
#pragma once

#include "combat/hits.hpp"
#include "world/unit.hpp"

namespace throng {

// It regains a little health for each long while without damage. Then it rolls to flee if its health has
// fallen below the threshold, and calms down if that is back.
void tend_wounds(Agent unit);

// For the rest of that decision.
Milli health_once_mended(Agent unit);

// Deed::mend.
void mend(Unit unit);
// Deed::take_fright.
void report_fright(Unit unit);

void note_blows_on_wolves(World& world, const Hits& hits);

}  // namespace throng
