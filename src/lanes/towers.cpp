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
const Unit* choose_target(World& world, const Unit& tower, float range) {
    const Search search{range, mark::enemies_of(tower.team)};
    if (nearest(world, tower, search) == nullptr) return nullptr;
    for (const TargetClass wanted : type_of(world, tower).priority) {
        const auto fits = [&](const Unit& enemy) { return is_of_class(world, tower, enemy, wanted); };
        if (const Unit* enemy = nearest(world, tower, search, fits)) return enemy;
    }
    return nullptr;
}

void decide_for_tower(World& world, Unit& tower) {
    if (is_busy(world, tower)) return;
    const Stats& stats = stats_of(world, tower);
    const Unit* target = nullptr;
    if (can_attack(tower, stats)) {
        // It chooses again for every shot, and between shots only keeps its aim.
        target = is_ready(world, tower) ? choose_target(world, tower, stats.attack_range)
                                        : current_target(world, tower);
    }
    if (target != nullptr && is_within(world, tower, *target, stats.attack_range))
        return fight(world, tower, *target, 0);
    tower.target = 0;
    tower.state = State::idle;
}

}  // namespace

void decide_for_towers(World& world) {
    for_each_unit(world, world.caches.rosters.of(Kind::tower), [&](Unit& tower) { decide_for_tower(world, tower); });
}

}  // namespace throng
