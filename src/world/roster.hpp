// Units joining and leaving the world's arrays, and the lists that the systems walk.
#pragma once

#include "base/hints.hpp"
#include "world/caches.hpp"

namespace throng {

// Ids stop here, well short of wrapping round.
inline constexpr Id last_id = INT32_MAX;

// Whether `count` more units would pass neither max_units nor the last id.
bool has_place_for(const World& world, size_t count);

// A unit with the next id, and as yet no stats, health or position. Room must have been made.
Unit& add_unit(World& world, TypeHandle type, Team team, std::string_view name = {});

// Leaves a gap, and frees what the unit held.
void erase_unit(World& world, Unit& unit);

// Forgets its path, and takes back its request for one.
inline void drop_way(World& world, Unit& unit) {
    Way& way = unit.way;
    world.heap.clear(way.corners);
    way.goal = Vec2(0);
    way.lost = way.falls_short = way.waiting = false;
}

// Closes the gaps once there are enough to be worth it. Slots do not survive this.
void compact_if_sparse(World& world);

// Lists every unit again, in the directory alone or in all the caches that hold slots.
void refill_directory(World& world);
void reindex(World& world);

void rebuild_rosters(World& world);
inline void refresh_rosters(World& world) {
    if (world.caches.rosters.stale) rebuild_rosters(world);
}

// `placed` and `jumped` last until the next tick begins.
void set_flag(World& world, Unit& unit, bool Unit::*flag);
void clear_flags(World& world);

inline constexpr size_t units_in_cache = 512;  // so few are not worth fetching ahead

// The two cache lines that most phases read.
THRONG_INLINE void prefetch_unit(const Unit& unit) {
    prefetch(&unit.position);
    prefetch(&unit.walk);
}

// Calls visit(unit) for each slot. In a large world it first calls fetch(slot), once that unit is at hand,
// to prefetch whatever else the visit will read.
template <class Visit, class Fetch>
THRONG_INLINE void for_each_unit(World& world, std::span<const Slot> slots, Visit&& visit, Fetch&& fetch) {
    Unit* const units = world.units.data();
    const Slot* const end = slots.data() + slots.size();
    const Slot* const fetch_until = slots.size() > units_in_cache ? end - prefetch_ahead : slots.data();
    for (const Slot* slot = slots.data(); slot != end; ++slot) {
        if (slot < fetch_until) {
            prefetch_unit(units[slot[prefetch_ahead]]);
            fetch(slot[prefetch_ahead / 2]);
        }
        visit(units[*slot]);
    }
}

template <class Visit>
THRONG_INLINE void for_each_unit(World& world, std::span<const Slot> slots, Visit&& visit) {
    for_each_unit(world, slots, visit, [](Slot /*soon*/) {});
}

// For a visit that reads a follower's ties, and its leader.
template <class Visit>
void for_each_follower(World& world, std::span<const Slot> slots, Visit&& visit) {
    const Unit* const units = world.units.data();
    for_each_unit(world, slots, visit, [units](Slot soon) {
        prefetch(&units[soon].role);
        prefetch(&units[units[soon].leader_slot].position);
    });
}

}  // namespace throng
