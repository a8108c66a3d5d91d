// Whom towers shoot.
#include <algorithm>
#include <optional>

#include "behaviour1/minds/deciders.hpp"
#include "combat/targets.hpp"
#include "heroes/bounties.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"

namespace throng::behaviour1 {
namespace {

bool is_of_class(UnitView tower, UnitView enemy, TargetClass wanted) {
    const Kind kind = enemy.kind();
    switch (wanted) {
        case TargetClass::attacking_heroes: {
            if (kind != Kind::hero) return false;
            const Hero& hero = enemy.hero();
            return tower.world().tick <=
                   (tower.team() == Team::blue ? hero.angered_blue_until : hero.angered_red_until);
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
THRONG_OUT_OF_LINE UnitView choose_by_class(UnitView tower, float range) {
    const Search search{range, mark::enemy};
    const auto& classes = tower.type().priority;
    auto last_class = classes.end();  // one past the best so far
    std::optional<Nearest<decltype(anyone)>> best;
    const float reach = greater(range, tower.radius() + touch_margin);
    const auto consider = [&](const Body& body) {
        const UnitView enemy(tower.world(), body.slot);
        const auto fits = [&](TargetClass wanted) { return is_of_class(tower, enemy, wanted); };
        const auto its_class = std::find_if(classes.begin(), last_class, fits);
        if (its_class == last_class || !are_enemies(tower, enemy)) return;
        if (!best || its_class + 1 != last_class) {
            if (!is_within(tower, enemy, range)) return;
            best.emplace(tower, search, anyone);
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
    const UnitView target = is_ready(tower) ? choose_by_class(tower, range) : aim_of(tower);
    if (!target || !is_within(tower, target, range)) return false;
    fight(tower, target, 0);
    return true;
}

THRONG_INLINE void decide_for_tower(Agent tower, const EnemySightings& sightings) {
    if (is_busy(tower)) return;
    const Search search{tower.stats().attack_range, mark::enemy};
    if (!sightings.rules_out_enemies(tower, search) && shoot_or_aim(tower, search.range)) return;
    tower.mind().target = 0;
    tower.mind().state = State::idle;
}

}  // namespace

void anger_towers(World& world, const Hits& hits) {
    for (const Blow& blow : hits.blows) {
        if (!blow.by_hero) continue;
        const Unit victim = find_any(world, blow.victim);
        const Unit striker = victim.kind() == Kind::hero ? hero_who_earns(blow.payee, victim) : Unit();
        if (!striker || victim.team() == Team::none) continue;
        Hero& hero = striker.hero();
        Tick& angered_until = victim.team() == Team::blue ? hero.angered_blue_until : hero.angered_red_until;
        angered_until = world.tick + world.rules->ticks(world.rules->world.tower_anger_seconds);
    }
}

void decide_for_towers(World& world) {
    const std::span<const Slot> towers = world.rosters().of(Kind::tower);
    if (towers.empty()) return;
    sight_enemies(world);
    decide_each(world, towers, [sightings = EnemySightings(world)](Agent tower) THRONG_INLINE_LAMBDA {
        decide_for_tower(tower, sightings);
    });
}

}  // namespace throng::behaviour1
