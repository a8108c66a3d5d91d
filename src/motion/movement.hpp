// Units changing place: by walking, by being pushed or knocked back, or at a stroke.
#pragma once

#include "world/world.hpp"

namespace throng {

// Moves every ground unit as it decided and as it is pushed.
void move_bodies(World& world);

// The part of its knockback that falls in this tick, for a unit that is `knocked`.
Vec3 take_knock(const World& world, Unit& unit);

// Puts a unit that is new, reborn or teleporting on the free spot nearest to `point`.
void set_down(World& world, Unit& unit, Vec3 point);

// The host's word: the unit keeps this position for the tick, whatever is there.
void place(World& world, Unit& unit, Vec3 point);

// Picks a free spot within `radius` of the other, where the unit lands once all have moved.
void teleport_to(World& world, Unit& unit, const Unit& other, float radius);
void land_teleports(World& world);

}  // namespace throng
