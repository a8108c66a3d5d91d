#include "crowds/slipping.hpp"

#include "crowds/brinks.hpp"
#include "crowds/detours.hpp"
#include "crowds/groups.hpp"

namespace throng {
namespace {

constexpr float queue_sight = 8;    // how far it looks before it slips
constexpr float corner_gap = 1.5F;  // from a bend of its path

// The radius, among those that meets_friend() counts.
std::optional<float> widest_friend_in_way(const Helm& helm) {
    const Mover& own = helm.own;
    std::optional<float> widest;
    helm.for_each_near(own.place, own.radius + waiting_gap, [&](const Mover& other) {
        const Vec2 offset = other.place - own.place;
        const float reach = own.radius + other.radius + (dot(offset, helm.way) > 0 ? waiting_gap : 0);
        const bool is_met = length_squared(offset) < squared(reach) && is_against(own, other) &&
                            can_touch(helm.world, own, other) && !are_foes(helm.world, own, other) &&
                            !are_of_one_group(helm.unit, {helm.world, other.slot});
        if (is_met) widest = greater(widest.value_or(0), other.radius);
    });
    return widest;
}

// Whether walls or brinks on both sides leave it no room to let one of that radius by.
bool is_hemmed_in(const Helm& helm, float radius) {
    if (!helm.world.has_terrain()) return false;
    const Mover& own = helm.own;
    const float room = own.radius + 2 * radius;
    const auto free_towards = [&](Vec2 side) {
        if (is_over_brink(helm, own.place + side * (room / 2))) return 0.0F;
        return dot(terrain_rules(helm.world).slide(helm.unit, side * room) - own.place, side);
    };
    return free_towards(across(helm.way)) + free_towards(-across(helm.way)) < 0.99F * room;
}

// Whether anyone near, who is not behind it, is bound the same way and is moving.
bool is_queue_moving(const Helm& helm) {
    const Mover& own = helm.own;
    bool moves = false;
    helm.for_each_near(own.place, queue_sight, [&](const Mover& other) {
        const Vec2 offset = other.place - own.place;
        moves |= !other.slips && dot(other.onward, own.onward) > 0 && dot(offset, helm.way) > 0 &&
                 length_squared(other.velocity) > squared(resting_share) * length_squared(other.wish) &&
                 length_squared(offset) < squared(queue_sight) && can_touch(helm.world, own, other);
    });
    return moves;
}

// Both streams hug it, so one walker may be pinned there while the rest of its own go by.
bool is_at_corner(const Helm& helm) { return helm.unit.way().bends.size > 1 && helm.own.leg < corner_gap; }

bool has_no_room_to_pass(const Helm& helm) {
    if (!helm.is_held_up(1) && !helm.is_stalled(long_jam)) return false;
    const std::optional<float> radius = widest_friend_in_way(helm);
    return radius && ((helm.is_held_up(1) && is_hemmed_in(helm, *radius)) ||
                      (helm.is_stalled(long_jam) && is_at_corner(helm)) ||
                      (helm.is_stalled(long_jam + 1) && !is_queue_moving(helm)));
}

// A flier's body is square, and does not slide round the edge of an opening. So the least push from the queue
// behind can keep it from lining up with one. It then slips until it has got on.
bool is_wedged_at_opening(const Helm& helm) {
    return helm.own.is_aloft && helm.is_stalled(1) && !helm.unit.way().bends.empty() &&
           (helm.own.slips || (helm.own.leg < helm.own.radius && helm.unit.way().bends.size > 1));
}

}  // namespace

bool meets_friend(const Helm& helm) { return widest_friend_in_way(helm).has_value(); }

bool could_slip_through(const Helm& helm) {
    const Mover slipping = helm.supposing(true);
    const Crowded then(helm, slipping);
    const Blocker beyond = first_blocker(then, helm.aim, queue_sight, false);
    return beyond.body == nullptr || (helm.own.target == 0 && find_detour(then, helm.aim, *beyond.body));
}

bool must_slip(const Helm& helm) {
    // A flier that slips is against its own queue too, and would fly on inside that.
    const Mover solid = helm.supposing(false);
    const bool needs_to = helm.own.slips
                              ? meets_friend(Helm({helm, solid})) || is_hemmed_in(helm, helm.own.radius)
                              : has_no_room_to_pass(helm);
    return (needs_to || is_wedged_at_opening(helm)) && could_slip_through(helm);
}

}  // namespace throng
