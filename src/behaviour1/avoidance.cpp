#include "behaviour1/avoidance.hpp"

#include <array>

#include "behaviour1/ground.hpp"
#include "behaviour1/level/clearance.hpp"
#include "behaviour1/level/land_sight.hpp"
#include "motion/air_ways.hpp"
#include "motion/ground.hpp"

namespace throng::behaviour1 {
namespace {

// The obstacle that a line comes too close to or, from too close already, would enter.
std::optional<Strike> threat_on(const World& world, Vec3 from, Vec3 to) {
    const Land land = land_of(world);
    const std::optional<Strike> near = first_strike(land, from, to, world.rules->flocking.avoid_margin);
    const std::optional<Strike> direct = first_strike(land, from, to, 0);
    return direct && (!near || direct->share < near->share) ? direct : near;
}

// The direction, along the face struck at `point`, of the edge that makes the shortest way to `goal`.
Vec3 escape_from(const World& world, const Strike& strike, Vec3 point, Vec3 goal, Vec3 heading) {
    if (strike.normal.y != 0) return lifted(direction_of(flat(heading), Vec2(1, 0)));
    const Volume& volume = strike.volume;
    const float margin = 2 * world.rules->flocking.avoid_margin;
    const Vec2 side = across(flat(strike.normal));
    const float centre = dot(flat((volume.min + volume.max) * 0.5F - point), side);
    const float half = magnitude(dot(flat(volume.max - volume.min), side)) / 2 + volume.radius + margin;
    const std::array<Vec3, 3> ways{Vec3(0, volume.max.y + margin - point.y, 0),
                                   lifted(side * (centre + half)), lifted(side * (centre - half))};
    Vec3 best = ways[0];
    float least = 1e30F;
    for (const Vec3 way : ways) {
        const Vec3 edge = point + way;
        const float length = length_of(way) + length_of(goal - edge);
        if (length >= least || edge != kept_within(world.rules->bounds, edge)) continue;
        // Beyond the end of one piece of a wall, the next may begin.
        if (way.y == 0 && threat_on(world, edge + strike.normal * margin, edge - strike.normal * margin))
            continue;
        best = way;
        least = length;
    }
    return direction_of(best);
}

bool is_ground_rising(const World& world, Vec3 here, Vec3 ahead) {
    const float ground = height_of_terrain(world, flat(ahead));
    return ground > height_of_terrain(world, flat(here)) &&
           ahead.y < ground + world.rules->flocking.lift_height;
}

Vec3 along_face(Vec3 vector, Vec3 normal) { return vector - normal * lesser(dot(vector, normal), 0.0F); }

}  // namespace

Vec3 avoiding_force(UnitView unit) {
    const World& world = unit.world();
    const Flocking& flocking = world.rules->flocking;
    const Vec3 look = unit.motion().velocity * flocking.avoid_seconds;
    Vec3 force(0, is_ground_rising(world, unit.position(), unit.position() + look) ? flocking.lift : 0, 0);
    if (const std::optional<Strike> strike = threat_on(world, unit.position(), unit.position() + look)) {
        const Vec3 escape = escape_from(world, *strike, unit.position() + look * strike->share,
                                        unit.position() + look * 4.0F, unit.motion().heading);
        force +=
            (escape + strike->normal * (1 - strike->share)) * (flocking.avoid_weight * (1 - strike->share));
    }
    return force;
}

Vec3 avoiding_velocity(Agent unit, Vec3 velocity, Vec3 goal) {
    const World& world = unit.world();
    const float speed = length_of(velocity);
    const Vec3 look = limited(goal - unit.position(), 2 * speed * world.rules->flocking.avoid_seconds);
    const std::optional<Strike> strike = threat_on(world, unit.position(), unit.position() + look);
    // A goal just beside an obstacle is no reason to turn away.
    if (!strike ||
        (look == goal - unit.position() && !first_strike(land_of(world), unit.position(), goal, 0)))
        return velocity;
    const Vec3 escape =
        escape_from(world, *strike, unit.position() + look * strike->share, goal, unit.motion().heading);
    return direction_of(velocity * strike->share + escape * (speed * (1 - strike->share)), escape) * speed;
}

std::optional<Vec3> fly_to_goal(Agent unit, Vec3 goal, float speed) {
    const Vec3 here = unit.position();
    const Vec3 spot = throng::nearest_free_spot(unit, goal);
    const std::optional<Vec3> velocity = flying::straight_to(unit, spot, speed);
    if (!velocity) return std::nullopt;
    // Going there and back rounds, and recordings hold the result.
    return avoiding_velocity(unit, *velocity, here + (spot - here));
}

void glance_off(UnitView unit, Vec3& position, Vec3& velocity) {
    const World& world = unit.world();
    const Land land = land_of(world);
    const std::optional<Strike> strike = first_strike(land, unit.position(), position, 0);
    if (!strike) return;
    velocity = along_face(velocity, strike->normal);
    position = kept_within(world.rules->bounds,
                           unit.position() + along_face(position - unit.position(), strike->normal));
    if (position.y < height_of_terrain(world, flat(position)) ||
        first_strike(land, unit.position(), position, 0)) {
        position = unit.position();
    }
}

}  // namespace throng::behaviour1
