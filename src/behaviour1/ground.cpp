#include "behaviour1/ground.hpp"

#include "behaviour1/avoidance.hpp"
#include "behaviour1/level/clearance.hpp"
#include "behaviour1/level/land_sight.hpp"
#include "behaviour1/ways.hpp"
#include "math/compass.hpp"
#include "motion/ground.hpp"

namespace throng::behaviour1 {
namespace {

constexpr float air_margin = 0.25F;  // between an obstacle and a flier that is put beside it

bool sees_over_terrain(UnitView unit, UnitView other) {
    const Vec3 eyes(0, unit.rules().world.eye_height, 0);
    return is_in_sight(land_of(unit.world()), unit.position() + eyes, other.position() + eyes);
}

Vec3 free_spot_in_terrain(UnitView unit, Vec3 point) {
    const World& world = unit.world();
    const Land land = land_of(world);
    if (!unit.flies()) return on_ground(world, nearest_free_spot(land, flat(point), unit.radius()));
    point.y = greater(point.y, height_of_terrain(world, flat(point)));
    return nearest_open_air(land, world.rules->bounds, point, air_margin);
}

Vec2 slide_over_terrain(UnitView unit, Vec2 step) {
    const Vec2 here = flat(unit.position());
    return slide(land_of(unit.world()), here, here + step, unit.radius());
}

// One that the host has put inside an obstacle stays there until it takes a step.
void step_over_terrain(Unit unit, Vec2 velocity) {
    const Vec2 step = velocity * unit.world().tick_seconds();
    const Vec2 place = is_zero(step) ? flat(unit.position()) : slide_over_terrain(unit, step);
    end_step(unit, velocity, on_ground(unit.world(), place));
}

Vec3 reach_over_terrain(UnitView unit, Vec3 from, Vec3 to) {
    const Land land = land_of(unit.world());
    if (!unit.flies()) {
        const Vec2 start = nearest_free_spot(land, flat(from), unit.radius());
        return on_ground(unit.world(), slide(land, start, flat(to), unit.radius()));
    }
    const std::optional<Strike> strike = first_strike(land, from, to, air_margin);
    return strike ? from + (to - from) * strike->share : to;
}

bool sees_free_spot(UnitView unit, Vec3 goal) {
    const Land land = land_of(unit.world());
    return is_clear(land, flat(unit.position()), nearest_free_spot(land, flat(goal), unit.radius()),
                    unit.radius());
}

float open_share_of_disc(UnitView unit, Vec3 centre, float radius) {
    const auto is_there = [](const Footprint& /*footprint*/) { return true; };
    const bool is_bare = !land_of(unit.world()).any_footprint(Around(flat(centre), radius), is_there);
    return is_bare ? 1 : open_share(unit, centre, radius);
}

// Straight away from the threat or, with its back to a wall, as near to that as has room.
Vec3 refuge_from(Agent unit, Vec3 threat, float distance) {
    constexpr float slack = 0.25F;
    const auto spot = [&](Vec2 way) {
        return throng::nearest_free_spot(unit, lifted(flat(threat) + way * distance, unit.position().y));
    };
    const auto has_room = [&](Vec2 way) { return ground_distance(spot(way), threat) > distance - slack; };
    const Vec2 away = direction_of(flat(unit.position() - threat), flat(unit.motion().heading));
    if (has_room(away)) return spot(away);
    const uint8_t point = compass_point_towards(away, has_room);
    return spot(point == compass_points ? away : compass_direction(point));
}

}  // namespace

bool fits_where_it_is(UnitView unit) {
    const Land land = land_of(unit.world());
    const Vec3 here = unit.position();
    if (!unit.flies()) return is_free(land, flat(here), unit.radius());
    return here.y >= height_of_terrain(unit.world(), flat(here)) && !is_in_obstacle(land, here);
}

const TerrainRules& footprint_rules() {
    static constexpr TerrainRules rules{
        .ground_under = [](UnitView unit, Vec3 point,
                           float /*depth*/) { return height_of_terrain(unit.world(), flat(point)); },
        .can_see = sees_over_terrain,
        .can_hit = [](UnitView /*unit*/, UnitView /*other*/) { return true; },
        .nearest_free_spot = free_spot_in_terrain,
        .within_reach = reach_over_terrain,
        .has_straight_way = sees_free_spot,
        .open_share = open_share_of_disc,
        .is_beside = [](UnitView /*unit*/, Vec3 /*goal*/, float /*ring*/) { return true; },
        .is_free = [](UnitView unit, Vec3 position,
                      float radius) { return is_free(land_of(unit.world()), flat(position), radius); },
        .is_clear = [](UnitView unit, Vec3 from, Vec2 to,
                       float radius) { return is_clear(land_of(unit.world()), flat(from), to, radius); },
        .slide = slide_over_terrain,
        .position_meant = [](UnitView /*unit*/, Vec3 point) { return point; },
        .birthplace =
            [](UnitView unit, const Scatter& scatter) {
                return throng::nearest_free_spot(unit, scatter.centre + scatter.offset);
            },
        .refuge = refuge_from,
        .is_in_line = [](UnitView /*unit*/, Vec3 /*from*/, Vec3 /*to*/) { return true; },
        .has_way_to = [](Agent /*unit*/, Vec3 /*goal*/) { return true; },
        .landing_near = [](UnitView /*unit*/, UnitView other,
                           float /*reach*/) { return std::optional(other.position()); },
        .shuns = [](UnitView /*unit*/, Vec2 /*to*/) { return false; },
        .can_march = [](UnitView /*unit*/, Vec2 /*to*/, std::optional<Vec3> /*waypoint*/) { return false; },
        .follow_way = [](Agent unit, Vec3 goal, float speed,
                         float short_by) { follow_way(unit, flat(goal), speed, short_by); },
        .take_step = step_over_terrain,
        .fly_to_goal = fly_to_goal,
        .detour_to_leader = [](Agent /*unit*/, float /*speed*/) { return std::optional<Vec3>(); },
        .avoiding_force = avoiding_force,
        .avoiding_velocity = avoiding_velocity,
        .glance_off = glance_off,
    };
    return rules;
}

}  // namespace throng::behaviour1
