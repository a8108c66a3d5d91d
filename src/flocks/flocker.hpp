// What boids and wild wolves have in common.
#pragma once

#include <array>

#include "rules/limits.hpp"
#include "world/body_grids.hpp"

namespace throng {

// The flock table counts in steps of 1/20 s.
inline constexpr float steps_per_second = 20;

// From F to what it adds to a velocity in one tick, in units a second.
inline float gain_of_force(const World& world) {
    return steps_per_second * steps_per_second * world.tick_seconds();
}

// The turns that are tried for a way round, by twelfths of a circle: the cosine and the sine of each.
inline constexpr std::array<std::array<float, 2>, 5> turns_aside{
    {{0.866F, 0.5F}, {0.5F, 0.866F}, {0, 1}, {-0.5F, 0.866F}, {-0.866F, 0.5F}}};

// In units a second.
inline float top_speed(UnitView unit) {
    const Stats& stats = unit.stats();
    return lesser(stats.max_speed * (unit.flies() ? steps_per_second : stats.move_speed), limits::speed);
}

// Whether it may have a leader.
inline bool flocks(UnitView unit) {
    const bool is_free = unit.kind() == Kind::wolf
                             ? unit.ties().owner == 0 && unit.wolf().order == WolfOrder::follow
                             : unit.kind() == Kind::boid && !unit.type().local;
    return is_free && unit.type().does(Activity::flock);
}

inline bool has_weights(const Stats& stats) {
    return stats.separation_weight != 0 || stats.cohesion_weight != 0 || stats.alignment_weight != 0;
}

// Fliers measure on all three axes, whatever the weight of y.
inline float flock_distance_squared(UnitView unit, Vec3 other) {
    return unit.flies() ? length_squared(unit.position() - other)
                        : separation_squared(unit.world(), unit.position(), other);
}

// Calls visit(type, roster) for each type of boid that the world has.
template <class Visit>
void for_each_boid_type(const World& world, Visit&& visit) {
    if (world.census().boids == 0) return;
    const std::vector<UnitType>& types = world.rules->tables(Team::none).types;
    for (size_t row = 0; row < types.size(); ++row) {
        const std::span<const Slot> roster = world.rosters().boids(static_cast<TypeHandle>(row + 1));
        if (!roster.empty()) visit(types[row], roster);
    }
}

// Of an array that lies beside Rosters::slots, the part that goes with one roster.
auto part_for(const World& world, std::span<const Slot> roster, auto& by_place) {
    return std::span(by_place).subspan(static_cast<size_t>(roster.data() - world.rosters().slots.data()),
                                       roster.size());
}

}  // namespace throng
