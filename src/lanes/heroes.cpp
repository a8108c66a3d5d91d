#include "lanes/heroes.hpp"

#include <algorithm>

#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "lanes/bots.hpp"
#include "motion/fighting.hpp"
#include "motion/movement.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// The fractions of earlier seconds are carried, so any rate comes out exact.
int64_t wages_for(int64_t second, Milli rate) {
    const Milli fraction = rate % 1000;
    return rate / 1000 + second * fraction / 1000 - (second - 1) * fraction / 1000;
}

void respawn(World& world, Unit& unit) {
    hero_of(world, unit).respawn_at = 0;
    const Vec3* base = base_of(world, unit.team);
    if (base == nullptr) return;
    unit.state = State::idle;
    refresh_stats(world, unit);
    unit.hp = stats_of(world, unit).hp;
    set_down(world, unit, *base);
    world.caches.rosters.stale = true;
    emit(world, unit, {.type = EventType::respawn});
}

}  // namespace

const Vec3* base_of(const World& world, Team team) {
    return world.rules->map && team != Team::none ? &world.rules->map->bases[index_of(team)] : nullptr;
}

void decide_for_heroes(World& world) {
    if (world.caches.census.heroes == 0) return;
    BotClock clock(world);
    for_each_unit(world, world.caches.rosters.of(Kind::hero), [&](Unit& unit) {
        if (!is_alive(unit)) return;
        Hero& hero = hero_of(world, unit);
        if (unit.order == Order::none) hero.obeying = false;
        if (hero.control == Control::bot && !hero.obeying) return play_bot(world, unit, clock);
        if (!is_busy(world, unit)) unit.state = State::idle;
    });
}

void provide_for_heroes(World& world) {
    if (world.caches.census.heroes == 0 || world.tick % world.rules->tick_rate != 0) return;
    const int64_t second = world.tick / world.rules->tick_rate;
    for_each_unit(world, world.caches.rosters.of(Kind::hero), [&](Unit& unit) {
        const Economy& economy = tables_of(world, unit).economy;
        int64_t& gold = hero_of(world, unit).gold;
        gold = lesser(gold + wages_for(second, economy.passive_gold_per_second), limits::gold);

        const Vec3* base = base_of(world, unit.team);
        if (base == nullptr || !is_alive(unit)) return;
        if (ground_distance_squared(unit.position, *base) > squared(economy.base_radius)) return;
        heal(world, unit,
             rounded(static_cast<double>(stats_of(world, unit).hp) * economy.base_heal_percent / 100));
    });
}

void start_respawn(World& world, Unit& unit) {
    Hero& hero = hero_of(world, unit);
    world.heap.clear(hero.assists);
    hero.retreating = hero.obeying = false;
    hero.angered_blue_until = hero.angered_red_until = 0;
    if (base_of(world, unit.team) == nullptr) return;
    const Stats& stats = stats_of(world, unit);
    const double seconds =
        stats.respawn_seconds + static_cast<double>(stats.respawn_seconds_per_level) * (hero.level - 1);
    hero.respawn_at = world.tick + world.rules->period(lesser(seconds, limits::seconds));
}

void respawn_heroes(World& world) {
    const auto is_due = [&](const Hero& hero) {
        return hero.respawn_at != 0 && hero.respawn_at <= world.tick;
    };
    if (std::none_of(world.heroes.begin(), world.heroes.end(), is_due)) return;
    for (const Slot slot : world.caches.rosters.of(Kind::hero)) {
        Unit& unit = world.units[slot];
        if (unit.state == State::dead && !unit.gone && is_due(hero_of(world, unit))) respawn(world, unit);
    }
}

}  // namespace throng
