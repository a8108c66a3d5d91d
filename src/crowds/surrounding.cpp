#include "crowds/surrounding.hpp"

#include "crowds/detours.hpp"
#include "motion/ground.hpp"

namespace throng {
namespace {

constexpr int most_hops = 10;  // past bodies and walls, each way round

// Goes round the circle one way, from the attacker's own bearing. A bearing is a unit vector from the target.
class RingWalk {
public:
    // `side` is 1 towards across(bearing), and -1 the other way.
    RingWalk(const Crowded& self, const Mover& target, float radius, float side)
        : self_(self),
          target_(target),
          radius_(radius),
          side_(side),
          bearing_(direction_of(self.own.place - target.place, Vec2(1, 0))) {}

    // How far round the first free place is, as a sum of chords.
    [[nodiscard]] std::optional<float> find() {
        constexpr float half_way = 3.2F;
        float turned = 0;
        for (int hop = 0; hop < most_hops && turned < half_way; ++hop) {
            const std::optional<Vec2> next = past_what_is_there();
            if (!next) return turned * radius_;
            turned += length_of(*next - bearing_);
            bearing_ = *next;
        }
        return std::nullopt;
    }

    [[nodiscard]] Vec2 place() const { return target_.place + bearing_ * radius_; }

private:
    [[nodiscard]] Vec2 turned_by(Vec2 bearing, float cosine) const {
        return bearing * cosine + across(bearing) * (side_ * square_root(1 - squared(cosine)));
    }

    // The bearing at which the attacker would just clear the body, by the rule of cosines.
    [[nodiscard]] Vec2 past(const Mover& body) const {
        const Vec2 offset = body.place - target_.place;
        const float berth = self_.own.radius + body.radius + passing_gap;
        const float cosine = (squared(radius_) + length_squared(offset) - squared(berth)) /
                             greater(2 * radius_ * length_of(offset), 1e-6F);
        return turned_by(direction_of(offset, bearing_), clamped(cosine, -1.0F, 1.0F));
    }

    // Nothing if the place is free.
    [[nodiscard]] std::optional<Vec2> past_what_is_there() const {
        const Mover& own = self_.own;
        const Mover* taker = nullptr;
        Vec2 farthest(0);
        self_.for_each_near(place(), own.radius, [&](const Mover& other) {
            if (!other.is_resting || other.posture < Posture::firm || &other == &target_) return;
            if (length_squared(other.place - place()) >= squared(own.radius + other.radius)) return;
            if (other.posture == Posture::absent || !can_touch(self_.world, other, target_)) return;
            const Vec2 next = past(other);
            const float more = taker == nullptr ? 1 : dot(farthest, bearing_) - dot(next, bearing_);
            if (more < 0 || (more == 0 && other.id > taker->id)) return;
            taker = &other;
            farthest = next;
        });
        if (taker != nullptr) return farthest;
        if (has_footing()) return std::nullopt;
        const float stride = lesser(greater(2 * own.radius, 0.5F) / radius_, 0.5F);
        return turned_by(bearing_, 1 - squared(stride) / 2);
    }

    // On the attacker's own side of any wall.
    [[nodiscard]] bool has_footing() const {
        if (!self_.world.has_terrain()) return true;
        const Vec3 spot = lifted(place(), self_.own.y);
        const Vec3 edge =
            lifted(target_.place + bearing_ * lesser(target_.radius + self_.own.radius, radius_), target_.y);
        return terrain_rules(self_.world)
                   .is_free(self_.unit, position_meant(self_.unit, spot), self_.own.radius) &&
               (terrain_rules(self_.world).is_clear(self_.unit, edge, place(), 0) ||
                terrain_rules(self_.world).is_clear(self_.unit, self_.unit.position(), place(), 0));
    }

    const Crowded& self_;
    const Mover& target_;
    float radius_;
    float side_;
    Vec2 bearing_;
};

}  // namespace

bool could_hit_from(UnitView unit, Vec3 feet, UnitView target) {
    const float reach = greater(striking_distance(unit, target, unit.stats().attack_range),
                                unit.radius() + target.radius() + touch_margin);
    return ground_distance_squared(feet, target.position()) <= reach * reach &&
           are_level(unit.world(), feet, target.position()) &&
           reaches_height_of(unit, target, target.position().y - feet.y) &&
           has_line_of_attack({unit, feet}, target);
}

std::optional<Vec2> place_to_strike_from(const Crowded& self, const Mover& target, float radius) {
    // It faces the target, so its own left is away from across(bearing).
    RingWalk left(self, target, radius, -1);
    const std::optional<float> to_left = left.find();
    if (to_left == 0.0F) return left.place();
    RingWalk right(self, target, radius, 1);
    const std::optional<float> to_right = right.find();
    if (!to_left) return to_right ? std::optional(right.place()) : std::nullopt;
    const Crowding& crowding = self.unit.crowding();
    const float lead = !crowding.detours ? 0 : (crowding.goes_left ? 2.0F : -2.0F) * self.own.radius;
    return !to_right || *to_left < *to_right + lead ? left.place() : right.place();
}

}  // namespace throng
