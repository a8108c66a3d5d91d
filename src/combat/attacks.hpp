// Swings, and the blows and shots that they make.
#pragma once

#include "world/world.hpp"

namespace throng {

inline bool is_ready(const World& world, const Unit& unit) {
    return unit.ready_at <= world.tick * parts_per_tick && !unit.no_attack;
}

// A blow with no amount yet. `source` may be null.
Blow blow_from(World& world, const Unit* source, const Unit& victim);

// For a unit that is ready, and has the target in range.
void swing(World& world, Unit& unit, const Unit& target);

// For a unit with a swing under way: lands it, cancels it or holds it. True if it is still held.
bool carry_swing(World& world, Unit& unit);

inline bool is_winding_up(World& world, Unit& unit) {
    return unit.strike_at != 0 && carry_swing(world, unit);
}

// Moves the first `count` shots, which leaves those fired this tick at their muzzles.
void fly_shots(World& world, size_t count);

}  // namespace throng
