// What a unit's `leash` is tied to: its lane, else the owner that it follows, else its home.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Whether it could hit the other without passing its leash. With no lane, it also goes as far as it may after
// one that has lately hurt it.
bool may_go_after(Agent unit, UnitView other);

// Whether it has lately been hurt by one that is beyond its leash, or that it has given up on.
bool is_sniped(Agent unit);

// For one that has decided how to go after its target. It has none afterwards if it has given up.
// For one that walks, it gives a distance that it can go within its leash.
float keep_to_leash(Agent unit);

// Once all have moved, for those whom other bodies have turned or jostled: cuts short each step past a leash,
// of a unit that has a lane or a target, or has just given one up. It overwrites the list.
void rein_in(World& world, std::span<Slot> turned);

}  // namespace throng
