#include "lanes/towers.hpp"

#include "motion/fighting.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

bool is_of_class(const World& world, const Unit& tower, const Unit& enemy, TargetClass wanted) {
    switch (wanted) {
        case TargetClass::attacking_heroes: {
            if (enemy.kind != Kind::hero) return false;
            const Hero& hero = hero_of(world, enemy);
            return world.tick <=
                   (tower.team == Team::blue ? hero.angered_blue_until : hero.angered_red_until);
        }
        case TargetClass::minions: return enemy.kind == Kind::minion && enemy.owner == 0;
        case TargetClass::heroes: return enemy.kind == Kind::hero;
        case TargetClass::summons:
            // One that has outlived its owner still counts.
            return enemy.kind == Kind::monster || enemy.kind == Kind::wolf ||
                   (enemy.kind == Kind::minion && enemy.owner != 0);
    }
    return false;
}

// The nearest of the first class that has any.
THRONG_OUT_OF_LINE const Unit* choose_target(World& world, const Unit& tower, const Search& search) {
    for (const TargetClass wanted : type_of(world, tower).priority) {
        const auto fits = [&](const Unit& enemy) { return is_of_class(world, tower, enemy, wanted); };
        if (const Unit* enemy = nearest(world, tower, search, fits)) return enemy;
    }
    return nullptr;
}

const Unit* aim_of(World& world, const Unit& tower) {
    const Unit* target = current_target(world, tower);
    return target != nullptr && (target->marks & mark::enemies_of(tower.team)) != 0 ? target : nullptr;
}

THRONG_INLINE void decide_for_tower(World& world, Unit& tower, const Lookouts& lookouts) {
    if (is_busy(world, tower)) return;
    const Stats& stats = stats_of(world, tower);
    const Search search{stats.attack_range, mark::enemies_of(tower.team)};
    if (!lookouts.sees_no_enemy(tower, search) && can_attack(tower, stats)) {
        // It chooses again for every shot, and between shots only keeps its aim.
        const Unit* target =
            is_ready(world, tower) ? choose_target(world, tower, search) : aim_of(world, tower);
        if (target != nullptr && is_within(world, tower, *target, search.range))
            return fight(world, tower, *target, 0);
    }
    tower.target = 0;
    tower.state = State::idle;
}

}  // namespace

void decide_for_towers(World& world) {
    const std::span<const Slot> towers = world.caches.rosters.of(Kind::tower);
    if (towers.empty()) return;
    const Lookouts lookouts(world);
    for_each_unit(world, towers, [&](Unit& tower) { decide_for_tower(world, tower, lookouts); });
}

}  // namespace throng
