#include "motion/movement.hpp"

#include "base/bit_cast.hpp"
#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/path_requests.hpp"
#include "motion/squeezing.hpp"
#include "rules/limits.hpp"
#include "world/roster.hpp"
#include "world/surroundings.hpp"

namespace throng {
namespace {

constexpr int spots_to_try = 12;
constexpr float least_turn = 0.1F;  // of the blocked part of a walk, for one that presses head on

// Turns the part of a walk that presses into other bodies along their edge. The turn grows with the
// push, so that a walker settles against a body rather than bouncing off it. It grows with the slant
// too, so that one wedged in a crowd does not lurch from side to side. The push is known only to within
// `grain`, and where that leaves the side in doubt it always takes the same.
THRONG_INLINE Vec2 sidestep(Vec2 walk, Vec2 push, float grain) {
    const float pressing = -dot(walk, push);
    if (pressing <= 0) return walk;
    const float push_size = length_of(push);
    const Vec2 outward = push * (1 / push_size);
    const float blocked = lesser(pressing / push_size, push_size);
    const Vec2 edge = across(outward);
    const float speed = length_of(walk);
    const float along = dot(walk, edge);
    const float turn = lesser(least_turn + magnitude(along) / greater(speed, 1e-6F), 1.0F);
    const bool goes_left = along * push_size < -speed * grain;
    return limited(walk + (outward + edge * (goes_left ? -turn : turn)) * blocked, speed);
}

// In units a second, for a unit that is pushed, knocked back or held.
THRONG_INLINE Vec2 jostled_velocity(World& world, Unit& unit) {
    const float rate = world.caches.ticks_per_second;
    Vec2 velocity = unit.no_move || unit.knocked ? Vec2(0) : unit.walk;
    if (!is_zero(unit.push)) {
        const Vec2 push = unit.push * rate;
        const bool presses = dot(velocity, push) < 0;
        velocity =
            sidestep(velocity, push, dequantise(1) * rate) + limited(push, world.rules->world.push_speed);
        // Wedged between two bodies, a walker would otherwise bounce from one to the other every tick.
        if (presses) velocity = (velocity + flat(unit.velocity)) * 0.5F;
    }
    if (unit.knocked) velocity += flat(take_knock(world, unit)) * rate;
    return velocity;
}

THRONG_OUT_OF_LINE void move_with_care(World& world, Unit& unit) {
    if (world.has_terrain) squeeze_past(world, unit);
    if (!unit.placed) {
        const Vec2 velocity = jostled_velocity(world, unit);
        const Vec2 step = velocity * world.caches.tick_seconds;
        const Vec2 from = flat(unit.position);
        const Vec3 to = slide(world, unit, step);
        const bool hindered = flat(to) != from + step;
        unit.position = to;
        unit.velocity = lifted(
            limited(hindered ? (flat(to) - from) * world.caches.ticks_per_second : velocity, limits::speed));
    }
    unit.walk = unit.push = Vec2(0);
}

// Most units walk freely over open ground, or stand on it.
class Plain {
public:
    explicit Plain(const World& world)
        : seconds_(world.caches.tick_seconds), rough_(world.has_terrain ? 1 : 0) {
        const Box& bounds = world.rules->bounds;
        const float inner = lesser(lesser(-bounds.min.x, -bounds.min.z), lesser(bounds.max.x, bounds.max.z));
        open_squared_ = world.has_terrain || inner < 0 ? 0 : 0.99F * inner * inner;
    }

    // Bits are compared, so that walking would not change so much as the sign of a zero.
    [[nodiscard]] THRONG_INLINE bool is_at_rest(const Unit& unit) const {
        if ((bits_as<uint64_t>(unit.walk) | bits_as<uint64_t>(unit.push)) != 0) return false;
        return (bits_as<uint32_t>(unit.velocity.x) | bits_as<uint32_t>(unit.velocity.y) |
                bits_as<uint32_t>(unit.velocity.z) | bits_as<uint32_t>(unit.position.y) |
                static_cast<uint32_t>(unit.knocked) | rough_) == 0;
    }

    // False if there is more to it than that.
    THRONG_INLINE bool walk(Unit& unit) const {
        if (unit.placed || unit.no_move || unit.knocked || bits_as<uint64_t>(unit.push) != 0) return false;
        const Vec2 velocity = unit.walk;
        const Vec2 to = flat(unit.position) + velocity * seconds_;
        if (length_squared(to) >= open_squared_) return false;
        unit.position = lifted(to);
        unit.velocity = lifted(velocity);
        unit.walk = Vec2(0);
        return true;
    }

private:
    float seconds_;
    uint32_t rough_;
    float open_squared_;  // this near to the origin, squared, is well inside the bounds
};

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
    const Plain plain(world);
    move_each_body(world, [&](Unit& unit) {
        if (plain.is_at_rest(unit)) return false;
        if (!plain.walk(unit)) move_with_care(world, unit);
        return true;
    });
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
    if (!unit.flies) note_change_of_bodies(world);
}

void place(World& world, Unit& unit, Vec3 point) {
    const Vec3 from = unit.position;
    unit.position = kept_within(world.rules->bounds, point);
    set_flag(world, unit, &Unit::placed);
    end_knock(unit);
    if (length_squared(unit.position - from) > squared(world.rules->world.jump_distance)) unit.jumped = true;
    if (!unit.flies) note_change_of_bodies(world);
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
