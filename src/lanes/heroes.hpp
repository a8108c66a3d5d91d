// Heroes: obeying, healing at the base, and coming back.
#pragma once

#include "world/world.hpp"

namespace throng {

// Null without a map or a team.
const Vec3* base_of(const World& world, Team team);

void decide_for_heroes(World& world);

// Passive gold and the base's healing, both given on each whole second.
void provide_for_heroes(World& world);

void start_respawn(World& world, Unit& unit);
void respawn_heroes(World& world);

}  // namespace throng
