#include "flocks/following.hpp"

#include "flocks/elections.hpp"
#include "flocks/flocker.hpp"
#include "flocks/wandering.hpp"
#include "math/random.hpp"
#include "motion/movement.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

// Returns the leader, unless the follower has none or has just lost it.
const Unit* keep_in_touch(World& world, Unit& unit, bool may_teleport) {
    if (unit.leader == 0) return nullptr;
    const Stats& stats = stats_of(world, unit);
    const Flocking& flocking = world.rules->flocking;
    const Unit& leader = leader_of(world, unit);
    const float distance_squared = flock_distance_squared(unit, leader.position);
    if (distance_squared <= squared(stats.start_distance)) unit.approaching = false;
    if (stats.can_teleport && !unit.approaching) {
        // The edge of a very large herd is as near as it can get.
        if (may_teleport && distance_squared >= stats.teleport_distance_squared &&
            (unit.flies || !is_crowded_out(world, unit, leader.position, stats.start_distance))) {
            teleport_to(world, unit, leader, flocking.teleport_radius);
        }
    } else if (distance_squared > squared(flocking.lost_factor * stats.search_radius)) {
        set_leader(world, unit, nullptr, false);
        return nullptr;
    }
    return &leader;
}

// Leaves the rest of F in `force`, and its speed limit in `walk.x`.
void fly_with_flock(World& world, Unit& unit, Vec3& force) {
    const Unit* leader = keep_in_touch(world, unit, true);
    if (leader == nullptr) return lead_in_the_air(world, unit, force);
    const Stats& stats = stats_of(world, unit);
    const Vec3 to_leader = leader->position - unit.position;
    unit.following =
        length_squared(to_leader) > squared(unit.following ? stats.stop_distance : stats.start_distance);
    unit.state = unit.following ? State::follow : State::idle;
    const float top = top_speed(unit, stats);
    if (unit.following) force += direction_of(to_leader) * stats.leader_weight;
    // Any faster beside its leader, and it would loop round it.
    unit.walk.x = unit.following
                      ? top
                      : clamped(length_of(leader->velocity), world.rules->flocking.cruise_speed * top, top);
}

void steer_walker(Unit& unit, Vec2 velocity, float top) {
    const float speed = length_of(velocity);
    unit.walk = Vec2(0);
    if (speed > 1e-3F) walk_along(unit, velocity / speed, lesser(speed, top));
}

// A walker with a local neighbourhood moves as a murmuration does, but on the ground.
void mill(World& world, Unit& unit, Vec3 force) {
    const Stats& stats = stats_of(world, unit);
    const Vec2 turn = flat(force + pull_of_home(world, unit, stats));
    const float gain = steps_per_second * steps_per_second * world.caches.tick_seconds;
    steer_walker(unit, flat(unit.velocity) + turn * gain, top_speed(unit, stats));
}

}  // namespace

void start_flocking(World& world, Unit& unit, bool has_velocity) {
    Dice dice(world.seed, unit.id, Purpose::first_heading);
    const bool local = type_of(world, unit).local;
    unit.home = unit.position;
    unit.heading = direction_of(unit.flies ? dice.in_ball() : lifted(dice.in_disc()));
    if (has_velocity) {
        unit.heading = direction_of(unit.flies ? unit.velocity : lifted(flat(unit.velocity)), unit.heading);
    } else if (unit.flies || local) {
        unit.velocity =
            unit.heading * (top_speed(unit, stats_of(world, unit)) * world.rules->flocking.start_speed);
    }
    if (local) unit.state = State::wander;
}

void walk_with_flock(World& world, Unit& unit, Vec3 force, bool may_teleport) {
    const Unit* leader = keep_in_touch(world, unit, may_teleport);
    if (leader == nullptr) return lead_on_the_ground(world, unit);
    const Stats& stats = stats_of(world, unit);
    const Flocking& flocking = world.rules->flocking;
    const float distance_squared = ground_distance_squared(unit.position, leader->position);
    const bool hurries = distance_squared > squared(flocking.hurry_factor * stats.cohesion_radius);
    const float speed = top_speed(unit, stats) * (hurries ? flocking.hurry_speed : 1);
    const bool near_enough = !unit.following && distance_squared <= squared(stats.start_distance);
    const bool walks = !near_enough && keep_up(world, unit, leader->position, stats.start_distance,
                                               stats.stop_distance, speed);
    unit.state = walks ? State::follow : State::idle;
    if (!walks) unit.approaching = false;
    if (!is_zero(force)) steer_walker(unit, unit.walk + flat(force) * steps_per_second, speed);
}

void decide_for_boids(World& world) {
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> slots) {
        Vec3* force = steering_of(world, slots).data();
        if (type.flies && !type.local) {
            for_each_follower(world, slots, [&](Unit& unit) { fly_with_flock(world, unit, *force++); });
        } else if (!type.local) {
            for_each_follower(world, slots,
                              [&](Unit& unit) { walk_with_flock(world, unit, *force++, true); });
        } else if (!type.flies) {
            for_each_unit(world, slots, [&](Unit& unit) { mill(world, unit, *force++); });
        }
    });
}

}  // namespace throng
