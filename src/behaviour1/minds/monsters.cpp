// Monsters: what wolves are there to fight, and what heroes summon.
#include "behaviour1/minds/deciders.hpp"
#include "combat/targets.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"
#include "minds/pets.hpp"
#include "motion/ground.hpp"

namespace throng::behaviour1 {
namespace {

UnitView choose_prey(Agent monster) {
    const Marks wanted = monster.ties().owner != 0 ? mark::enemy : mark::prey;
    return nearest(monster, {monster.stats().detect_range, wanted}, [&](UnitView other) {
        if (are_allies(monster, other)) return false;
        // It goes on after one that has just gone round a corner.
        return other.id() == monster.mind().target || can_see(monster, other);
    });
}

void decide_for_monster(Agent monster) {
    if (is_busy(monster)) return;
    const Stats& stats = monster.stats();
    if (const UnitView target = can_attack(monster) ? choose_prey(monster) : UnitView())
        return fight(monster, target, stats.move_speed);
    Mind& mind = monster.mind();
    mind.target = 0;
    const UnitView owner = find_awake(monster.world(), monster.ties().owner);
    mind.following = owner && keep_up_with_owner(monster, owner, stats.follow_start, stats.follow_stop,
                                                 stats.move_speed * stats.follow_speed);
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

}  // namespace throng::behaviour1
