#include "flocks/flight.hpp"

#include "flocks/following.hpp"
#include "motion/knockback.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

THRONG_INLINE void arrive(Motion& motion, Vec3 position, Vec3 velocity) {
    motion.position = position;
    motion.velocity = velocity;
    motion.heading = direction_of(velocity, motion.heading);
}

void rebound(UnitView unit, Vec3& position, Vec3& velocity) {
    Vec3 allowed = kept_within(unit.rules().bounds, position);
    allowed.y = greater(allowed.y, ground_height(unit, allowed, 0));
    for (int axis = 0; axis < 3; ++axis) {
        if ((allowed[axis] - position[axis]) * velocity[axis] < 0) velocity[axis] = -velocity[axis];
    }
    position = allowed;
}

THRONG_OUT_OF_LINE void fly_near_solids(Unit unit, Vec3 position, Vec3 velocity) {
    const World& world = unit.world();
    if (!contains(world.rules->bounds, position) || position.y < ground_height(unit, position, 0))
        rebound(unit, position, velocity);
    if (world.has_terrain()) terrain_rules(world).glance_off(unit, position, velocity);
    arrive(unit.motion(), position, velocity);
}

// Flies each unit of a roster at velocity_of(unit, place).
template <class VelocityOf>
void fly_each(World& world, std::span<const Slot> roster, const VelocityOf& velocity_of) {
    parallel_for(world.host.tasks, roster.size(), [=, &world](size_t begin, size_t end, size_t /*part*/) {
        const Box bounds = world.rules->bounds;
        const float seconds = world.tick_seconds();
        const bool any_placed = !world.scratch.placed.empty();
        for (size_t place = begin; place < end; ++place) {
            const Unit unit(world, roster[place]);
            if (any_placed && unit.contact().placed) continue;
            const Vec3 velocity = unit.status().no_move ? Vec3(0) : velocity_of(unit, place);
            Vec3 position = unit.position() + velocity * seconds;
            if (unit.status().knocked) position += take_knock(unit);
            if (world.has_terrain() || !contains(bounds, position) || position.y < 0) {
                fly_near_solids(unit, position, velocity);
            } else {
                arrive(unit.motion(), position, velocity);
            }
        }
    });
}

}  // namespace

void move_fliers(World& world, const Steering& steering, const FlightIntents& intents) {
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> roster) {
        if (!type.flies) return;
        if (!type.drifts) {
            const std::span<const Vec3> velocities = part_for(world, roster, intents);
            return fly_each(world, roster,
                            [=](UnitView /*unit*/, size_t place) { return velocities[place]; });
        }
        const std::span<const Vec3> forces = part_for(world, roster, steering.forces);
        fly_each(world, roster,
                 [forces, sky = Sky(world), any_casts = !world.casts.empty()](Agent unit, size_t place) {
                     if (any_casts && is_casting(unit)) return Vec3(0);
                     const float top = lesser(unit.stats().max_speed * steps_per_second, limits::speed);
                     return drift(unit, forces[place], sky, top);
                 });
    });
}

}  // namespace throng
