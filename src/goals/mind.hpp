// The one mind: a unit carries out its order, or else runs the first of its type's goals that applies.
#pragma once

#include "flocks/flight.hpp"
#include "goals/briefing.hpp"
#include "heroes/bots.hpp"

namespace throng {

// Heroes, minions, towers, monsters, wolves, and then each type of boid.
void decide_by_goals(World& world, Briefing& briefing, BotBriefing& bots, const Steering& steering,
                     FlightIntents& flights);

}  // namespace throng
