// Keeping the lists of slots that the systems walk.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// Which of Rosters::at() a slot belongs in.
inline size_t roster_of(UnitView unit) {
    if (unit.is_alive() ? unit.is_asleep() : unit.is_gone() || unit.kind() != Kind::hero)
        return static_cast<size_t>(Kind::none);
    return unit.kind() == Kind::boid ? Rosters::of_boids(unit.identity().type)
                                     : static_cast<size_t>(unit.kind());
}

void make_room_for_rosters(World& world, const Needs& needs);

void rebuild_rosters(World& world);
inline void refresh_rosters(World& world) {
    if (world.rosters().stale) rebuild_rosters(world);
}

}  // namespace throng
