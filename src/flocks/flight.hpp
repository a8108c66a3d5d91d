// Aerial boids moving.
#pragma once

#include "flocks/steering.hpp"

namespace throng {

// Beside Rosters::slots: the velocity that each flier has decided on, in units a second.
using FlightIntents = Array<Vec3>;

inline void make_room_for_flight(FlightIntents& intents, const Needs& needs) {
    if (needs.census.fliers != needs.census.drifters) make_room(intents, needs.slots);
}

// They fly as they decided, but one that drifts decides nothing, and follows its F.
void move_fliers(World& world, const Steering& steering, const FlightIntents& intents);

}  // namespace throng
