// Who leads whom.
#pragma once

#include "world/world.hpp"

namespace throng {

// On the ticks when one is due: loners find leaders, and groups that fit merge.
void hold_elections(World& world);

// Changes a unit's leader, which may be null, and tells the host.
void set_leader(World& world, Unit& unit, Unit* leader, bool appointed);

// For each follower of a leader that has departed, in id order: the first takes the group.
void pass_on_lead(World& world, Unit& follower, Unit& departed);

}  // namespace throng
