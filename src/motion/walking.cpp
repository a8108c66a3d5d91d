#include "motion/walking.hpp"

#include "motion/ground.hpp"
#include "motion/skirting.hpp"
#include "world/surroundings.hpp"

namespace throng {
namespace {

// Bodies whose squared radii sum to s fill a disc of this times the root of s, loosely.
constexpr float loose_packing = 1.3F;
// One that was crowded out sets off again only when this much more ground is clear.
constexpr float crowd_slack = 1;

float packed_radius(int64_t area) { return loose_packing * square_root(dequantise(area)); }

// The radius of the disc that the other bodies within `radius` of the goal would fill.
float filled_radius(World& world, const Unit& unit, Vec3 goal, float radius) {
    int64_t area = 0;
    for_each_body_near(world, goal, radius, mark::body, [&](const Body& body) {
        if (body.id == unit.id || ground_distance_squared(body.position, goal) > radius * radius) return;
        if (are_level(world, body.position, unit.position)) area += area_of(body);
    });
    return packed_radius(area);
}

// With `slack`, a crowd counts as up to that much wider than it is.
bool is_filled(World& world, const Unit& unit, Vec3 goal, float ring, float slack) {
    const float distance = ground_distance(unit.position, goal);
    const Surroundings& around = survey(world);
    const float all_together = packed_radius(around.small.area() + around.large.area());
    if (!world.has_terrain && distance > ring + unit.radius + all_together + slack) return false;
    // In widening discs, so that a far goal is ruled out by the first.
    for (float radius = 2 * (ring + unit.radius + crowd_slack);; radius *= 2) {
        const float disc = lesser(radius, distance);
        const auto falls_short = [&](float filled) {
            return disc > ring + unit.radius + filled + lesser(filled, slack);
        };
        if (!world.has_terrain &&
            falls_short(packed_radius(around.small.most_area_near(flat(goal), disc) + around.large.area())))
            return false;
        float filled = filled_radius(world, unit, goal, disc);
        // Walls spread a crowd out, but a few bodies are no crowd.
        if (world.has_terrain && filled > 2 * loose_packing * unit.radius)
            filled /= square_root(open_share(world, unit, goal, disc));
        if (filled == 0 || falls_short(filled)) return false;
        if (disc == distance) return !world.has_terrain || has_straight_way(world, unit, goal);
    }
}

}  // namespace

bool is_crowded_out(World& world, const Unit& unit, Vec3 goal, float ring) {
    return is_filled(world, unit, goal, ring, 0);
}

bool is_still_crowded_out(World& world, const Unit& unit, Vec3 goal) {
    return is_filled(world, unit, goal, 0, crowd_slack);
}

bool is_held_back(World& world, const Unit& unit, Vec3 goal, float ring) {
    return is_shut_out(world, unit, goal, ring) ||
           (is_crowded_out(world, unit, goal, ring) && !is_passing(world, unit, goal, ring));
}

bool keep_up(World& world, Unit& unit, Vec3 goal, float start, float stop, float speed) {
    if (!unit.following) {
        if (ground_distance_squared(unit.position, goal) < start * start) return false;
        // One body at the goal is no crowd, unless it is in the way.
        if (is_filled(world, unit, goal, start - stop > 2 * crowd_slack ? stop : 0, crowd_slack))
            return false;
    }
    unit.following = !has_arrived(world, unit, goal, greater(stop, arrival_margin));
    // It aims a little inside the ring, which rounding could otherwise keep it from reaching.
    if (unit.following) walk_towards(world, unit, goal, speed, 0.95F * stop);
    return unit.following;
}

}  // namespace throng
