// What boids and wild wolves have in common.
#pragma once

#include "rules/limits.hpp"
#include "world/roster.hpp"

namespace throng {

// The flock table counts in steps of 1/20 s.
inline constexpr float steps_per_second = 20;

// In units a second.
inline float top_speed(const Unit& unit, const Stats& stats) {
    return lesser(stats.max_speed * (unit.flies ? steps_per_second : stats.move_speed), limits::speed);
}

// Whether it may have a leader.
inline bool flocks(const World& world, const Unit& unit) {
    if (unit.kind == Kind::wolf) return unit.owner == 0 && wolf_of(world, unit).order == WolfOrder::follow;
    return unit.kind == Kind::boid && !type_of(world, unit).local;
}

// Fliers measure on all three axes.
inline float flock_distance_squared(const Unit& unit, Vec3 other) {
    return unit.flies ? length_squared(unit.position - other) : ground_distance_squared(unit.position, other);
}

// Calls visit(type, slots) for each type of boid that the world has.
template <class Visit>
void for_each_boid_type(World& world, Visit&& visit) {
    if (world.caches.census.boids == 0) return;
    const std::vector<UnitType>& types = world.rules->tables(Team::none).types;
    for (size_t row = 0; row < types.size(); ++row) {
        const std::span<const Slot> slots = world.caches.rosters.boids(static_cast<TypeHandle>(row + 1));
        if (!slots.empty()) visit(types[row], slots);
    }
}

// F, in units a step, for each unit of a roster.
inline std::span<Vec3> steering_of(World& world, std::span<const Slot> roster) {
    return {world.caches.steering.data() + (roster.data() - world.caches.rosters.slots.data()),
            roster.size()};
}

}  // namespace throng
