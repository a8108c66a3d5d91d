// What the lie of the land allows. On a bare plain each of these costs one branch.
#pragma once

#include "rules/limits.hpp"
#include "world/terrain_rules.hpp"

namespace throng {

// The y of the ground under a flier at that point. If it is more than `depth` below, it may be any lower
// still.
inline float ground_height(UnitView unit, Vec3 point, float depth) {
    return unit.world().has_terrain() ? terrain_rules(unit.world()).ground_under(unit, point, depth) : 0;
}

// Whether no terrain hides the other from it.
inline bool can_see(UnitView unit, UnitView other) {
    return !unit.world().has_terrain() || terrain_rules(unit.world()).can_see(unit, other);
}

// The nearest place to `point` where the unit may be: in bounds, in no obstacle, and on ground that it
// can walk or, if it flies, above the ground.
inline Vec3 nearest_free_spot(UnitView unit, Vec3 point) {
    Vec3 spot = kept_within(unit.rules().bounds, point);
    if (unit.world().has_terrain()) return terrain_rules(unit.world()).nearest_free_spot(unit, spot);
    spot.y = unit.flies() ? greater(spot.y, 0.0F) : 0;
    return spot;
}

// `to`, or if the unit could not go straight there from `from`, as far as it would get. This keeps a spot
// that is chosen near a post or an owner on their side of a wall.
inline Vec3 within_reach(UnitView unit, Vec3 from, Vec3 to) {
    return unit.world().has_terrain() ? terrain_rules(unit.world()).within_reach(unit, from, to) : to;
}

// Whether it could walk straight to the goal, or to the free spot nearest to it.
inline bool has_straight_way(UnitView unit, Vec3 goal) {
    return !unit.world().has_terrain() || terrain_rules(unit.world()).has_straight_way(unit, goal);
}

// The point, on the floor that it means to a walker.
inline Vec3 position_meant(UnitView unit, Vec3 point) {
    return terrain_rules(unit.world()).position_meant(unit, point);
}

// Whether, for such a unit, no wall or floor lies on the way from one position straight to the other.
inline bool is_in_line(UnitView unit, Vec3 from, Vec3 to) {
    return !unit.world().has_terrain() || terrain_rules(unit.world()).is_in_line(unit, from, to);
}

// Whether a walker with no goal of its own keeps from there: it is wet, or there would be no way back.
inline bool shuns(UnitView unit, Vec2 to) {
    return unit.world().has_terrain() && terrain_rules(unit.world()).shuns(unit, to);
}

// Roughly how much of a disc a crowd of such units has to stand in, round its centre: from 1/6 to 1.
float open_share(UnitView unit, Vec3 centre, float radius);

// Ends a step that was meant to be at `velocity`, at the place that the terrain allowed.
THRONG_INLINE void end_step(Unit unit, Vec2 velocity, Vec3 to) {
    const World& world = unit.world();
    const Vec2 from = flat(unit.position());
    const bool hindered = flat(to) != from + velocity * world.tick_seconds();
    unit.motion().position = to;
    unit.motion().velocity =
        lifted(limited(hindered ? (flat(to) - from) * world.ticks_per_second() : velocity, limits::speed));
}

}  // namespace throng
