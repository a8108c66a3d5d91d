// Where a round body fits on the ground, and how it moves among footprints.
#pragma once

#include "level/land.hpp"

namespace throng {

// To the terrain no body is thinner than this, so that none slips between two walls that touch.
inline float girth(float radius) { return greater(radius, 0.0625F); }

// How far a body may sink into a footprint and still be clear of it: a few steps of a float there.
inline float skin_at(Vec2 place) {
    return 0x1p-10F + greater(magnitude(place.x), magnitude(place.y)) * 0x1p-22F;
}
inline float skin_at(Vec2 a, Vec2 b) { return greater(skin_at(a), skin_at(b)); }

// Whether a point, or any point of a segment, is nearer than `reach` to a footprint.
inline bool touches(const Footprint& footprint, Vec2 point, float reach) {
    return distance_squared(footprint.core, point) < squared(footprint.rounding + reach);
}
bool touches(const Footprint& footprint, Vec2 from, Vec2 to, float reach);

// Whether a body can stand there, bounds aside.
bool is_free(const Land& land, Vec2 place, float radius);

// Whether a body can walk straight from one place to the other, bounds aside.
bool is_clear(const Land& land, Vec2 from, Vec2 to, float radius);

// Where a body ends that makes for `to` and slides along what it meets, however long the step. One that
// does not start on a free spot is put on the nearest instead.
Vec2 slide(const Land& land, Vec2 from, Vec2 to, float radius);

// The nearest place within the bounds where a body can stand, to about 0.005. Where there is none, or
// the search for one passes its cap, it is `place` kept within the bounds.
Vec2 nearest_free_spot(const Land& land, Vec2 place, float radius);

}  // namespace throng
