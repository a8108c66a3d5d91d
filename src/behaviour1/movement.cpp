#include "behaviour1/movement.hpp"

#include "base/bit_cast.hpp"
#include "behaviour1/squeezing.hpp"
#include "motion/ground.hpp"
#include "motion/knockback.hpp"
#include "rules/limits.hpp"
#include "world/body_grids.hpp"

namespace throng::behaviour1 {
namespace {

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
THRONG_INLINE Vec2 jostled_velocity(Unit unit) {
    const float rate = unit.world().ticks_per_second();
    const Status& status = unit.status();
    Vec2 velocity = status.no_move || status.knocked ? Vec2(0) : unit.intent().walk;
    if (!is_zero(unit.contact().push)) {
        const Vec2 push = unit.contact().push * rate;
        const bool presses = dot(velocity, push) < 0;
        velocity =
            sidestep(velocity, push, dequantise(1) * rate) + limited(push, unit.rules().world.push_speed);
        // Wedged between two bodies, a walker would otherwise bounce from one to the other every tick.
        if (presses) velocity = (velocity + flat(unit.motion().velocity)) * 0.5F;
    }
    if (status.knocked) {
        const Vec3 knock = take_knock(unit) * rate;
        velocity += flat(knock);
        unit.intent().climb = knock.y;
    }
    return velocity;
}

THRONG_INLINE void move_in_full(Unit unit) {
    const World& world = unit.world();
    if (world.has_terrain()) squeeze_past(unit);
    if (unit.contact().placed) return;
    const Vec2 velocity = jostled_velocity(unit);
    if (world.has_terrain()) return terrain_rules(world).take_step(unit, velocity);
    const Vec2 to = flat(unit.position()) + velocity * world.tick_seconds();
    end_step(unit, velocity, lifted(kept_within(flat(world.rules->bounds), to)));
}

// Bits are compared, so that a short cut does not change so much as the sign of a zero.
THRONG_INLINE bool is_blank(Vec2 vector) { return bits_as<uint64_t>(vector) == 0; }

// Most units walk freely over open ground, or stand on it.
class Mover {
public:
    explicit Mover(World& world)
        : world_(world),
          intents_(world.scratch.intents.data()),
          contacts_(world.scratch.contacts.data()),
          motion_(world.units.motion.data()),
          status_(world.derived.status.data()),
          seconds_(world.tick_seconds()),
          rough_(world.has_terrain() ? 1 : 0) {
        const Box& bounds = world.rules->bounds;
        const float inner = lesser(lesser(-bounds.min.x, -bounds.min.z), lesser(bounds.max.x, bounds.max.z));
        open_squared_ = world.has_terrain() || inner < 0 ? 0 : 0.99F * inner * inner;
    }

    // It calls moved(position), unless it has left the body where it was, at y = 0.
    THRONG_INLINE void operator()(size_t slot, const auto& moved) const {
        Intent& intent = intents_[slot];
        Motion& motion = motion_[slot];
        if (is_blank(intent.walk)) {
            if (is_blank(intent.facing) && is_at_rest(slot)) return;
        } else if (!is_blank(intent.facing) && walk_freely(slot)) {
            const Vec3 position = motion.position;
            motion.heading = lifted(intent.facing);
            intent.walk = intent.facing = Vec2(0);
            intent.leg = 0;
            return moved(position);
        }
        turn_and_move(slot);
        moved(motion.position);
    }

private:
    [[nodiscard]] THRONG_INLINE bool is_at_rest(size_t slot) const {
        const Motion& motion = motion_[slot];
        return (bits_as<uint64_t>(intents_[slot].walk) | bits_as<uint64_t>(contacts_[slot].push)) == 0 &&
               (bits_as<uint32_t>(motion.velocity.x) | bits_as<uint32_t>(motion.velocity.y) |
                bits_as<uint32_t>(motion.velocity.z) | bits_as<uint32_t>(motion.position.y) | rough_) == 0 &&
               !status_[slot].knocked;
    }

    // True: it has taken its step. False: something hinders it, and it has not.
    [[nodiscard]] THRONG_INLINE bool walk_freely(size_t slot) const {
        const Contact& contact = contacts_[slot];
        if (!is_blank(contact.push) || contact.placed || status_[slot].knocked || status_[slot].no_move)
            return false;
        Motion& motion = motion_[slot];
        const Vec2 velocity = intents_[slot].walk;
        const Vec2 to = flat(motion.position) + velocity * seconds_;
        if (length_squared(to) >= open_squared_) return false;
        motion.position = lifted(to);
        motion.velocity = lifted(velocity);
        return true;
    }

    THRONG_OUT_OF_LINE void turn_and_move(size_t slot) const {
        Intent& intent = intents_[slot];
        // The host's word on a placed unit's heading stands, and a unit that cannot move cannot turn.
        if (!is_blank(intent.facing) && !contacts_[slot].placed && !status_[slot].no_move)
            motion_[slot].heading = lifted(intent.facing);
        const bool is_pushed = !is_blank(contacts_[slot].push);
        if (is_pushed || (!is_at_rest(slot) && !walk_freely(slot)))
            move_in_full({world_, static_cast<Slot>(slot)});
        intent.walk = intent.facing = contacts_[slot].push = Vec2(0);
        intent.leg = intent.climb = 0;
    }

    World& world_;
    Intent* intents_;
    Contact* contacts_;
    Motion* motion_;
    const Status* status_;
    float seconds_;
    uint32_t rough_;
    float open_squared_;  // this near to the origin, squared, is well inside the bounds
};

}  // namespace

void move_bodies(World& world) {
    const Mover move(world);
    BodyGrids& grids = world.grids;
    if (grids.known != BodyGrids::Known::nothing && grids.small.is_few() && grids.large.size() == 0) {
        grids.small.move_few(move);
        grids.known = BodyGrids::Known::positions;
        return;
    }
    const Array<Slot>& bodies = world.rosters().bodies;
    parallel_for(world.host.tasks, bodies.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        const Mover own = move;  // so that its members can stay in registers
        for (size_t place = begin; place < end; ++place) own(bodies[place], [](Vec3 /*position*/) {});
    });
    grids.known = BodyGrids::Known::nothing;
}

}  // namespace throng::behaviour1
