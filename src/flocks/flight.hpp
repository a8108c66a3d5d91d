// Aerial boids moving.
#pragma once

#include "flocks/steering.hpp"

namespace throng {

// Beside Rosters::slots: the velocity that each flier of a group has decided on, in units a second.
using FlightIntents = Array<Vec3>;

inline void make_room_for_flight(FlightIntents& intents, const Needs& needs) {
    if (needs.census.fliers != 0 && needs.census.flockers() != 0) make_room(intents, needs.slots);
}

// Those of a group fly as they decided. One with a local neighbourhood decides nothing, and follows its F.
void move_fliers(World& world, const Steering& steering, const FlightIntents& intents);

}  // namespace throng
