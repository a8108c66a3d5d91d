// How a ground unit says where it means to go. Nobody moves until all have decided.
#pragma once

#include "rules/limits.hpp"
#include "world/body_rules.hpp"
#include "world/terrain_rules.hpp"

namespace throng {

// A goal this near has been reached: floats are 0.008 apart at the edge of the world.
inline constexpr float arrival_margin = 0.01F;

THRONG_INLINE void walk_along(Agent unit, Vec2 direction, float speed) {
    Intent& intent = unit.intent();
    intent.walk = direction * lesser(speed, limits::speed);
    intent.facing = direction;
    intent.leg = 0;
}

// Goes no nearer than `short_by`.
THRONG_INLINE void walk_straight(Agent unit, Vec2 goal, float speed, float short_by) {
    const Vec2 ahead = goal - flat(unit.position());
    const float distance = length_of(ahead);
    if (distance <= short_by || distance < 1e-6F) return;
    walk_along(unit, ahead * (1 / distance),
               lesser(speed, (distance - short_by) * unit.world().ticks_per_second()));
    unit.intent().leg = distance - short_by;
}

// The same, round whatever terrain is in the way.
THRONG_INLINE void walk_towards(Agent unit, Vec3 goal, float speed, float short_by = 0) {
    if (unit.world().has_terrain())
        return terrain_rules(unit.world()).follow_way(unit, goal, speed, short_by);
    walk_straight(unit, flat(goal), speed, short_by);
}

// Whether other bodies fill the ground between the unit and a ring `ring` from the goal, so that it can
// get no nearer.
bool is_crowded_out(UnitView unit, Vec3 goal, float ring);
// The same at the goal itself, for one that has stopped: it sets off again only when there is good room.
bool is_still_crowded_out(UnitView unit, Vec3 goal);

inline bool is_shut_out(UnitView unit, Vec3 goal, float ring) {
    return body_rules(unit.world()).is_shut_out(unit, goal, ring);
}

// Whether no wall or floor lies between it and a goal that is near on x and z.
THRONG_INLINE bool is_beside(UnitView unit, Vec3 goal, float ring) {
    return !unit.world().has_terrain() || terrain_rules(unit.world()).is_beside(unit, goal, ring);
}

// Within `ring` of the goal, or up against those who are there already.
THRONG_INLINE bool has_arrived(UnitView unit, Vec3 goal, float ring = arrival_margin) {
    const Vec2 ahead = flat(goal) - flat(unit.position());
    if (length_squared(ahead) <= ring * ring) return is_beside(unit, goal, ring);
    const bool presses = dot(ahead, unit.contact().push) < 0 || unit.crowding().presses;
    return presses && body_rules(unit.world()).is_held_back(unit, goal, ring);
}

// One step of a `move` order. False if the unit has arrived.
THRONG_INLINE bool walk_to_goal(Agent unit, float speed) {
    Mind& mind = unit.mind();
    if (has_arrived(unit, mind.goal)) return false;
    walk_towards(unit, mind.goal, speed);
    mind.state = unit.way().waiting ? State::idle : State::move;
    return true;
}

// Whether the goal's floor is farther above or below a walker than the goal is beside it, and by more than
// `stop` and contact_reach. For a world with terrain.
bool is_far_on_y(UnitView unit, Vec3 goal, float stop);

// Sets off once the goal is `start` away, and goes on until it has arrived within `stop`. True while it
// is on its way.
bool keep_up(Agent unit, Vec3 goal, float start, float stop, float speed);

}  // namespace throng
