#include "tick/restore.hpp"

#include <algorithm>

#include "combat/stats.hpp"
#include "lanes/match.hpp"
#include "lanes/waves.hpp"
#include "motion/path_requests.hpp"
#include "tick/room.hpp"
#include "world/obstacles.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// The caches that follow from the rules and the tick.
void set_clocks(World& world) {
    const Rules& rules = *world.rules;
    Caches& caches = world.caches;
    caches.ticks_per_second = static_cast<float>(rules.tick_rate);
    caches.tick_seconds = 1 / caches.ticks_per_second;
    const auto is_past = [&](const Command& command) { return command.tick <= world.tick; };
    caches.next_command = static_cast<size_t>(
        std::partition_point(rules.commands.begin(), rules.commands.end(), is_past) - rules.commands.begin());
    caches.next_wave = next_wave_after(rules, world.tick);
    for (size_t team = 0; team < team_count; ++team) {
        caches.think_period[team] = rules.period(rules.teams[team].bots.think_every);
    }
    caches.room.made = false;
    caches.departed.clear();
    caches.blows.clear();
    caches.deaths.clear();
    caches.leaps.clear();
}

void make_room_to_copy(WorldState& target, const WorldState& source) {
    make_room(target.units, source.units.size());
    make_room(target.heroes, source.heroes.size());
    make_room(target.wolves, source.wolves.size());
    make_room(target.projectiles, source.projectiles.size());
    make_room(target.provocations, source.provocations.size());
    make_room(target.pending, source.pending.size());
    make_room(target.path_requests, source.path_requests.size());
    target.terrain.make_room_to_copy(source.terrain);
    target.heap.make_room_for(source.heap);
    target.pending_heap.make_room_for(source.pending_heap);
    target.sheets.make_room_for(source.sheets);
}

}  // namespace

void derive_all(World& world) {
    Census census;
    for (const Unit& unit : world.units) {
        if (!unit.gone) census.count(type_of(world, unit), 1);
    }
    world.caches.census = census;
    make_room_for_caches(world, *world.rules, census, world.units.size());
    refill_directory(world);
    world.sheets.reset(*world.rules);
    for (Unit& unit : world.units) {
        unit.sheet = Sheets::blank;
        unit.followers = 0;
        if (unit.gone) continue;
        unit.flies = type_of(world, unit).flies;
        unit.knocked = unit.knocked_until != 0;
        unit.sheltered = false;
        refresh_stats(world, unit);
    }
    for (const Unit& unit : world.units) {
        if (!unit.gone && unit.leader != 0) ++find_any(world, unit.leader)->followers;
    }
    shelter_towers(world);
    reindex_obstacles(world);
    derive_path_requests(world);
    set_clocks(world);
    reindex(world);
}

void copy_world(World& target, const World& source) {
    if (&target != &source) {
        make_room_to_copy(target, source);
        make_room_for_caches(target, *source.rules, source.caches.census, source.units.size());
        static_cast<WorldState&>(target) = static_cast<const WorldState&>(source);
        target.caches.census = source.caches.census;
        target.caches.restatted = source.caches.restatted;
        target.torn = source.torn;
        set_clocks(target);
        reindex(target);
        derive_path_requests(target);
    }
    target.events.clear();
}

}  // namespace throng
