#include "minds/monsters.hpp"

#include "combat/targets.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"
#include "minds/pets.hpp"
#include "motion/placing.hpp"

namespace throng {
namespace {

UnitView choose_prey(Agent monster) {
    const Marks wanted = monster.ties().owner != 0 ? mark::enemy : mark::prey;
    const float range = monster.stats().detect_range;
    const UnitView found = detected(monster, {range, wanted}, [&](UnitView other) {
        if (are_at_peace(monster, other)) return false;
        return may_take(monster, other);
    });
    return keep_or_switch(monster, found, range);
}

void decide_for_monster(Agent monster) {
    const bool is_lost = has_lost_its_owner(monster);
    if (is_busy(monster)) return;
    const Stats& stats = monster.stats();
    if (const UnitView target = can_attack(monster) ? choose_prey(monster) : UnitView())
        return fight(monster, target, stats.move_speed);
    Mind& mind = monster.mind();
    mind.target = 0;
    const UnitView owner = find_awake(monster.world(), monster.ties().owner);
    if (is_lost && owner && can_rejoin(monster, owner, true)) {
        decide_to_teleport(monster);
    } else {
        mind.following = owner && follow_owner(monster, owner, stats.move_speed * stats.follow_speed);
    }
    mind.state = mind.following ? State::follow : State::idle;
}

}  // namespace

void decide_for_monsters(World& world) {
    const std::span<const Slot> monsters = world.rosters().of(Kind::monster);
    if (monsters.empty()) return;
    const bool has_several_teams = std::popcount(body_grids(world).small.marks() >> first_badge_bit) > 1;
    if (has_several_teams) sight_enemies(world);
    decide_each(world, monsters, [](Agent monster) { decide_for_monster(monster); });
}

}  // namespace throng
