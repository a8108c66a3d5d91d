// What the lie of the land allows.
#pragma once

#include "world/world.hpp"

namespace throng {

inline float ground_height(const World& /*world*/, Vec2 /*point*/) { return 0; }

// Whether a wolf or a monster can detect the other.
inline bool can_see(const World& /*world*/, const Unit& /*unit*/, const Unit& /*other*/) { return true; }

// The nearest place to `point` where the unit may be: in bounds, and on the ground or above it.
inline Vec3 nearest_free_spot(const World& world, const Unit& unit, Vec3 point) {
    Vec3 spot = kept_within(world.rules->bounds, point);
    const float ground = ground_height(world, flat(spot));
    spot.y = unit.flies ? greater(spot.y, ground) : ground;
    return spot;
}

// Where a ground unit's step really takes it.
inline Vec3 slide(const World& world, const Unit& unit, Vec2 step) {
    const Box& bounds = world.rules->bounds;
    return {clamped(unit.position.x + step.x, bounds.min.x, bounds.max.x), 0,
            clamped(unit.position.z + step.y, bounds.min.z, bounds.max.z)};
}

}  // namespace throng
