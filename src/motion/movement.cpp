#include "motion/movement.hpp"

#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/path_requests.hpp"
#include "rules/limits.hpp"
#include "world/roster.hpp"
#include "world/surroundings.hpp"

namespace throng {
namespace {

constexpr int spots_to_try = 12;

// Turns the part of a walk that presses into other bodies along their edge. The turn grows with the
// push, so that a walker settles against a body rather than bouncing off it.
Vec2 sidestep(Vec2 walk, Vec2 push) {
    const float pressing = -dot(walk, push);
    if (pressing <= 0) return walk;
    const float push_size = length_of(push);
    const Vec2 outward = push * (1 / push_size);
    const float blocked = lesser(pressing / push_size, push_size);
    const Vec2 edge = across(outward);
    return limited(walk + (outward + (dot(walk, edge) < 0 ? -edge : edge)) * blocked, length_of(walk));
}

// In units a second.
Vec2 wanted_velocity(World& world, Unit& unit) {
    const float rate = world.caches.ticks_per_second;
    Vec2 velocity = unit.no_move || unit.knocked ? Vec2(0) : unit.walk;
    if (!is_zero(unit.push)) {
        if (world.has_terrain && !is_zero(velocity)) squeeze_past(world, unit);
        const Vec2 push = unit.push * rate;
        velocity = sidestep(velocity, push) + limited(push, world.rules->world.push_speed);
    }
    if (unit.knocked) velocity += flat(take_knock(world, unit)) * rate;
    return velocity;
}

// Returns how far it went, squared.
float move_body(World& world, Unit& unit) {
    const Vec2 velocity = wanted_velocity(world, unit);
    const Vec2 step = velocity * world.caches.tick_seconds;
    const Vec2 from = flat(unit.position);
    unit.position = slide(world, unit, step);
    const Vec2 went = flat(unit.position) - from;
    const bool hindered = flat(unit.position) != from + step;
    unit.velocity =
        lifted(limited(hindered ? went * world.caches.ticks_per_second : velocity, limits::speed));
    return length_squared(went);
}

bool is_clear(World& world, const Unit& unit, Vec3 spot) {
    bool clear = true;
    for_each_body_near(world, spot, unit.radius, mark::body, [&](const Body& body) {
        const bool overlaps =
            ground_distance_squared(body.position, spot) < squared(body.radius + unit.radius);
        if (overlaps && body.id != unit.id && are_level(world, body.position, spot)) clear = false;
    });
    return clear;
}

}  // namespace

void move_bodies(World& world) {
    if (world.has_terrain) take_path_requests(world);
    float farthest = 0;
    for_each_unit(world, world.caches.rosters.bodies, [&](Unit& unit) {
        if (!unit.placed) farthest = greater(farthest, move_body(world, unit));
        unit.walk = unit.push = Vec2(0);
    });
    note_travel(world, square_root(farthest));
}

Vec3 take_knock(const World& world, Unit& unit) {
    const Tick ticks_left = clamped(unit.knocked_until - world.tick + 1, Tick{1},
                                    world.rules->period(world.rules->world.knockback_seconds));
    const bool moves = unit.footing == Footing::free;
    const Vec3 part = moves ? unit.knock / static_cast<float>(ticks_left) : Vec3(0);
    unit.knock -= part;
    unit.knocked_until = world.tick + ticks_left - 1;
    if (ticks_left == 1 || !moves) end_knock(unit);
    return part;
}

void set_down(World& world, Unit& unit, Vec3 point) {
    unit.position = nearest_free_spot(world, unit, point);
    drop_way(world, unit);
    end_knock(unit);
    set_flag(world, unit, &Unit::jumped);
    if (!unit.flies) begin_epoch(world);
}

void place(World& world, Unit& unit, Vec3 point) {
    const Vec3 from = unit.position;
    unit.position = kept_within(world.rules->bounds, point);
    set_flag(world, unit, &Unit::placed);
    end_knock(unit);
    if (length_squared(unit.position - from) > squared(world.rules->world.jump_distance)) unit.jumped = true;
    if (!unit.flies) note_travel(world, ground_distance(unit.position, from));
}

void teleport_to(World& world, Unit& unit, const Unit& other, float radius) {
    if (unit.placed || unit.no_move) return;
    Dice dice(world.seed, unit.id, Purpose::free_spot, world.tick);
    Vec3 spot = other.position;
    for (int attempt = 0; attempt < spots_to_try; ++attempt) {
        // Short of the radius, since the other is about to take a step.
        const Vec3 offset = (unit.flies ? dice.in_ball() : lifted(dice.in_disc())) * (0.85F * radius);
        spot = nearest_free_spot(world, unit,
                                 within_reach(world, unit, other.position, other.position + offset));
        if (unit.flies || is_clear(world, unit, spot)) break;
    }
    world.caches.leaps.push_back({slot_of(world, unit), other.id, spot});
    unit.following = false;
}

void land_teleports(World& world) {
    for (const Leap& leap : world.caches.leaps) {
        Unit& unit = world.units[leap.slot];
        set_down(world, unit, leap.spot);
        if (!unit.flies) unit.velocity = Vec3(0);
        emit(world, unit, {.type = EventType::teleport, .other = leap.towards});
    }
    world.caches.leaps.clear();
}

}  // namespace throng
