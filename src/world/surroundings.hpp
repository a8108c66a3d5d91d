// Who is near whom on the ground. The grids are built when they are first needed after a change.
#pragma once

#include "world/roster.hpp"

namespace throng {

inline constexpr float largest_small_radius = 2;

// Call when a body has come, gone or jumped, or its radius, footing, team or marks have changed.
inline void note_change_of_bodies(World& world) {
    world.caches.surroundings.known = Surroundings::Known::nothing;
}

// Calls move(unit) for each body, in no particular order. It may change nothing of a body but its position,
// and must not search. It returns false only for one that it left at y = 0, untouched.
template <class Move>
THRONG_INLINE void move_each_body(World& world, Move move) {
    Surroundings& around = world.caches.surroundings;
    if (around.known == Surroundings::Known::nothing || !around.small.is_few() || around.large.size() != 0) {
        for_each_unit(world, world.caches.rosters.bodies, move);
        return note_change_of_bodies(world);
    }
    around.small.move_few([&move, units = world.units.data()](Slot slot) {
        return move(units[slot]) ? &units[slot].position : nullptr;
    });
    around.known = Surroundings::Known::positions;
}

// The rosters must be fresh.
void update_surroundings(World& world, Surroundings::Known wanted);
inline const Surroundings& survey(World& world, Surroundings::Known wanted = Surroundings::Known::positions) {
    if (world.caches.surroundings.known < wanted) update_surroundings(world, wanted);
    return world.caches.surroundings;
}

// Calls visit(body) for each body with one of `marks` and none of `barred` whose edge is within `reach` of
// the centre, and for a few that are farther. The order must not matter.
template <class Visit>
void for_each_body_near(World& world, Vec3 centre, float reach, Marks marks, Visit&& visit,
                        Marks barred = 0) {
    const Surroundings& around = survey(world);
    for (const BodyGrid* grid : {&around.small, &around.large}) {
        grid->for_each_near(
            flat(centre), reach, marks, [&](uint32_t place) { visit(grid->body_at(place)); }, barred);
    }
}

inline bool are_level(const World& world, Vec3 a, Vec3 b) {
    return magnitude(a.y - b.y) <= world.rules->world.vertical_reach;
}

}  // namespace throng
