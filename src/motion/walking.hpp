// How a ground unit says where it means to go. Nobody moves until all have decided.
#pragma once

#include "motion/ways.hpp"
#include "rules/limits.hpp"
#include "world/caches.hpp"

namespace throng {

// A goal this near has been reached: floats are 0.008 apart at the edge of the world.
inline constexpr float arrival_margin = 0.01F;

// The host's word on a placed unit's heading stands, and a unit that cannot move cannot turn.
inline void face(Unit& unit, Vec2 direction) {
    if (!unit.placed && !unit.no_move) unit.heading = lifted(direction);
}

THRONG_INLINE void walk_along(Unit& unit, Vec2 direction, float speed) {
    unit.walk = direction * lesser(speed, limits::speed);
    face(unit, direction);
}

// Goes no nearer than `short_by`.
THRONG_INLINE void walk_straight(World& world, Unit& unit, Vec2 goal, float speed, float short_by) {
    const Vec2 ahead = goal - flat(unit.position);
    const float distance = length_of(ahead);
    if (distance <= short_by || distance < 1e-6F) return;
    walk_along(unit, ahead * (1 / distance),
               lesser(speed, (distance - short_by) * world.caches.ticks_per_second));
}

// The same, round whatever terrain is in the way.
THRONG_INLINE void walk_towards(World& world, Unit& unit, Vec3 goal, float speed, float short_by = 0) {
    if (world.has_terrain) return follow_way(world, unit, flat(goal), speed, short_by);
    walk_straight(world, unit, flat(goal), speed, short_by);
}

// Whether other bodies fill the ground between the unit and a ring `ring` from the goal, so that it can
// get no nearer.
bool is_crowded_out(World& world, const Unit& unit, Vec3 goal, float ring);
// The same at the goal itself, for one that has stopped: it sets off again only when there is good room.
bool is_still_crowded_out(World& world, const Unit& unit, Vec3 goal);

// For a walker that presses on others: whether it is as near to that ring as they will let it come.
bool is_held_back(World& world, const Unit& unit, Vec3 goal, float ring);

// Within `ring` of the goal, or up against those who are there already.
THRONG_INLINE bool has_arrived(World& world, const Unit& unit, Vec3 goal, float ring = arrival_margin) {
    const Vec2 ahead = flat(goal) - flat(unit.position);
    return length_squared(ahead) <= ring * ring ||
           (dot(ahead, unit.push) < 0 && is_held_back(world, unit, goal, ring));
}

// Sets off once the goal is `start` away, and goes on until it has arrived within `stop`. True while it
// is on its way.
bool keep_up(World& world, Unit& unit, Vec3 goal, float start, float stop, float speed);

}  // namespace throng
