// The order in which behaviour 1's units take their turns. It shows in the order of events, of blows and of
// projectiles' ids, so it is part of every result.
#pragma once

#include "flocks/flight.hpp"
#include "heroes/bots.hpp"

namespace throng::behaviour1 {

// Heroes, minions, towers, monsters, wolves, and then each type of boid.
void decide(World& world, BotBriefing& bots, const Steering& steering, FlightIntents& flights);

// Puts slots in that order, and in id order within it.
void sort_by_turn(const World& world, std::span<Slot> slots);

}  // namespace throng::behaviour1
