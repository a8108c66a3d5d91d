#include "crowds/braking.hpp"

#include "crowds/groups.hpp"
#include "world/terrain_rules.hpp"

namespace throng {
namespace {

constexpr float closing_seconds = 0.05F;  // in which a gap may be closed
constexpr float inertia_seconds = 0.12F;  // for which a jostled walker tends to keep its last velocity
constexpr float homing_seconds = 0.3F;    // from the end of its leg it has none, or it would circle the spot
constexpr float trust = 0.9F;             // the part of another's speed away that it counts on
constexpr float overlap_relief = 1.5F;    // how much more an overlap counts than a gap

// Shares of a walker's speed.
constexpr float pressing = 0.11F;  // with which it leans on a friend, and so a crowd gets through a gate
constexpr float elbowing = 0.1F;   // more, on one behind it in a queue that has jammed
constexpr float backing = 0.2F;    // at which it backs out of an arch

constexpr float arch_gap = 0.4F;           // times its radius: the room that it then leaves
constexpr float elbow_room = 0.05F;        // that an idle body leaves a walker
constexpr float sidestep_seconds = 0.08F;  // in which it means to be out of the way
constexpr float least_shuffle = 0.2F;      // units a second

// The part of a gap that may be closed in a second. Two who meet may each take half.
float closing_rate(const World& world) {
    return lesser(1 / (world.tick_seconds() + closing_seconds), 0.5F * world.ticks_per_second());
}

// Whether the two are in one queue, and the first is farther along its way.
bool leads(const Mover& one, const Mover& other) {
    if (dot(one.onward, other.onward) <= 0) return false;
    const Vec2 offset = (one.place - other.place) + (one.onward - other.onward) * outlook;
    const float lead = dot(offset, one.onward + other.onward);
    return lead != 0 ? lead > 0 : one.id < other.id;
}

// How fast a walker may go towards a jostler. It is negative if it should back away.
float closing_speed(const Crowded& self, const Jostler& jostler, float speed, bool is_by_wall) {
    const Mover& own = self.own;
    const Mover& other = *jostler.body;
    const auto [towards, gap] = jostler.bearing;
    const float rate = closing_rate(self.world);
    // It does not keep up with an idle friend, or it would drive that down a passage.
    const bool walks = other.posture == Posture::walking;
    const bool is_followed = walks || are_of_one_group(self.unit, {self.world, other.slot});
    const float leaving = is_followed ? trust * greater(dot(other.velocity, towards), 0.0F) : 0;
    const float allowed =
        greater((gap < 0 ? overlap_relief : 1) * gap * rate + leaving + pressing * speed, 0.0F);
    // Equals would stay wedged in an arch across a gate, so those at its feet let the foremost through.
    if (walks && is_by_wall && other.is_resting && leads(other, own))
        return lesser(allowed, greater((gap - arch_gap * own.radius) * rate + leaving, -backing * speed));
    return walks && own.is_resting && leads(own, other) ? allowed + elbowing * speed : allowed;
}

// Square on to a corner, little of its speed would go into getting round, and any neighbour could pin it
// there.
Vec2 course_along_wall(const Crowded& self) {
    constexpr float probe = 0.05F;
    constexpr float least_slant = 0.02F;
    const Mover& own = self.own;
    if (self.unit.way().bends.empty() && !self.unit.way().straight) return own.course;
    const Vec2 slid =
        terrain_rules(self.world).slide(self.unit, direction_of(own.course) * probe) - own.place;
    if (length_squared(slid) < squared(least_slant * probe)) return own.course;
    return direction_of(slid) * length_of(own.course);
}

// Zero if it is not in the walker's way.
Vec2 sidestep_of(const Mover& idle, const Mover& walker) {
    const Vec2 way = direction_of(walker.course);
    const Vec2 offset = idle.place - walker.place;
    const float touch = idle.radius + walker.radius;
    const float ahead = dot(offset, way);
    const float left = dot(offset, across(way));
    const float past_end = greater(ahead - walker.leg, 0.0F);
    if (ahead <= 0 || squared(past_end) + squared(left) >= squared(touch)) return Vec2(0);
    const float distance = touch + elbow_room - magnitude(left);
    return across(way) * ((left < 0 ? -distance : distance) / sidestep_seconds);
}

}  // namespace

Vec2 braked_velocity(const Crowded& self, std::span<const Jostler> jostlers, bool is_by_wall,
                     bool is_afloat) {
    const Mover& own = self.own;
    if (jostlers.empty() || is_zero(own.course)) return own.course;
    const float speed = length_of(own.course);
    Vec2 velocity = is_by_wall && own.is_resting ? course_along_wall(self) : own.course;
    // Liquid has slowed its last velocity, and would slow that part again.
    if (self.unit.crowding().jostled && !self.unit.crowding().threads && own.leg > speed * homing_seconds &&
        !is_afloat)
        velocity +=
            (own.velocity - velocity) * (inertia_seconds / (inertia_seconds + self.world.tick_seconds()));

    std::array<float, most_jostlers> allowed{};
    std::array<float, most_jostlers> heed{};  // the heavier brakes less
    for (size_t place = 0; place < jostlers.size(); ++place) {
        allowed[place] = closing_speed(self, jostlers[place], speed, is_by_wall);
        heed[place] = lesser(2 * share_by_mass(own, *jostlers[place].body), 1.0F);
    }
    // Twice over, since turning from one may turn it towards another.
    for (int round = 0; round < 2; ++round) {
        for (size_t place = 0; place < jostlers.size(); ++place) {
            const Vec2 towards = jostlers[place].bearing.towards;
            velocity -= towards * (greater(dot(velocity, towards) - allowed[place], 0.0F) * heed[place]);
        }
    }
    return limited(velocity, speed);
}

Vec2 yielding_velocity(const Crowded& self, std::span<const Jostler> jostlers) {
    Vec2 aside(0);
    Vec2 on(0);
    for (const auto& [body, bearing] : jostlers) {
        const Mover& other = *body;
        const UnitView neighbour(self.world, other.slot);
        const bool walks = other.posture == Posture::walking;
        if (walks && !are_of_one_group(self.unit, neighbour)) {
            if (!follows_with(neighbour, self.unit)) aside += sidestep_of(self.own, other);
            continue;
        }
        if (!walks && bearing.gap < -elbow_room) continue;  // there is no room to make
        const Vec2 coming = (walks ? other.course : other.velocity) * trust;
        const float shortfall =
            dot(on - coming, bearing.towards) - greater(bearing.gap, 0.0F) * closing_rate(self.world);
        if (shortfall > least_shuffle) on -= bearing.towards * shortfall;
    }
    return limited(aside + on, self.unit.stats().move_speed);
}

}  // namespace throng
