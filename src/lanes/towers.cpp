#include "lanes/towers.hpp"

#include <algorithm>
#include <optional>

#include "combat/targets.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"

namespace throng {
namespace {

bool is_of_class(UnitView tower, UnitView enemy, TargetClass wanted) {
    const Kind kind = enemy.kind();
    switch (wanted) {
        case TargetClass::attacking_heroes: {
            if (kind != Kind::hero) return false;
            const Hero& hero = enemy.hero();
            const auto avenges = [&](Team team, Tick until) {
                return tower.world().tick <= until &&
                       relation_between(tower.world(), tower.team(), team) == Relation::ally;
            };
            return avenges(Team::blue, hero.angered_blue_until) || avenges(Team::red, hero.angered_red_until);
        }
        case TargetClass::minions: return kind == Kind::minion && enemy.ties().owner == 0;
        case TargetClass::heroes: return kind == Kind::hero;
        case TargetClass::summons:
            // One that has outlived its owner still counts.
            return kind == Kind::monster || kind == Kind::wolf ||
                   (kind == Kind::minion && enemy.ties().owner != 0);
    }
    return false;
}

// The nearest of the first class that has any.
THRONG_OUT_OF_LINE UnitView choose_target(UnitView tower, float range) {
    const Search search{range, mark::enemy};
    const auto& classes = tower.type().priority;
    auto last_class = classes.end();  // one past the best so far
    const auto is_open = [&](UnitView enemy) { return is_open_to(tower, enemy); };
    std::optional<Nearest<decltype(is_open)>> best;
    const float reach = greater(range, tower.radius() + touch_margin);
    const auto consider = [&](const Body& body) {
        const UnitView enemy(tower.world(), body.slot);
        const auto fits = [&](TargetClass wanted) { return is_of_class(tower, enemy, wanted); };
        const auto its_class = std::find_if(classes.begin(), last_class, fits);
        if (its_class == last_class || !are_enemies(tower, enemy)) return;
        if (!best || its_class + 1 != last_class) {
            if (!is_within(tower, enemy, range)) return;
            best.emplace(tower, search, is_open);
            last_class = its_class + 1;
        }
        best->offer(body.slot);
    };
    // No class has towers.
    for_each_body_near(tower.world(), tower.position(), reach, grid_marks(tower, search.marks), consider,
                       mark::tower);
    return best ? best->best() : UnitView();
}

UnitView aim_of(Agent tower) {
    const UnitView target = current_target(tower);
    return target && has_any_mark(tower, target, mark::enemy) ? target : UnitView();
}

// False if it has no target.
THRONG_OUT_OF_LINE bool shoot_or_aim(Agent tower, float range) {
    if (!can_attack(tower)) return false;
    // It chooses again for every shot, and between shots only keeps its aim.
    UnitView target = is_ready(tower) ? choose_target(tower, range) : aim_of(tower);
    // One that kills quickly would otherwise flicker between `attack` and `idle`.
    if (has_pursuits(tower.world()) && !is_ready(tower) && !(target && is_within(tower, target, range)))
        target = choose_target(tower, range);
    if (!target || !is_within(tower, target, range)) return false;
    fight(tower, target, 0);
    return true;
}

THRONG_INLINE void decide_for_tower(Agent tower, const EnemySightings& sightings) {
    if (is_busy(tower)) return;
    const Search search{tower.stats().attack_range, mark::enemy};
    if (!sightings.rules_out_enemies(tower, search) && shoot_or_aim(tower, search.range)) return;
    if (tower.mind().target != 0 && keeps_aim(tower)) return;
    tower.mind().target = 0;
    tower.mind().state = State::idle;
}

}  // namespace

void decide_for_towers(World& world) {
    const std::span<const Slot> towers = world.rosters().of(Kind::tower);
    if (towers.empty()) return;
    sight_enemies(world);
    decide_each(world, towers, [sightings = EnemySightings(world)](Agent tower) THRONG_INLINE_LAMBDA {
        decide_for_tower(tower, sightings);
    });
}

}  // namespace throng
