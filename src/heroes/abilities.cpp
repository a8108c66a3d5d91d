#include "heroes/abilities.hpp"

#include <algorithm>

#include "combat/range.hpp"
#include "heroes/bounties.hpp"
#include "motion/ground.hpp"
#include "world/counters.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// The hero whose gold it spends: itself or its owner. Nobody for any other unit.
UnitView purse_of(UnitView unit) {
    const UnitView hero = unit.kind() == Kind::hero ? unit : find_unit(unit.world(), unit.ties().owner);
    return hero && hero.kind() == Kind::hero ? hero : UnitView();
}

// `sign` is -1 to take it, and 1 to give it back.
void transfer_cost(Unit unit, const Ability& ability, int64_t sign) {
    World& world = unit.world();
    if (const UnitView purse = purse_of(unit)) add_gold({world, purse.slot()}, sign * ability.gold);
    for (const Price& price : ability.prices) add_to_counter(world, unit, price.counter, sign * price.amount);
}

void end_cooldown(Unit unit, AbilityHandle ability) {
    unit.world().heap.erase_if(unit.details().cooldowns,
                               [&](const Cooldown& each) { return each.ability == ability; });
}

}  // namespace

Tick cooldown_of(UnitView unit, AbilityHandle ability) {
    for (const Cooldown& cooldown : unit.world().heap.view(unit.details().cooldowns)) {
        if (cooldown.ability == ability) return cooldown.until;
    }
    return 0;
}

bool can_pay_for(UnitView unit, AbilityHandle handle) {
    const Ability& ability = unit.rules().ability(handle, unit.team());
    const auto has_enough = [&](const Price& price) {
        return can_spare(unit.world(), unit, price.counter, price.amount);
    };
    const UnitView purse = purse_of(unit);
    return (ability.gold == 0 || (purse && purse.hero().gold >= ability.gold)) &&
           std::all_of(ability.prices.begin(), ability.prices.end(), has_enough);
}

Refusal hindrance_to_cast(UnitView unit, AbilityHandle ability) {
    if (unit.status().no_cast || unit.is_asleep() || is_casting(unit) ||
        cooldown_of(unit, ability) > unit.world().tick)
        return Refusal::not_ready;
    return can_pay_for(unit, ability) ? Refusal::none : Refusal::cannot_pay;
}

bool is_in_casting_range(UnitView unit, const Ability& ability, UnitView target) {
    if (ability.range == 0 || target == unit) return true;
    const float distance_squared = ground_distance_squared(unit.position(), target.position());
    return (gap_squared(distance_squared, target) <= squared(ability.range) ||
            are_touching(distance_squared, unit, target)) &&
           can_be_near(unit.world(), unit.position(), target.position(), ability.range) &&
           can_see(unit, target);
}

bool is_in_casting_range(UnitView unit, const Ability& ability, Vec3 point) {
    return ability.range == 0 || (ground_distance_squared(unit.position(), point) <= squared(ability.range) &&
                                  can_be_near(unit.world(), unit.position(), point, ability.range));
}

void pay_for_cast(Unit unit, AbilityHandle ability) {
    const Ability& row = unit.rules().ability(ability, unit.team());
    transfer_cost(unit, row, -1);
    const Tick cooldown = unit.rules().ticks(row.cooldown);
    if (cooldown == 0) return;
    Heap& heap = unit.world().heap;
    List<Cooldown>& cooldowns = unit.details().cooldowns;
    const std::span<Cooldown> held = heap.view(cooldowns);
    const auto place = std::partition_point(held.begin(), held.end(),
                                            [&](const Cooldown& each) { return each.ability < ability; });
    const Cooldown begun{ability, unit.world().tick + cooldown};
    if (place != held.end() && place->ability == ability) {
        *place = begun;
    } else {
        heap.insert(cooldowns, static_cast<size_t>(place - held.begin()), begun);
    }
}

void refund_cast(Unit unit, AbilityHandle ability) {
    transfer_cost(unit, unit.rules().ability(ability, unit.team()), 1);
    end_cooldown(unit, ability);
}

}  // namespace throng
