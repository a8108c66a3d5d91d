#include "wolves/monsters.hpp"

#include "motion/fighting.hpp"
#include "motion/ground.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

const Unit* choose_prey(World& world, const Unit& monster, float range) {
    const Marks wanted = monster.owner != 0 ? mark::enemies_of(monster.team) : mark::prey;
    return nearest(world, monster, {range, wanted}, [&](const Unit& other) {
        if (monster.team != Team::none && other.team == monster.team) return false;
        // It goes on after one that has just gone round a corner.
        return other.id == monster.target || can_see(world, monster, other);
    });
}

void decide_for_monster(World& world, Unit& monster) {
    if (is_busy(world, monster)) return;
    const Stats& stats = stats_of(world, monster);
    if (const Unit* target =
            can_attack(monster, stats) ? choose_prey(world, monster, stats.detect_range) : nullptr) {
        return fight(world, monster, *target, stats.move_speed);
    }
    monster.target = 0;
    const Unit* owner = find_living(world, monster.owner);
    monster.following = owner != nullptr && keep_up(world, monster, owner->position, stats.follow_start,
                                                    stats.follow_stop, stats.move_speed * stats.follow_speed);
    monster.state = monster.following ? State::follow : State::idle;
}

}  // namespace

void decide_for_monsters(World& world) {
    for_each_unit(world, world.caches.rosters.of(Kind::monster),
                  [&](Unit& monster) { decide_for_monster(world, monster); });
}

}  // namespace throng
