#include "wolves/health.hpp"

#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "math/random.hpp"
#include "minds/orders.hpp"

namespace throng {
namespace {

Tick mend_period(UnitView unit) { return unit.rules().period(unit.tables().wolf_life.mend_every); }

void decide_to_mend(Agent unit) {
    Wolf& wolf = unit.wolf();
    const Tick now = unit.world().tick;
    if (unit.combat().hp == unit.stats().hp) {
        wolf.mend_at = 0;
        wolf.last_attacker = 0;
    } else if (wolf.mend_at == 0) {
        wolf.mend_at = now - 1 + mend_period(unit);
    } else if (wolf.mend_at <= now) {
        wolf.mend_at = now + mend_period(unit);
        unit.intend(Deed::mend);
    }
}

// True if it takes fright.
bool weigh_health(Agent unit, Milli hp) {
    Wolf& wolf = unit.wolf();
    const Stats& stats = unit.stats();
    const bool was_low = wolf.low;
    wolf.low = health_over(hp, stats, stats.flee_below_percent) < 0;
    if (!wolf.low) wolf.fleeing = false;
    if (!wolf.low || was_low || !unit.type().does(Activity::panic)) return false;
    Dice dice(unit.world().seed, unit.id(), Purpose::flee, unit.world().tick);
    if (!dice.chance(stats.flee_chance_percent / 100)) return false;
    wolf.fleeing = true;
    wolf.returning = false;
    break_off(unit);
    const bool is_bound = unit.mind().order == Order::move || unit.mind().order == Order::hold;
    if (wolf.order != WolfOrder::sit && !is_bound) unit.mind().state = State::flee;
    return true;
}

}  // namespace

void tend_wounds(Agent unit) {
    decide_to_mend(unit);
    if (weigh_health(unit, health_once_mended(unit))) unit.intend(Deed::take_fright);
}

Milli health_once_mended(Agent unit) {
    return unit.combat().hp +
           (unit.intends(Deed::mend) ? health_gained(unit, unit.tables().wolf_life.mend) : 0);
}

void mend(Unit unit) { heal(unit, unit.tables().wolf_life.mend); }

void report_fright(Unit unit) { emit(unit, {.type = EventType::flee, .other = unit.wolf().last_attacker}); }

void note_blows_on_wolves(World& world, const Hits& hits) {
    if (world.census().wolves == 0) return;
    const auto for_each_blow = [&](auto visit) {
        for (const Blow& blow : hits.blows) {
            const Unit victim = find_any(world, blow.victim);
            if (victim.kind() == Kind::wolf && victim.combat().hp > 0) visit(blow, victim);
        }
    };
    for_each_blow([&](const Blow& blow, Unit victim) {
        Wolf& wolf = victim.wolf();
        end_routine(victim);
        if (blow.source != 0 && blow.source != victim.id()) wolf.last_attacker = blow.source;
        if (blow.amount > 0) wolf.mend_at = world.tick + mend_period(victim);
    });
    for_each_blow([](const Blow& /*blow*/, Unit victim) {
        if (weigh_health(victim, victim.combat().hp)) report_fright(victim);
    });
}

}  // namespace throng
