#include "lanes/bounties.hpp"

#include <algorithm>

#include "combat/stats.hpp"
#include "rules/limits.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// In total, to reach the next level.
int64_t xp_to_leave(const Economy& economy, int64_t level) {
    const double steps = static_cast<double>(level * (level - 1)) / 2;
    return level * economy.first_level_xp +
           rounded(lesser(steps * static_cast<double>(economy.level_xp_growth), 4e18));
}

void note_assist(World& world, Hero& victim, Id helper, Tick until) {
    world.heap.erase_if(victim.assists,
                        [&](const Assist& old) { return old.until < world.tick || old.hero == helper; });
    if (victim.assists.size >= most_assists) {
        const std::span<const Assist> all = world.heap.view(victim.assists);
        const auto sooner = [](const Assist& a, const Assist& b) { return a.until < b.until; };
        const Id oldest = std::min_element(all.begin(), all.end(), sooner)->hero;
        world.heap.erase_if(victim.assists, [&](const Assist& old) { return old.hero == oldest; });
    }
    const std::span<const Assist> all = world.heap.view(victim.assists);
    const auto earlier =
        std::count_if(all.begin(), all.end(), [&](const Assist& old) { return old.hero < helper; });
    world.heap.insert(victim.assists, static_cast<size_t>(earlier), Assist{helper, until});
}

// Null for anyone else: nobody is paid for killing their own side.
Unit* hero_who_earns(World& world, Id id, const Unit& victim) {
    Unit* hero = id == 0 ? nullptr : find_unit(world, id);
    if (hero == nullptr || hero->kind != Kind::hero || hero == &victim) return nullptr;
    return hero->team != Team::none && hero->team == victim.team ? nullptr : hero;
}

void pay_for_tower(World& world, const Unit& tower, const Stats& bounty) {
    if (tower.team == Team::none) return;
    for_each_unit(world, world.caches.rosters.of(Kind::hero), [&](Unit& hero) {
        if (hero.team != rival_of(tower.team)) return;
        add_gold(world, hero, bounty.gold, tower.id);
        add_xp(world, hero, bounty.xp);
    });
}

void pay_assists(World& world, const Unit& victim, Id killer, int64_t bounty) {
    for (const Assist& assist : world.heap.view(hero_of(world, victim).assists)) {
        Unit* helper = hero_who_earns(world, assist.hero, victim);
        if (helper == nullptr || assist.hero == killer || assist.until < world.tick) continue;
        const double share = tables_of(world, *helper).economy.assist_percent;
        add_gold(world, *helper, rounded(static_cast<double>(bounty) * share / 100), victim.id);
    }
}

}  // namespace

void add_gold(World& world, Unit& hero, int64_t amount, Id paid_for) {
    int64_t& gold = hero_of(world, hero).gold;
    const int64_t change = clamped(amount, -gold, limits::gold - gold);
    gold += change;
    if (change != 0) emit(world, hero, {.type = EventType::gold, .other = paid_for, .amount = change});
}

void add_xp(World& world, Unit& unit, int64_t amount) {
    Hero& hero = hero_of(world, unit);
    const Economy& economy = tables_of(world, unit).economy;
    const int32_t before = hero.level;
    hero.xp = clamped(hero.xp + amount, int64_t{0}, limits::gold);
    while (hero.level < economy.max_level && hero.xp >= xp_to_leave(economy, hero.level)) {
        emit(world, unit, {.type = EventType::level_up, .amount = ++hero.level});
    }
    if (hero.level != before) refresh_stats(world, unit);
}

void note_blows_on_heroes(World& world) {
    for (const Blow& blow : world.caches.blows) {
        if (blow.payee == 0) continue;
        const Unit& victim = *find_any(world, blow.victim);
        Unit* striker = victim.kind == Kind::hero ? hero_who_earns(world, blow.payee, victim) : nullptr;
        if (striker == nullptr) continue;
        const Rules& rules = *world.rules;
        const Tick memory = rules.ticks(tables_of(world, *striker).economy.assist_seconds);
        note_assist(world, hero_of(world, victim), striker->id, world.tick + memory);
        if (!blow.by_hero || victim.team == Team::none) continue;
        Hero& hero = hero_of(world, *striker);
        Tick& angered_until = victim.team == Team::blue ? hero.angered_blue_until : hero.angered_red_until;
        angered_until = world.tick + rules.ticks(rules.world.tower_anger_seconds);
    }
}

void pay_bounties(World& world) {
    // Gold first, and XP after: a level gained on this tick must not raise its gainer's own bounty.
    for (const Death& death : world.caches.deaths) {
        const Unit& victim = world.units[death.victim];
        if (victim.kind == Kind::tower) continue;
        const Stats& stats = stats_of(world, victim);
        int64_t bounty = stats.gold;
        if (victim.kind == Kind::hero) {
            bounty += stats.gold_per_level * hero_of(world, victim).level;
            pay_assists(world, victim, death.blow->payee, bounty);
        }
        if (Unit* killer = hero_who_earns(world, death.blow->payee, victim))
            add_gold(world, *killer, bounty, victim.id);
    }
    for (const Death& death : world.caches.deaths) {
        const Unit& victim = world.units[death.victim];
        const Stats bounty = stats_of(world, victim);
        if (victim.kind == Kind::tower) {
            pay_for_tower(world, victim, bounty);
        } else if (Unit* killer = hero_who_earns(world, death.blow->payee, victim)) {
            add_xp(world, *killer, bounty.xp);
        }
    }
}

}  // namespace throng
