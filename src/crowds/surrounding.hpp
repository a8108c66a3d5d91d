// Where an attacker finds room round its target.
#pragma once

#include <optional>

#include "crowds/crowd.hpp"

namespace throng {

// Were it standing there.
bool could_hit_from(UnitView unit, Vec3 feet, UnitView target);

// The nearest free place on the circle of that radius round the target, or nothing if the circle is full as
// far as the attacker looks.
std::optional<Vec2> place_to_strike_from(const Crowded& self, const Mover& target, float radius);

}  // namespace throng
