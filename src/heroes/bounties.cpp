#include "heroes/bounties.hpp"

#include <algorithm>
#include <utility>

#include "combat/stats.hpp"
#include "rules/limits.hpp"
#include "world/body_grids.hpp"
#include "world/counters.hpp"
#include "world/relations.hpp"

namespace throng {
namespace {

// In total, to reach the next level.
int64_t xp_to_leave(const Economy& economy, int64_t level) {
    const double steps = static_cast<double>(level * (level - 1)) / 2;
    return level * economy.first_level_xp +
           rounded(lesser(steps * static_cast<double>(economy.level_xp_growth), 4e18));
}

// The list is remade aside and written once, so that it takes a new block only if it really is longer.
void note_assist(Unit victim, Id helper, Tick until) {
    World& world = victim.world();
    std::array<Assist, most_assists> list;
    const std::span<const Assist> old = world.heap.view(victim.hero().assists);
    Assist* end = std::copy_if(old.begin(), old.end(), list.data(), [&](const Assist& assist) {
        return assist.until >= world.tick && assist.hero != helper;
    });
    if (end == list.data() + most_assists) {
        Assist* const oldest = std::min_element(
            list.data(), end, [](const Assist& a, const Assist& b) { return a.until < b.until; });
        end = std::copy(oldest + 1, end, oldest);
    }
    Assist* const place =
        std::partition_point(list.data(), end, [&](const Assist& assist) { return assist.hero < helper; });
    std::copy_backward(place, end, end + 1);
    *place = {helper, until};
    world.heap.assign<Assist>(victim.hero().assists, {list.data(), end + 1});
}

// It pays its enemies. If one of them felled it, it pays only that one's side.
void pay_for_tower(Unit tower, Team feller) {
    World& world = tower.world();
    if (tower.team() == Team::none) return;
    const bool fell_to_enemy = relation_between(world, tower.team(), feller) == Relation::enemy;
    for_each_unit(world, world.rosters().of(Kind::hero), [&](Unit hero) {
        if (!are_enemies(hero, tower)) return;
        if (fell_to_enemy && relation_between(world, hero.team(), feller) != Relation::ally) return;
        add_gold(hero, tower.stats().gold, tower.id());
        add_xp(hero, tower.stats().xp);
    });
}

void tally(Unit hero, CounterHandle Play::Tallies::*which) {
    if (const CounterHandle counter = hero.rules().play.tallies.*which; counter != 0)
        add_to_counter(hero.world(), hero, counter, 1000);
}

// The one that struck the last blow has a share wherever it is.
bool shares_xp(Unit hero, Unit victim, const Blow& blow) {
    if (!hero_who_earns(hero.id(), victim)) return false;
    if (hero.id() == blow.payee) return true;
    const World& world = hero.world();
    const bool is_on_side = blow.team == Team::none
                                ? are_enemies(hero, victim)
                                : relation_between(world, hero.team(), blow.team) == Relation::ally;
    const float radius = hero.tables().economy.xp_radius;
    return is_on_side && radius != 0 && hero.combat().hp > 0 &&
           separation_squared(world, hero.position(), victim.position()) <= squared(radius);
}

// Evenly, and what is over goes to the lowest ids.
void pay_xp(Unit victim, const Blow& blow) {
    World& world = victim.world();
    const int64_t xp = victim.stats().xp;
    const Unit killer = hero_who_earns(blow.payee, victim);
    const auto has_radius = [](const Tables& tables) { return tables.economy.xp_radius != 0; };
    const std::vector<Tables>& sets = world.rules->table_sets;
    if (std::none_of(sets.begin(), sets.end(), has_radius)) return killer ? add_xp(killer, xp) : void();
    const auto for_each_sharer = [&](const auto& visit) {
        Unit sleeper = killer && killer.is_asleep() ? killer : Unit();  // the roster lacks it
        for_each_unit(world, world.rosters().of(Kind::hero), [&](Unit hero) {
            if (sleeper && sleeper.id() < hero.id()) visit(std::exchange(sleeper, {}));
            if (shares_xp(hero, victim, blow)) visit(hero);
        });
        if (sleeper) visit(sleeper);
    };
    int64_t sharers = 0;
    for_each_sharer([&](Unit /*hero*/) { ++sharers; });
    int64_t paid = 0;
    for_each_sharer([&](Unit hero) { add_xp(hero, xp / sharers + (paid++ < xp % sharers ? 1 : 0)); });
}

void pay_assists(Unit victim, Id killer, int64_t bounty) {
    for (const Assist& assist : victim.world().heap.view(victim.hero().assists)) {
        const Unit helper = hero_who_earns(assist.hero, victim);
        if (!helper || assist.hero == killer || assist.until < victim.world().tick) continue;
        const double share = helper.tables().economy.assist_percent;
        add_gold(helper, rounded(static_cast<double>(bounty) * share / 100), victim.id());
        tally(helper, &Play::Tallies::assists);
    }
}

}  // namespace

Unit hero_who_earns(Id id, Unit victim) {
    const Unit hero = find_unit(victim.world(), id);
    if (!hero || hero.kind() != Kind::hero || hero == victim) return {};
    return are_allies(hero, victim) ? Unit() : hero;
}

void add_needs_of_bounties(const World& world, Needs& needs) {
    const size_t heroes = needs.census.heroes;
    if (heroes == 0) return;
    // Heroes that share a row of stats share one again at each level.
    uint64_t rows = needs.stats_rows;
    for (const StatsPool::Row& row : world.derived.stats.rows())
        rows += row.users != 0 && row.kind == Kind::hero ? 1 : 0;
    int32_t levels = 0;
    for (const Tables& tables : world.rules->table_sets) levels = greater(levels, tables.economy.max_level);
    needs.stats_rows += lesser<uint64_t>(rows * static_cast<uint64_t>(levels), heroes);

    needs.heap_bytes += Heap::most_growth(sizeof(Assist), {.lists = heroes,
                                                           .longest = most_assists,
                                                           .insertions = needs.blows,
                                                           .bytes_held = world.heap.size()});
}

void add_gold(Unit hero, int64_t amount, Id paid_for) {
    int64_t& gold = hero.hero().gold;
    const int64_t change = clamped(amount, -gold, limits::gold - gold);
    gold += change;
    if (change != 0) emit(hero, {.type = EventType::gold, .other = paid_for, .amount = change});
}

void add_xp(Unit unit, int64_t amount) {
    Hero& hero = unit.hero();
    const Economy& economy = unit.tables().economy;
    const int32_t before = hero.level;
    hero.xp = clamped(hero.xp + amount, int64_t{0}, limits::gold);
    while (hero.level < economy.max_level && hero.xp >= xp_to_leave(economy, hero.level))
        emit(unit, {.type = EventType::level_up, .amount = ++hero.level});
    if (hero.level != before) refresh_stats(unit);
}

void note_blows_on_heroes(World& world, const Hits& hits) {
    const Rules& rules = *world.rules;
    for (const Blow& blow : hits.blows) {
        if (blow.payee == 0) continue;
        const Unit victim = find_any(world, blow.victim);
        const Unit striker = victim.kind() == Kind::hero ? hero_who_earns(blow.payee, victim) : Unit();
        if (!striker) continue;
        note_assist(victim, striker.id(), world.tick + rules.ticks(striker.tables().economy.assist_seconds));
    }
}

void pay_bounties(World& world, const Hits& hits) {
    // Gold first, and XP after: a level gained on this tick must not raise its gainer's own bounty.
    for (const Death& death : hits.deaths) {
        const Unit victim(world, death.victim);
        if (victim.kind() == Kind::tower) continue;
        const EventQueue::Cause cause(world.events, death.blow->tag);
        int64_t bounty = victim.stats().gold;
        if (victim.kind() == Kind::hero) {
            bounty += victim.stats().gold_per_level * victim.hero().level;
            pay_assists(victim, death.blow->payee, bounty);
            tally(victim, &Play::Tallies::deaths);
        }
        if (const Unit killer = hero_who_earns(death.blow->payee, victim)) {
            add_gold(killer, bounty, victim.id());
            tally(killer, victim.kind() == Kind::hero ? &Play::Tallies::kills : &Play::Tallies::last_hits);
        }
    }
    for (const Death& death : hits.deaths) {
        const Unit victim(world, death.victim);
        const EventQueue::Cause cause(world.events, death.blow->tag);
        victim.kind() == Kind::tower ? pay_for_tower(victim, death.blow->team) : pay_xp(victim, *death.blow);
    }
}

}  // namespace throng
