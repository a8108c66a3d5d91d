#include "combat/damage.hpp"

#include <algorithm>
#include <tuple>

#include "combat/stats.hpp"
#include "combat/targets.hpp"
#include "rules/limits.hpp"
#include "world/leaders.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

Milli after_armour(const World& world, const Unit& victim, const Blow& blow) {
    if (blow.type == DamageType::pure) return blow.amount;
    const Stats& stats = stats_of(world, victim);
    const double armour = blow.type == DamageType::physical ? stats.armour : stats.magic_resist;
    double amount = static_cast<double>(blow.amount) * 100 / (100 + armour);
    for (const ActiveEffect& active : world.heap.view(victim.effects)) {
        const double reduction = world.rules->effect(active.effect, victim.team).damage_reduction_percent;
        if (reduction != 0) amount = amount * (100 - reduction) / 100;
    }
    return rounded(amount);
}

Milli after_shields(World& world, const Unit& victim, Milli amount) {
    for (ActiveEffect& active : world.heap.view(victim.effects)) {
        const Milli absorbed = lesser(amount, active.shield);
        active.shield -= absorbed;
        amount -= absorbed;
    }
    return amount;
}

// False if the victim cannot be hurt.
bool land(World& world, Blow& blow) {
    Unit* victim = find_living(world, blow.victim);
    if (victim == nullptr || victim->invulnerable || victim->sheltered) return false;
    blow.amount = after_shields(world, *victim, after_armour(world, *victim, blow));
    const auto type = static_cast<uint16_t>(blow.type);
    emit(world, *victim,
         {.type = EventType::damage, .detail = type, .other = blow.source, .amount = blow.amount});
    if (!is_zero(blow.knock)) knock_back(world, *victim, lifted(blow.knock), blow.source);
    if (victim->hp > 0 && blow.amount >= victim->hp) world.caches.deaths.push_back({slot_of(world, *victim)});
    victim->hp = greater(victim->hp - blow.amount, Milli{0});
    return true;
}

// A hero beats a non-hero, then the larger hit wins, then the lowest id. No source at all comes last.
bool has_better_claim(const Blow& a, const Blow& b) {
    return std::tuple(a.by_hero, a.amount, b.source - 1) > std::tuple(b.by_hero, b.amount, a.source - 1);
}

void name_killers(World& world) {
    Array<Death>& deaths = world.caches.deaths;
    std::sort(deaths.begin(), deaths.end(),
              [](const Death& a, const Death& b) { return a.victim < b.victim; });
    for (uint32_t i = 0; i < deaths.size(); ++i) world.units[deaths[i].victim].group = i;
    for (const Blow& blow : world.caches.blows) {
        const Unit& victim = *find_any(world, blow.victim);
        if (victim.hp > 0 || blow.amount == 0) continue;
        Death& death = deaths[victim.group];
        if (death.blow == nullptr || has_better_claim(blow, *death.blow)) death.blow = &blow;
    }
}

void lay_to_rest(World& world, Unit& unit) {
    drop_way(world, unit);
    unit.state = unit.kind == Kind::tower ? State::destroyed : State::dead;
    unit.hp = 0;
    unit.marks = 0;
    unit.order = Order::none;
    unit.velocity = unit.goal = Vec3(0);
    unit.following = false;
    end_knock(unit);
    drop_target(unit);
    world.heap.clear(unit.effects);
    tie_to_leader(world, unit, nullptr);
    note_departure(world, unit);
    world.caches.rosters.stale = true;
    note_change_of_bodies(world);
}

// Whole quanta, so that the sum of several knockbacks does not depend on their order.
float add_knock(float so_far, float more) {
    const int64_t sum =
        int64_t{quantise(so_far)} + quantise(clamped(more, -limits::distance, limits::distance));
    return clamped(dequantise(sum), -limits::distance, limits::distance);
}

}  // namespace

void land_blows(World& world) {
    Array<Blow>& blows = world.caches.blows;
    size_t kept = 0;
    for (Blow& blow : blows) {
        if (land(world, blow)) blows[kept++] = blow;
    }
    blows.resize(kept);
    if (!world.caches.deaths.empty()) name_killers(world);
}

bool knock_back(World& world, Unit& unit, Vec3 by, Id source) {
    if (unit.kind == Kind::tower || (unit.footing != Footing::free && !unit.placed)) return false;
    emit(world, unit, {.type = EventType::knockback, .other = source, .vector = by});
    if (unit.placed) return true;
    unit.knock = {add_knock(unit.knock.x, by.x), unit.flies ? add_knock(unit.knock.y, by.y) : 0,
                  add_knock(unit.knock.z, by.z)};
    unit.knocked_until = world.tick + world.rules->period(world.rules->world.knockback_seconds);
    unit.knocked = true;
    return true;
}

void kill(World& world, Unit& unit, Id killer) {
    emit(world, unit, {.type = EventType::death, .other = killer});
    lay_to_rest(world, unit);
    if (unit.kind == Kind::hero || unit.kind == Kind::tower) return refresh_stats(world, unit);
    erase_unit(world, unit);
}

void remove_unit(World& world, Unit& unit) {
    emit(world, unit, {.type = EventType::remove});
    lay_to_rest(world, unit);
    erase_unit(world, unit);
}

}  // namespace throng
