// Straight lines through the air: what blocks a look, or a flight.
#pragma once

#include <optional>

#include "behaviour1/level/land.hpp"

namespace throng::behaviour1 {

// Whether the line passes through no obstacle and stays above the ground. It may graze either.
bool is_in_sight(const Land& land, Vec3 from, Vec3 to);

struct Strike {
    float share = 0;  // of the line that lies before the strike
    Vec3 normal{0};   // of the face that is struck
    Volume volume;
};

// The first obstacle that a line enters, each grown by `margin`. Those that it starts in do not count.
std::optional<Strike> first_strike(const Land& land, Vec3 from, Vec3 to, float margin);

bool is_in_obstacle(const Land& land, Vec3 point);

// `point` if it is in no obstacle. Otherwise `margin` beyond the nearest face that has open air there
// within `room`, or else above all that is piled on it.
Vec3 nearest_open_air(const Land& land, const Box& room, Vec3 point, float margin);

}  // namespace throng::behaviour1
