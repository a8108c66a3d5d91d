#include "combat/effects.hpp"

#include "combat/attacks.hpp"
#include "combat/stats.hpp"
#include "rules/limits.hpp"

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

// This tick is the first of the period, so an effect of n periods acts n times.
Tick first_time(const World& world, Milli amount, float every) {
    return amount == 0 ? 0 : world.tick + world.rules->period(every) - 1;
}

Milli times_stacks(Milli amount, const ActiveEffect& active) {
    return lesser(amount * active.stacks(), static_cast<Milli>(limits::health * 1000));
}

void renew(Unit unit, ActiveEffect& active, Tick until, Id source, Stacking stacking) {
    const Effect& row = unit.rules().effect(active.effect, unit.team());
    active.until = until == 0 || active.until == 0 ? 0 : greater(active.until, until);
    if (row.damage != 0) active.source = source;
    if (stacking == Stacking::never || active.stacks() >= row.stacks) return;
    ++active.more_stacks;
    active.shield = lesser(active.shield + row.shield, times_stacks(row.shield, active));
    refresh_stats(unit);
}

void strike_with(Unit unit, const ActiveEffect& active, const Effect& row, Hits& hits) {
    Blow blow = blow_from(find_unit(unit.world(), active.source), unit);
    blow.source = active.source;
    blow.type = row.damage_type;
    blow.amount = times_stacks(row.damage, active);
    hits.blows.push_back(blow);
}

}  // namespace

Tick add_needs_of_effects(const World& world, Tick tick, Needs& needs) {
    Tick next_end = INT64_MAX;
    for_each_unit(world, world.rosters().afflicted, [&](UnitView unit) {
        bool any_ends = false;
        for (const ActiveEffect& active : world.heap.view(unit.combat().effects)) {
            any_ends |= active.is_over_by(tick);
            if (active.until != 0) next_end = lesser(next_end, greater(active.until, tick + 1));
        }
        if (any_ends) {
            needs.add_restats(1);
        } else if (unit.type().stays_when_dead()) {
            ++needs.stats_rows;
        }
    });
    return next_end;
}

void add_needs_of_harmful_effects(const World& world, Needs& needs) {
    const uint64_t afflicted =
        lesser<uint64_t>(world.rosters().afflicted.size() + needs.unsettled, needs.census.units);
    needs.blows += afflicted * world.rules->play.harmful_effects;
}

size_t bytes_to_add_effect(const Rules& rules, uint64_t effects) {
    const uint64_t longest = lesser<uint64_t>(effects + 1, rules.tables(Team::none).effects.size());
    return Heap::cost(static_cast<size_t>(longest) * sizeof(ActiveEffect));
}

void add_effect(Unit unit, EffectHandle effect, Tick duration, Id source, Stacking stacking) {
    THRONG_ASSERT(unit.is_alive());
    if (duration == 0) return;
    World& world = unit.world();
    const Tick until = duration == forever ? 0 : world.tick + duration;
    const std::span<ActiveEffect> effects = world.heap.view(unit.combat().effects);
    size_t at = 0;
    while (at < effects.size() && effects[at].effect < effect) ++at;
    if (at < effects.size() && effects[at].effect == effect)
        return renew(unit, effects[at], until, source, stacking);
    const Effect& row = world.rules->effect(effect, unit.team());
    if (effects.empty()) world.derived.rosters.stale = true;
    world.heap.insert(unit.combat().effects, at,
                      ActiveEffect{.effect = effect,
                                   .source = source,
                                   .until = until,
                                   .heal_at = first_time(world, row.heal, row.heal_every),
                                   .damage_at = first_time(world, row.damage, row.damage_every),
                                   .shield = row.shield});
    refresh_stats(unit);
}

void remove_effect(Unit unit, EffectHandle effect) {
    end_effects(unit, [&](const ActiveEffect& active) { return active.effect == effect; });
}

void expire_effects(World& world) {
    for_each_unit(world, world.rosters().afflicted, [&](Unit unit) {
        end_effects(unit, [&](const ActiveEffect& active) { return active.is_over_by(world.tick); });
    });
}

void fit_effects_to_tables(Unit unit) {
    const World& world = unit.world();
    const auto fit = [&](Tick& next, Milli amount, float every) {
        // One that came round earlier in this tick is a whole period off, and must stay so.
        const Tick first = first_time(world, amount, every);
        next = next == 0 || first == 0 ? first : lesser(next, first + 1);
    };
    for (ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
        const Effect& row = unit.rules().effect(active.effect, unit.team());
        active.more_stacks = static_cast<uint16_t>(lesser(active.stacks(), row.stacks) - 1);
        fit(active.heal_at, row.heal, row.heal_every);
        fit(active.damage_at, row.damage, row.damage_every);
    }
}

void run_effects(World& world, Hits& hits) {
    const auto comes_round = [&](Tick& next, float every) {
        if (next == 0 || next > world.tick) return false;
        next = world.tick + world.rules->period(every);
        return true;
    };
    for_each_unit(world, world.rosters().afflicted, [&](Unit unit) {
        if (!unit.is_alive()) return;
        for (ActiveEffect& active : world.heap.view(unit.combat().effects)) {
            if ((active.heal_at | active.damage_at) == 0) continue;
            const Effect& row = world.rules->effect(active.effect, unit.team());
            if (comes_round(active.heal_at, row.heal_every))
                heal(unit, times_stacks(row.heal, active), active.source);
            if (comes_round(active.damage_at, row.damage_every) && row.damage != 0)
                strike_with(unit, active, row, hits);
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
