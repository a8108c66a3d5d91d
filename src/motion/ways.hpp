// Walking on a level: going straight while it can, following a path, and knowing when another is needed.
#pragma once

#include "world/unit.hpp"

namespace throng {

inline constexpr float bend_notice = 2;  // this far before a bend, a unit looks past it on every tick

// A path is good enough until its goal has moved by a share of the distance, within these lengths.
inline constexpr float least_drift = 0.5F;
inline constexpr float most_drift = 4;
inline float drift_allowed(float distance) { return clamped(0.125F * distance, least_drift, most_drift); }

// What lies far ahead is costly to look at, so each unit does that on one tick in a few.
inline constexpr Tick look_period = 8;
inline bool is_time_to_look(UnitView unit) {
    return ((unit.world().tick + unit.id()) & (look_period - 1)) == 0;
}

// walk_towards(), in a world with terrain. A unit that needs a path stands until it has one.
void follow_way(Agent unit, Vec3 goal, float speed, float short_by);

// Whether it could walk straight to the goal, or to the free spot nearest to it.
bool can_walk_straight_to(UnitView unit, Vec3 goal);

// Whether no wall or floor lies between it and a goal that is near on x and z.
bool is_beside_goal(UnitView unit, Vec3 goal);

// Its bends, the next one last. The list lies in the heap, which a decision may not change: commit_ways()
// shortens it.
inline std::span<const Bend> bends_left(Agent unit) {
    const std::span<const Bend> bends = unit.world().heap.view(unit.way().bends);
    return bends.first(bends.size() - unit.intent().corners_passed);
}

inline void abandon_way(Agent unit) {
    Way& way = unit.way();
    unit.intent().corners_passed = way.bends.size;
    way = {.corners = {}, .bends = way.bends};
}

inline Vec3 goal_of(const Way& way) { return lifted(way.goal, way.goal_height); }

inline void set_goal(Way& way, Vec3 goal) {
    way.goal = flat(goal);
    way.goal_height = goal.y;
}

}  // namespace throng
