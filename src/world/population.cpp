#include "world/population.hpp"

#include "base/zero_bytes.hpp"
#include "world/body_grids.hpp"
#include "world/counters.hpp"
#include "world/names.hpp"
#include "world/needs.hpp"
#include "world/owners.hpp"
#include "world/posts.hpp"

namespace throng {
namespace {

// Compacting costs as much as the whole world, so it waits for a share of it.
constexpr size_t least_gaps = 8;
constexpr size_t units_per_gap = 8;

template <class Role>
void close_gaps_in_roles(World& world, Kind kind, Array<Role>& roles) {
    if (roles.empty()) return;
    uint32_t kept = 0;
    for_each_unit(world, [&](Unit unit) {
        if (unit.kind() != kind) return;
        roles[kept] = roles[unit.occupancy().role];
        unit.occupancy().role = kept++;
    });
    roles.resize(kept);
}

}  // namespace

bool has_place_for(const World& world, size_t count) { return count <= Needs::free_places_in(world); }

Unit add_rows(World& world) {
    UnitArrays& units = world.units;
    const auto add_row = [](auto& rows) { rows.emplace_back(); };
    if (units.has_cold_rows() || units.details.empty()) for_each_cold_array(add_row, units);
    for_each_warm_array(add_row, units);
    return {world, units.size() - 1};
}

void hold_cold_rows(World& world, size_t slots) {
    UnitArrays& units = world.units;
    for_each_cold_array([&](auto& rows) { make_room(rows, slots); }, units);
    if (units.has_cold_rows()) return;
    for_each_cold_array([&](auto& rows) { rows.resize(units.size()); }, units);
    units.cold_mask = SIZE_MAX;
}

void keep_cold_rows_of_last(World& world) {
    if (world.units.has_cold_rows()) return;
    bool is_used = false;
    const auto look = [&]<class Row>(const Array<Row>& rows) { is_used |= !has_only_zero_bytes(rows[0]); };
    for_each_cold_array(look, world.units);
    if (!is_used) return;
    hold_cold_rows(world, world.units.size());
    for_each_cold_array([](auto& rows) { std::swap(rows.front(), rows.back()); }, world.units);
}

void add_role(Unit unit) {
    const auto add_to = [&](auto& roles) {
        unit.occupancy().role = static_cast<uint32_t>(roles.size());
        roles.emplace_back();
    };
    if (unit.kind() == Kind::hero) add_to(unit.world().heroes);
    if (unit.kind() == Kind::wolf) add_to(unit.world().wolves);
}

Unit add_unit(World& world, TypeHandle type, Team team, std::string_view name) {
    THRONG_ASSERT(has_place_for(world, 1));
    const UnitType& row = world.rules->type(type, team);
    const Unit unit = add_rows(world);
    unit.identity() = {world.next_id++, type, row.kind, team};
    add_role(unit);
    world.heap.assign(unit.details().name, name);
    give_counters(unit);

    Derived& derived = world.derived;
    derived.status.emplace_back();
    derived.links.emplace_back();
    derived.ids.add(unit.id(), unit.slot());
    list_name(unit);
    derived.census.count(row, 1);
    enlist_if_tower(unit);
    derived.rosters.stale = true;
    if (Dependants& dependants = world.scratch.dependants; dependants.is_built) {
        dependants.followers.grow_to(world.units.size());
        dependants.summons.grow_to(world.units.size());
    }
    note_change_of_owner(unit);
    return unit;
}

void erase_unit(Unit unit) {
    THRONG_ASSERT(!unit.is_gone() && !unit.is_alive() && unit.ties().leader == 0);
    World& world = unit.world();
    unlist_name(unit);
    world.heap.clear(unit.details().name);
    world.heap.clear(unit.details().counters);
    world.heap.clear(unit.details().cooldowns);
    world.heap.clear(unit.combat().effects);
    world.heap.clear(unit.combat().overrides);
    if (unit.kind() == Kind::hero) world.heap.clear(unit.hero().assists);
    if (unit.kind() == Kind::wolf) {
        world.heap.clear(unit.wolf().treat);
        world.heap.clear(unit.wolf().unknown_keys);
    }
    unit.occupancy().gone = true;
    note_change_of_owner(unit);

    Derived& derived = world.derived;
    derived.stats.give_back(unit.status().stats);
    derived.large_units -= is_large(unit.radius()) ? 1 : 0;
    derived.sleepers -= unit.is_asleep() ? 1 : 0;
    unit.status() = {};
    derived.census.count(unit.type(), -1);
    derived.census.count_summon(unit.kind(), unit.ties().owner, -1);
    derived.rosters.stale = true;
}

void compact_if_sparse(World& world) {
    const size_t units = world.census().units;
    const size_t gaps = world.units.size() - units;
    if (gaps < least_gaps || gaps < units / units_per_gap) return;
    close_gaps_in_roles(world, Kind::hero, world.heroes);
    close_gaps_in_roles(world, Kind::wolf, world.wolves);

    const auto close_gaps = [&occupancy = world.units.occupancy](auto& rows) {
        size_t kept = 0;
        for (size_t slot = 0; slot < rows.size(); ++slot) {
            if (!occupancy[slot].gone) rows[kept++] = rows[slot];
        }
        rows.resize(kept);
    };
    close_gaps(world.derived.status);
    close_gaps(world.derived.links);
    if (world.units.has_cold_rows()) for_each_cold_array(close_gaps, world.units);
    // The array that says where the gaps are comes last.
    for_each_warm_array(close_gaps, world.units);
    THRONG_ASSERT(world.units.size() == units);
    reindex(world);
    derive_posts(world);
}

void reindex(World& world) {
    Derived& derived = world.derived;
    derived.ids.clear();
    derived.jumped.clear();
    for (Slot slot = 0; slot < world.units.size(); ++slot) {
        derived.ids.add(world.units.identity[slot].id, slot);
        if (world.units.motion[slot].jumped) derived.jumped.push_back(slot);
    }
    for_each_unit(world, [&](Unit unit) {
        if (unit.ties().leader != 0) unit.links().leader = derived.ids.slot_of(unit.ties().leader);
    });
    relist_names(world);
    derived.rosters.stale = true;
    world.grids.known = BodyGrids::Known::nothing;
    world.dormancy.is_kept = false;
}

void mark_as_jumped(Unit unit) {
    if (!unit.motion().jumped) unit.world().derived.jumped.push_back(unit.slot());
    unit.motion().jumped = true;
}

void clear_jumps(World& world) {
    for (const Slot slot : world.derived.jumped) world.units.motion[slot].jumped = false;
    world.derived.jumped.clear();
}

}  // namespace throng
