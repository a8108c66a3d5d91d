#include "combat/effects.hpp"

#include "combat/stats.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

template <class Predicate>
void end_effects(World& world, Unit& unit, Predicate is_over) {
    const uint32_t before = unit.effects.size;
    world.heap.erase_if(unit.effects, is_over);
    if (unit.effects.size == before) return;
    if (unit.effects.empty()) world.caches.rosters.stale = true;
    refresh_stats(world, unit);
}

}  // namespace

void add_effect(World& world, Unit& unit, EffectHandle effect, Tick duration, Id source) {
    if (duration <= 0) return;
    const Tick until = world.tick + duration;
    const std::span<ActiveEffect> effects = world.heap.view(unit.effects);
    size_t at = 0;
    while (at < effects.size() && effects[at].effect < effect) ++at;
    if (at < effects.size() && effects[at].effect == effect) {
        effects[at].until = greater(effects[at].until, until);
        return;
    }
    const Effect& row = world.rules->effect(effect, unit.team);
    // This tick is the first of the period, so an effect of n periods heals n times.
    const Tick heal_at = row.heal == 0 ? 0 : world.tick + world.rules->period(row.heal_every) - 1;
    if (effects.empty()) world.caches.rosters.stale = true;
    world.heap.insert(unit.effects, at, ActiveEffect{effect, source, until, heal_at, row.shield});
    refresh_stats(world, unit);
}

void remove_effect(World& world, Unit& unit, EffectHandle effect) {
    end_effects(world, unit, [&](const ActiveEffect& active) { return active.effect == effect; });
}

void expire_effects(World& world) {
    for_each_unit(world, world.caches.rosters.afflicted, [&](Unit& unit) {
        end_effects(world, unit, [&](const ActiveEffect& active) { return active.until <= world.tick; });
    });
}

void regenerate(World& world) {
    for_each_unit(world, world.caches.rosters.afflicted, [&](Unit& unit) {
        for (ActiveEffect& active : world.heap.view(unit.effects)) {
            if (active.heal_at == 0 || active.heal_at > world.tick) continue;
            const Effect& row = world.rules->effect(active.effect, unit.team);
            active.heal_at = world.tick + world.rules->period(row.heal_every);
            heal(world, unit, row.heal, active.source);
        }
    });
}

void heal(World& world, Unit& unit, Milli amount, Id source) {
    const Milli gained = lesser(amount, stats_of(world, unit).hp - unit.hp);
    if (gained <= 0) return;
    unit.hp += gained;
    emit(world, unit, {.type = EventType::heal, .other = source, .amount = gained});
}

}  // namespace throng
