#include "motion/flying.hpp"

#include "level/floor.hpp"
#include "motion/steps.hpp"
#include "motion/walking.hpp"
#include "motion/ways.hpp"
#include "world/obstacles.hpp"

namespace throng::flying {
namespace {

// A swimmer that is put on land is put in liquid instead, if some is this near.
constexpr float shore_reach = 4;

Flier with_radius(Flier flier, float radius) {
    flier.radius = radius;
    return flier;
}

// The same body, to which liquid and air are alike.
Flier out_of_water(const Flier& swimmer) {
    return {swimmer.radius, sweep_of(swimmer, Vec3(0), Vec3(0)).height, Medium::either};
}

std::optional<Vec3> room_near(const Level& level, const Flier& flier, Vec3 point) {
    if (flier.medium == Medium::air) return nearest_open_place(level, flier, point);
    const std::optional<Vec3> afloat = nearest_open_place(level, flier, point, shore_reach);
    return afloat ? afloat : nearest_open_place(level, out_of_water(flier), point);
}

// Straight down, so that it does not creep down a slope.
Glide fall(UnitView unit, const Level& level, const Flier& body, Vec2 shove) {
    const World& world = unit.world();
    const Vec3 from = slide(level, body, unit.position(), unit.position() + lifted(shove)).end;
    const float speed =
        lesser(greater(-unit.motion().velocity.y, 0.0F) + world.rules->world.gravity * world.tick_seconds(),
               terminal_speed);
    const Vec3 to = kept_within(level.bounds, from - Vec3(0, speed * world.tick_seconds(), 0));
    if (const std::optional<Impact> impact = first_impact(level, body, from, to)) return {impact->hit.point};
    return {to, Vec3(0, to.y > level.bounds.min.y ? -speed : 0, 0)};
}

// `shove` is the part of the move that is not the unit's own doing.
Glide move_to(UnitView unit, Vec3 to, Vec3 velocity, Vec2 shove) {
    const Level level = level_of(unit.world());
    const Flier flier = flier_of(unit);
    const Vec3 here = unit.position();
    if (unit.motion().walled_in) return {here};
    to = kept_within(level.bounds, to);
    if (!is_stopped(level, sweep_of(flier, here, to))) return {to, velocity};
    if (fits(level, flier, here)) return slide(level, flier, here, to, velocity);
    if (const std::optional<Vec3> place = nudged_free(level, flier, here)) return {*place};
    if (flier.medium == Medium::liquid && fits(level, out_of_water(flier), here))
        return fall(unit, level, out_of_water(flier), shove);
    // The host has put it in a solid.
    return {is_time_to_look(unit) ? room_near(level, flier, here).value_or(here) : here};
}

}  // namespace

float ground_under(UnitView unit, Vec3 point, float depth) {
    const Level level = level_of(unit.world());
    if (level.terrain.ground == Ground::heights) return height_of_ground(level, flat(point));
    if (depth == 0) return -open_sky;
    const std::optional<RayHit> hit = surface_under(level, medium_of(unit.type().moves), point, depth);
    return hit ? hit->point.y : -open_sky;
}

Vec3 nearest_free_spot(UnitView unit, Vec3 point) {
    const Level level = level_of(unit.world());
    return is_loaded(level, point) ? room_near(level, flier_of(unit), point).value_or(point) : point;
}

Vec3 within_reach(UnitView unit, Vec3 from, Vec3 to) {
    const Level level = level_of(unit.world());
    const Flier flier = flier_of(unit);
    const std::optional<Vec3> start = nearest_open_place(level, flier, from, shore_reach);
    return start ? slide(level, flier, *start, to).end : from;
}

bool has_straight_way(UnitView unit, Vec3 goal) {
    const Level level = level_of(unit.world());
    const Flier flier = flier_of(unit);
    const std::optional<Vec3> room = nudged_free(level, flier, goal);
    return room && is_clear(level, flier, unit.position(), *room);
}

bool is_beside(UnitView unit, Vec3 goal, float ring) {
    const Level level = level_of(unit.world());
    const Flier flier = flier_of(unit);
    const Vec3 here = unit.position();
    const Vec3 aim = nudged_free(level, flier, goal).value_or(goal);
    const float aside = ground_distance(here, goal);
    // One that others keep outside the ring need only be as near on y as it is on x and z.
    const float reach =
        aside > ring ? greater(aside, unit.radius()) : square_root(squared(ring) - squared(aside));
    return magnitude(here.y - aim.y) <= reach + arrival_margin && is_in_view(level, flier, here, aim);
}

bool is_free(UnitView unit, Vec3 position, float radius) {
    return fits(level_of(unit.world()), with_radius(flier_of(unit), radius), position);
}

bool is_clear(UnitView unit, Vec3 from, Vec2 to, float radius) {
    const Vec3 end = lifted(to, greater(from.y, ground_under(unit, lifted(to, from.y), 0)));
    return is_clear(level_of(unit.world()), with_radius(flier_of(unit), radius), from, end);
}

Vec2 slide(UnitView unit, Vec2 step) {
    return flat(
        slide(level_of(unit.world()), flier_of(unit), unit.position(), unit.position() + lifted(step)).end);
}

void take_step(Unit unit, Vec2 velocity) {
    const World& world = unit.world();
    Motion& motion = unit.motion();
    const Vec3 here = motion.position;
    const Vec3 wanted = lifted(velocity, unit.intent().climb);
    const Vec3 step = wanted * world.tick_seconds();
    const bool is_own_step = !is_zero(unit.intent().walk) && !unit.status().knocked;
    Vec3 end = here;
    // One that the host has put where it cannot be stays there until it moves.
    if (!is_zero(step) || unit.type().moves == Moves::swim)
        end = move_to(unit, here + step, wanted, is_own_step ? Vec2(0) : flat(step)).end;
    end.y = lesser(greater(end.y, ground_under(unit, end, 0)), world.rules->bounds.max.y);
    motion.position = end;
    motion.velocity =
        limited(end == here + step ? wanted : (end - here) * world.ticks_per_second(), limits::speed);
}

void glance_off(UnitView unit, Vec3& position, Vec3& velocity) {
    const Vec3 unknocked = unit.position() + velocity * unit.world().tick_seconds();
    const Glide glide = move_to(unit, position, velocity, flat(position - unknocked));
    position = glide.end;
    velocity = glide.velocity;
}

}  // namespace throng::flying
