#include "combat/effects.hpp"

#include "combat/stats.hpp"

namespace throng {
namespace {

template <class Predicate>
void end_effects(Unit unit, Predicate is_over) {
    List<ActiveEffect>& effects = unit.combat().effects;
    const uint32_t before = effects.size;
    unit.world().heap.erase_if(effects, is_over);
    if (effects.size == before) return;
    if (effects.empty()) unit.world().derived.rosters.stale = true;
    refresh_stats(unit);
}

}  // namespace

Tick add_needs_of_effects(const World& world, Tick tick, Needs& needs) {
    Tick next_end = INT64_MAX;
    for_each_unit(world, world.rosters().afflicted, [&](UnitView unit) {
        bool any_ends = false;
        for (const ActiveEffect& active : world.heap.view(unit.combat().effects)) {
            any_ends |= active.until <= tick;
            next_end = lesser(next_end, greater(active.until, tick + 1));
        }
        if (any_ends) {
            needs.add_restats(1);
        } else if (unit.type().stays_when_dead()) {
            ++needs.stats_rows;
        }
    });
    return next_end;
}

size_t bytes_to_add_effect(const Rules& rules, uint64_t effects) {
    const uint64_t longest = lesser<uint64_t>(effects + 1, rules.tables(Team::none).effects.size());
    return Heap::cost(static_cast<size_t>(longest) * sizeof(ActiveEffect));
}

void add_effect(Unit unit, EffectHandle effect, Tick duration, Id source) {
    THRONG_ASSERT(unit.is_alive());
    if (duration <= 0) return;
    World& world = unit.world();
    const Tick until = world.tick + duration;
    const std::span<ActiveEffect> effects = world.heap.view(unit.combat().effects);
    size_t at = 0;
    while (at < effects.size() && effects[at].effect < effect) ++at;
    if (at < effects.size() && effects[at].effect == effect) {
        effects[at].until = greater(effects[at].until, until);
        return;
    }
    const Effect& row = world.rules->effect(effect, unit.team());
    // This tick is the first of the period, so an effect of n periods heals n times.
    const Tick heal_at = row.heal == 0 ? 0 : world.tick + world.rules->period(row.heal_every) - 1;
    if (effects.empty()) world.derived.rosters.stale = true;
    world.heap.insert(unit.combat().effects, at, ActiveEffect{effect, source, until, heal_at, row.shield});
    refresh_stats(unit);
}

void remove_effect(Unit unit, EffectHandle effect) {
    end_effects(unit, [&](const ActiveEffect& active) { return active.effect == effect; });
}

void expire_effects(World& world) {
    for_each_unit(world, world.rosters().afflicted, [&](Unit unit) {
        end_effects(unit, [&](const ActiveEffect& active) { return active.until <= world.tick; });
    });
}

void regenerate(World& world) {
    for_each_unit(world, world.rosters().afflicted, [&](Unit unit) {
        for (ActiveEffect& active : world.heap.view(unit.combat().effects)) {
            if (active.heal_at == 0 || active.heal_at > world.tick) continue;
            const Effect& row = world.rules->effect(active.effect, unit.team());
            active.heal_at = world.tick + world.rules->period(row.heal_every);
            heal(unit, row.heal, active.source);
        }
    });
}

void heal(Unit unit, Milli amount, Id source) {
    THRONG_ASSERT(unit.is_alive());
    const Milli gained = health_gained(unit, amount);
    if (gained == 0) return;
    unit.combat().hp += gained;
    emit(unit, {.type = EventType::heal, .other = source, .amount = gained});
}

}  // namespace throng
