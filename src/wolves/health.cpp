#include "wolves/health.hpp"

#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "math/random.hpp"
#include "motion/fighting.hpp"

namespace throng {
namespace {

Tick mend_period(const World& world, const Unit& unit) {
    return world.rules->period(tables_of(world, unit).wolf_life.mend_every);
}

}  // namespace

void weigh_health(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    const Stats& stats = stats_of(world, unit);
    const bool was_low = wolf.low;
    wolf.low = is_health_below(world, unit, stats.flee_below_percent);
    if (!wolf.low) wolf.fleeing = false;
    if (!wolf.low || was_low) return;
    if (!Dice(world.seed, unit.id, Purpose::flee, world.tick).chance(stats.flee_chance_percent / 100)) return;
    wolf.fleeing = true;
    wolf.returning = false;
    stand_down(unit);
    if (wolf.order != WolfOrder::sit) unit.state = State::flee;
    emit(world, unit, {.type = EventType::flee, .other = wolf.last_attacker});
}

void mend(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    if (unit.hp == stats_of(world, unit).hp) {
        wolf.mend_at = 0;
        wolf.last_attacker = 0;
    } else if (wolf.mend_at == 0) {
        wolf.mend_at = world.tick - 1 + mend_period(world, unit);
    } else if (wolf.mend_at <= world.tick) {
        wolf.mend_at = world.tick + mend_period(world, unit);
        heal(world, unit, tables_of(world, unit).wolf_life.mend);
    }
}

void note_blows_on_wolves(World& world) {
    if (world.caches.census.wolves == 0) return;
    const auto for_each_blow = [&](auto visit) {
        for (const Blow& blow : world.caches.blows) {
            Unit& victim = *find_any(world, blow.victim);
            if (victim.kind == Kind::wolf && victim.hp > 0) visit(blow, victim);
        }
    };
    for_each_blow([&](const Blow& blow, Unit& victim) {
        Wolf& wolf = wolf_of(world, victim);
        if (blow.source != 0 && blow.source != victim.id) wolf.last_attacker = blow.source;
        if (blow.amount > 0) wolf.mend_at = world.tick + mend_period(world, victim);
    });
    for_each_blow([&](const Blow& /*blow*/, Unit& victim) { weigh_health(world, victim); });
}

}  // namespace throng
