// Whether one unit can reach another, and whether it may keep its target.
#pragma once

#include "world/body_grids.hpp"
#include "world/terrain_rules.hpp"

namespace throng {

// Pushing leaves bodies a hair apart, and they still count as touching.
inline constexpr float touch_margin = 0.02F;

// Centre to centre, but to a tower's edge.
THRONG_INLINE float gap_squared(float distance_squared, UnitView other) {
    if (other.kind() != Kind::tower) return distance_squared;
    return squared(greater(square_root(distance_squared) - other.radius(), 0.0F));
}

THRONG_INLINE bool are_touching(float distance_squared, UnitView unit, UnitView other) {
    return distance_squared <= squared(unit.radius() + other.radius() + touch_margin);
}

// Bodies are solid, so a chaser is held one step short of touching a target that is on the move.
THRONG_INLINE bool is_on_heels_of(float distance_squared, UnitView unit, UnitView other) {
    if (!unit.rules().world.reach_allows_a_step) return false;
    const float step = length_of(flat(other.motion().velocity)) * unit.world().tick_seconds();
    return distance_squared <= squared(unit.radius() + other.radius() + touch_margin + step);
}

// For another whose feet are `rise` above its own. With no shots, a unit reaches its range above its head and
// below its feet. That does not hold between walkers on the plain or a height map, which have no ledges.
inline bool reaches_height_of(UnitView unit, UnitView other, float rise) {
    const Stats& stats = unit.stats();
    if (greater(rise - stats.height, -rise - other.stats().height) <= stats.attack_range) return true;
    if (stats.projectile_speed != 0 || unit.rules().world.height_weight == 0) return true;
    return unit.rules().terrain.ground == Ground::heights && unit.type().moves == Moves::walk &&
           other.type().moves == Moves::walk;
}

// Whether it could hit the other, were it near enough on x and z.
THRONG_INLINE bool is_open_to(UnitView unit, UnitView other) {
    const World& world = unit.world();
    const float rise = other.position().y - unit.position().y;
    if (rise != 0 &&
        !(are_level(world, unit.position(), other.position()) && reaches_height_of(unit, other, rise)))
        return false;
    return !world.has_terrain() || terrain_rules(world).can_hit(unit, other);
}

THRONG_INLINE bool is_within(UnitView unit, UnitView other, float range) {
    const float distance_squared = ground_distance_squared(unit.position(), other.position());
    return (gap_squared(distance_squared, other) <= range * range ||
            are_touching(distance_squared, unit, other) || is_on_heels_of(distance_squared, unit, other)) &&
           is_open_to(unit, other);
}

// From centre to centre: how near a unit must come to have the other in range.
inline float striking_distance(UnitView unit, UnitView other, float range) {
    return greater(other.kind() == Kind::tower ? range + other.radius() : range,
                   unit.radius() + other.radius());
}

// A wolf or a boid attacks only by its `fight` goal. The others also do so when they are told to.
THRONG_INLINE bool can_attack(UnitView unit) {
    const Stats& stats = unit.stats();
    return stats.damage > 0 && stats.attack_speed > 0 &&
           (unit.kind() < Kind::wolf || unit.type().does(Activity::fight));
}

inline bool can_be_targeted(UnitView unit) {
    return !unit.status().untargetable && !unit.status().sheltered && !unit.is_asleep();
}

// The unit's target, if it still may be one.
THRONG_INLINE UnitView current_target(Agent unit) {
    const UnitView target = find_living(unit.world(), unit.mind().target);
    return {unit.world(), target && can_be_targeted(target) ? target.slot() : no_slot};
}

// A lost target cancels the swing.
inline void drop_target(Agent unit) {
    unit.mind().target = 0;
    unit.mind().rule = 0;
    unit.mind().strike_at = 0;
}

// The same, for a unit that is not deciding.
inline void take_target_from(Unit unit) {
    drop_target(unit);
    end_routine(unit);
}

}  // namespace throng
