// Who is near whom on the ground.
//
// Time is cut into epochs, in which no body goes farther than half of `skin`. A list of everyone
// within a unit's reach plus the skin therefore holds all that it can find until the epoch ends, and
// the grids are built only when such a list is due. Anything but a short step ends the epoch.
#pragma once

#include "world/caches.hpp"

namespace throng {

inline constexpr float skin = 3;
inline constexpr float largest_small_radius = 2;

// Call when a body arrives, grows or gains a mark.
inline void begin_epoch(World& world) {
    Surroundings& around = world.caches.surroundings;
    ++around.epoch;
    around.travel = 0;
    around.surveyed = false;
}

// Call when bodies have moved, none farther than `distance`.
inline void note_travel(World& world, float distance) {
    Surroundings& around = world.caches.surroundings;
    around.surveyed = false;
    around.travel += distance;
    if (around.travel > 0.49F * skin) begin_epoch(world);
}

void build_grids(World& world);
inline const Surroundings& survey(World& world) {
    if (!world.caches.surroundings.surveyed) build_grids(world);
    return world.caches.surroundings;
}

// Calls visit(body) for each body with one of `marks` whose edge is within `reach` of the centre, and
// for a few that are not. The order must not matter. The rosters must be fresh.
template <class Visit>
void for_each_body_near(World& world, Vec3 centre, float reach, Marks marks, Visit&& visit) {
    const Surroundings& around = survey(world);
    for (const BodyGrid* grid : {&around.small, &around.large}) {
        grid->for_each_near(flat(centre), reach, marks, [&](uint32_t place) { visit(grid->body_at(place)); });
    }
}

void renew_watch(World& world, const Unit& unit, float reach, Marks marks);

// The unit's watch, good for this search. A unit that makes several should make its widest first.
inline const Watch& watch_for(World& world, const Unit& unit, float reach, Marks marks) {
    const Surroundings& around = world.caches.surroundings;
    const Watch& watch = around.watches[unit.watch];
    if (watch.epoch != around.epoch || watch.reach < reach || (marks & ~watch.marks) != 0) {
        renew_watch(world, unit, reach, marks);
    }
    return watch;
}

inline bool are_level(const World& world, Vec3 a, Vec3 b) {
    return magnitude(a.y - b.y) <= world.rules->world.vertical_reach;
}

}  // namespace throng
