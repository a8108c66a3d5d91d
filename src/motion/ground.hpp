// What the lie of the land allows. On a bare plain each of these costs one branch.
#pragma once

#include "world/unit.hpp"

namespace throng {

float height_of_terrain(const World& world, Vec2 point);
bool sees_over_terrain(UnitView unit, UnitView other);
Vec3 free_spot_in_terrain(UnitView unit, Vec3 point);
Vec3 slide_over_terrain(UnitView unit, Vec2 step);
Vec3 reach_over_terrain(UnitView unit, Vec3 from, Vec3 to);

// Whether the unit is on a free spot, as nearest_free_spot() means it.
bool fits_where_it_is(UnitView unit);

// Whether it could walk straight to the goal, or to the free spot nearest to it.
bool has_straight_way(UnitView unit, Vec3 goal);

// Roughly how much of a disc a crowd of such units has to stand in, round its centre: above 0, and up to 1.
float open_share(UnitView unit, Vec3 centre, float radius);

inline float ground_height(const World& world, Vec2 point) {
    return world.has_terrain() ? height_of_terrain(world, point) : 0;
}

// Whether a wolf or a monster can detect the other.
inline bool can_see(UnitView unit, UnitView other) {
    return !unit.world().has_terrain() || sees_over_terrain(unit, other);
}

// The nearest place to `point` where the unit may be: in bounds, in no obstacle, and on ground that it
// can walk or, if it flies, above the ground.
inline Vec3 nearest_free_spot(UnitView unit, Vec3 point) {
    Vec3 spot = kept_within(unit.rules().bounds, point);
    if (unit.world().has_terrain()) return free_spot_in_terrain(unit, spot);
    spot.y = unit.flies() ? greater(spot.y, 0.0F) : 0;
    return spot;
}

// Where a ground unit's step really takes it.
THRONG_INLINE Vec3 slide(UnitView unit, Vec2 step) {
    if (unit.world().has_terrain()) return slide_over_terrain(unit, step);
    const Box& bounds = unit.rules().bounds;
    return {clamped(unit.position().x + step.x, bounds.min.x, bounds.max.x), 0,
            clamped(unit.position().z + step.y, bounds.min.z, bounds.max.z)};
}

// `to`, or if the unit could not go straight there from `from`, as far as it would get. This keeps a spot
// that is chosen near a post or an owner on their side of a wall.
inline Vec3 within_reach(UnitView unit, Vec3 from, Vec3 to) {
    return unit.world().has_terrain() ? reach_over_terrain(unit, from, to) : to;
}

}  // namespace throng
