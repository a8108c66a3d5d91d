// Behaviour 1 has a mind for each kind.
#pragma once

#include "combat/hits.hpp"
#include "flocks/flight.hpp"
#include "heroes/bots.hpp"

namespace throng::behaviour1 {

// Heroes, minions, towers, monsters, wolves, and then each type of boid.
void decide(World& world, BotBriefing& bots, const Steering& steering, FlightIntents& flights);

void decide_for_minions(World& world);
void decide_for_towers(World& world);
void decide_for_monsters(World& world);
// Without `tasks`, they decide in id order.
void decide_for_wolves(World& world, const Tasks& tasks, const Steering& steering);

// Towers remember the heroes who have hurt one of theirs.
void anger_towers(World& world, const Hits& hits);

}  // namespace throng::behaviour1
