#include "lanes/towers.hpp"

#include <algorithm>
#include <optional>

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
    const auto& classes = type_of(world, tower).priority;
    auto last_class = classes.end();  // one past the best so far
    std::optional<Nearest<decltype(anyone)>> best;
    const float reach = greater(search.range, tower.radius + touch_margin);
    const auto consider = [&](const Body& body) {
        Unit& enemy = world.units[body.slot];
        const auto fits = [&](TargetClass wanted) { return is_of_class(world, tower, enemy, wanted); };
        const auto its_class = std::find_if(classes.begin(), last_class, fits);
        if (its_class == last_class) return;
        if (!best || its_class + 1 != last_class) {
            if (!is_within(world, tower, enemy, search.range)) return;
            best.emplace(world, tower, search, anyone);
            last_class = its_class + 1;
        }
        best->offer(enemy);
    };
    // No class has towers.
    for_each_body_near(world, tower.position, reach, search.marks, consider,
                       mark::blue_tower | mark::red_tower);
    return best ? best->best() : nullptr;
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
