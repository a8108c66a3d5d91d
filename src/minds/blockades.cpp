#include "minds/blockades.hpp"

#include "combat/range.hpp"
#include "world/body_grids.hpp"
#include "world/relations.hpp"

namespace throng {
namespace {

constexpr float blockade_sight = 16;   // how far up a queue it looks
constexpr float blockade_gap = 0.1F;   // a body that it would miss by less is in its way
constexpr float passing_share = 0.2F;  // of its speed: a foe that goes any faster is only passing

bool bars(UnitView other, UnitView unit) {
    const float passing_speed = passing_share * other.stats().move_speed;
    return other.footing() == Footing::fixed || other.status().no_move ||
           (are_enemies(unit, other) && length_of(flat(other.motion().velocity)) <= passing_speed);
}

// Calls visit(other) for each body on its own floor but the two, whose edge may be within `reach` of
// `centre`.
void each_bystander(UnitView unit, UnitView target, Vec2 centre, float reach, const auto& visit) {
    for_each_body_near(unit.world(), lifted(centre), reach, mark::body, [&](const Body& body) {
        if (body.slot != unit.slot() && body.slot != target.slot() &&
            can_touch(unit.world(), body.position, unit.position()))
            visit(UnitView(unit.world(), body.slot));
    });
}

bool is_friend_at(UnitView unit, UnitView target, float reach) {
    bool is_there = false;
    each_bystander(unit, target, flat(target.position()), reach, [&](UnitView other) {
        is_there |= !bars(other, unit) && !are_enemies(unit, other) &&
                    ground_distance(other.position(), target.position()) <= reach;
    });
    return is_there;
}

}  // namespace

bool is_blockaded(UnitView unit, UnitView target, Vec2 aim) {
    const Vec2 here = flat(unit.position());
    const Vec2 way = direction_of(aim - here);
    const float length = lesser(length_of(aim - here), blockade_sight);
    const float width = unit.radius() + blockade_gap;
    constexpr float nobody = 1e30F;
    const float reach = striking_distance(unit, target, unit.stats().attack_range);
    const bool has_queue = is_friend_at(unit, target, reach);
    float to_bar = nobody;
    float to_friend = nobody;
    each_bystander(unit, target, here + way * (length / 2), length / 2 + width, [&](UnitView other) {
        const Vec2 offset = flat(other.position()) - here;
        const float ahead = dot(offset, way);
        if (ahead <= 0 || length_of(offset - way * lesser(ahead, length)) >= width + other.radius()) return;
        // One that stands among its friends at the target only takes up room, as they do.
        const bool takes_room =
            has_queue && ground_distance(other.position(), target.position()) < reach + other.radius();
        float& nearest = bars(other, unit) && !takes_room ? to_bar : to_friend;
        nearest = lesser(nearest, length_of(offset) - other.radius());
    });
    return to_bar != nobody && (to_bar <= to_friend || !has_queue);
}

}  // namespace throng
