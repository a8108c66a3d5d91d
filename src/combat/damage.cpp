#include "combat/damage.hpp"

#include <algorithm>
#include <tuple>

#include "combat/range.hpp"
#include "combat/stats.hpp"
#include "rules/limits.hpp"
#include "world/population.hpp"
#include "world/ties.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

Milli after_shields(Unit victim, Milli amount) {
    for (ActiveEffect& active : victim.world().heap.view(victim.combat().effects)) {
        const Milli absorbed = lesser(amount, active.shield);
        active.shield -= absorbed;
        amount -= absorbed;
    }
    return amount;
}

// False if the victim cannot be hurt.
bool land(World& world, Blow& blow, Hits& hits) {
    const Unit victim = find_awake(world, blow.victim);
    if (!victim || victim.status().invulnerable || victim.status().sheltered) return false;
    const EventQueue::Cause cause(world.events, blow.tag);
    const Milli unshielded = after_armour(victim, blow);
    blow.amount = after_shields(victim, unshielded);
    // A shield takes from whichever blow lands first.
    hits.claims.push_back(world.rules->world.shields_lessen_claims ? blow.amount : unshielded);
    const auto type = static_cast<uint16_t>(blow.type);
    emit(victim, {.type = EventType::damage, .detail = type, .other = blow.source, .amount = blow.amount});
    if (!is_zero(blow.knock)) knock_back(victim, lifted(blow.knock), blow.source);
    Milli& hp = victim.combat().hp;
    if (hp > 0 && blow.amount >= hp) hits.deaths.push_back({victim.slot()});
    hp = greater(hp - blow.amount, Milli{0});
    return true;
}

// A hero beats a non-hero, then the larger hit wins, then the lowest id. No source at all comes last.
auto rank_of(const Blow& blow, Milli claim) { return std::tuple(blow.by_hero, claim, ~(blow.source - 1)); }

void lay_to_rest(Unit unit) {
    Mind& mind = unit.mind();
    mind.state = unit.kind() == Kind::tower ? State::destroyed : State::dead;
    mind.order = Order::none;
    mind.following = false;
    unit.motion().velocity = mind.goal = Vec3(0);
    unit.crowding() = {};
    unit.combat().hp = 0;
    unit.world().heap.erase_if(unit.combat().effects, [&](const ActiveEffect& active) {
        return !unit.rules().effect(active.effect, unit.team()).lasts_through_death;
    });
    unit.status().alive = false;
    drop_way(unit);
    drop_queue(unit);
    end_knock(unit);
    end_cast(unit);
    end_dash(unit);
    take_target_from(unit);
    end_goal(unit);
    unit.pursuit() = {};
    unit.escape() = {};
    tie_to_leader(unit, {});
    note_departure(unit);
    note_change_of_body(unit);
    unit.world().derived.rosters.stale = true;
}

// Whole quanta, so that the sum of several knockbacks does not depend on their order.
float add_knock(float so_far, float more) {
    const int64_t sum =
        int64_t{quantise(so_far)} + quantise(clamped(more, -limits::distance, limits::distance));
    return clamped(dequantise(sum), -limits::distance, limits::distance);
}

}  // namespace

Milli after_armour(UnitView victim, const Blow& blow) {
    if (blow.type == DamageType::pure) return blow.amount;
    const Stats& stats = victim.stats();
    const double armour = blow.type == DamageType::physical ? stats.armour : stats.magic_resist;
    double amount = static_cast<double>(blow.amount) * 100 / (100 + armour);
    for (const ActiveEffect& active : victim.world().heap.view(victim.combat().effects)) {
        const double reduction = victim.rules().effect(active.effect, victim.team()).damage_reduction_percent;
        for (int32_t stack = 0; reduction != 0 && stack < active.stacks(); ++stack)
            amount = amount * (100 - reduction) / 100;
    }
    return rounded(amount);
}

void make_room_for_hits(Hits& hits, const Needs& needs) {
    make_room(hits.blows, as_size(needs.blows));
    make_room(hits.claims, as_size(needs.blows));
    make_room(hits.deaths, lesser(as_size(needs.blows), needs.census.units));
}

void land_blows(World& world, Hits& hits) {
    size_t kept = hits.claims.size();
    for (Blow& blow : std::span(hits.blows).subspan(kept)) {
        if (land(world, blow, hits)) hits.blows[kept++] = blow;
    }
    hits.blows.resize(kept);
}

void forget_blows_on_removed(const World& world, Hits& hits) {
    size_t kept = 0;
    for (size_t i = 0; i < hits.blows.size(); ++i) {
        if (!find_unit(world, hits.blows[i].victim)) continue;
        hits.blows[kept] = hits.blows[i];
        hits.claims[kept++] = hits.claims[i];
    }
    hits.blows.resize(kept);
    hits.claims.resize(kept);
}

void name_killers(const World& world, Hits& hits) {
    Array<Death>& deaths = hits.deaths;
    const auto by_victim = [](const Death& a, const Death& b) { return a.victim < b.victim; };
    std::sort(deaths.begin(), deaths.end(), by_victim);
    for (size_t i = 0; i < hits.blows.size(); ++i) {
        const Blow& blow = hits.blows[i];
        const Milli claim = hits.claims[i];
        const UnitView victim = find_any(world, blow.victim);
        if (victim.combat().hp > 0 || claim == 0) continue;
        Death& death = *std::lower_bound(deaths.begin(), deaths.end(), Death{victim.slot()}, by_victim);
        THRONG_ASSERT(death.victim == victim.slot());
        if (death.blow == nullptr || rank_of(blow, claim) > rank_of(*death.blow, death.claim))
            death = {death.victim, &blow, claim};
    }
}

bool knock_back(Unit unit, Vec3 by, Id source) {
    const bool placed = unit.contact().placed;
    if (unit.is_asleep()) return false;
    if (unit.kind() == Kind::tower || (unit.status().footing != Footing::free && !placed)) return false;
    emit(unit, {.type = EventType::knockback, .other = source, .vector = by});
    if (placed) return true;
    Vec3& knock = unit.details().knock;
    const bool walks = unit.type().moves == Moves::walk;
    knock = {add_knock(knock.x, by.x), walks ? 0 : add_knock(knock.y, by.y), add_knock(knock.z, by.z)};
    unit.details().knocked_until =
        unit.world().tick + unit.rules().period(unit.rules().world.knockback_seconds);
    unit.status().knocked = true;
    end_routine(unit);
    return true;
}

void kill(Unit unit, Id killer) {
    emit(unit, {.type = EventType::death, .other = killer});
    lay_to_rest(unit);
    if (unit.type().stays_when_dead()) return refresh_stats(unit);
    erase_unit(unit);
}

void remove_unit(Unit unit) {
    emit(unit, {.type = EventType::remove});
    lay_to_rest(unit);
    erase_unit(unit);
}

}  // namespace throng
