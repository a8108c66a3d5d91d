#include "flocks/leaders.hpp"

#include "minds/orders.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

// It keeps to the height, and if it has strayed to the place, at which it takes the lead.
void take_the_lead(Agent unit) {
    Mind& mind = unit.mind();
    mind.following = false;
    mind.home.y = unit.position().y;
    if (ground_distance_squared(unit.position(), mind.home) > squared(2 * unit.stats().home_radius))
        mind.home = unit.position();
}

}  // namespace

void set_leader(Unit unit, Unit leader, bool appointed) {
    const Id before = unit.ties().leader;
    tie_to_leader(unit, leader);
    if (leader) {
        unit.ties().appointed = appointed;
        unit.mind().approaching = !appointed;
        if (appointed || !is_bound_by_order(unit)) {
            unit.mind().order = Order::none;
            unit.mind().goal = Vec3(0);
            drop_queue(unit);
        }
    } else if (before != 0) {
        take_the_lead(unit);
    }
    if (unit.ties().leader != before) emit(unit, {.type = EventType::leader, .other = unit.ties().leader});
}

void pass_on_lead(Unit follower) {
    World& world = follower.world();
    Id& heir = world.scratch.departures.heirs[follower.links().leader];
    set_leader(follower, find_any(world, heir), false);
    if (heir == 0) heir = follower.id();
}

void decide_to_leave_leader(Agent follower) {
    follower.intend(Deed::leave_leader);
    take_the_lead(follower);
}

void leave_leader(Unit follower) {
    tie_to_leader(follower, {});
    emit(follower, {.type = EventType::leader});
}

}  // namespace throng
