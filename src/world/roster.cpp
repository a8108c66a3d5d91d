#include "world/roster.hpp"

#include "world/surroundings.hpp"

namespace throng {
namespace {

// Compacting costs as much as the whole world, so it waits for a share of it.
constexpr size_t least_gaps = 8;
constexpr size_t units_per_gap = 8;

template <class Role>
void keep_role(Array<Role>& roles, Unit& unit, uint32_t& kept) {
    roles[kept] = roles[unit.role];
    unit.role = kept++;
}

size_t roster_of(const Unit& unit) {
    if (unit.gone || unit.state == State::destroyed) return static_cast<size_t>(Kind::none);
    return unit.kind == Kind::boid ? Rosters::of_boids(unit.type) : static_cast<size_t>(unit.kind);
}

}  // namespace

void Census::count(const UnitType& type, ptrdiff_t change) {
    const auto step = static_cast<size_t>(change);
    units += step;
    if (type.kind == Kind::hero) heroes += step;
    if (type.kind == Kind::wolf) wolves += step;
    if (type.kind != Kind::boid) return;
    boids += step;
    if (type.flies) fliers += step;
    if (type.local) loners += step;
}

bool has_place_for(const World& world, size_t count) {
    return unit_count(world) + count <= world.rules->max_units && uint64_t{world.next_id} + count <= last_id;
}

Unit& add_unit(World& world, TypeHandle type, Team team, std::string_view name) {
    const UnitType& row = world.rules->type(type, team);
    Unit& unit = world.units.emplace_back();
    unit.id = world.next_id++;
    unit.kind = row.kind;
    unit.type = type;
    unit.team = team;
    unit.flies = row.flies;
    world.heap.assign(unit.name, name);
    if (unit.kind == Kind::hero) {
        unit.role = static_cast<uint32_t>(world.heroes.size());
        world.heroes.emplace_back();
    } else if (unit.kind == Kind::wolf) {
        unit.role = static_cast<uint32_t>(world.wolves.size());
        world.wolves.emplace_back();
    }
    world.caches.directory.add(slot_of(world, unit), unit.id, name);
    world.caches.census.count(row, 1);
    world.caches.rosters.stale = true;
    return unit;
}

void erase_unit(World& world, Unit& unit) {
    world.heap.clear(unit.name);
    world.heap.clear(unit.effects);
    world.heap.clear(unit.overrides);
    if (unit.kind == Kind::hero) world.heap.clear(hero_of(world, unit).assists);
    if (unit.kind == Kind::wolf) {
        world.heap.clear(wolf_of(world, unit).treat);
        world.heap.clear(wolf_of(world, unit).unknown_keys);
    }
    world.sheets.give_back(unit.sheet);
    unit.sheet = Sheets::blank;
    unit.gone = true;
    world.caches.census.count(type_of(world, unit), -1);
    world.caches.rosters.stale = true;
}

void compact_if_sparse(World& world) {
    const size_t gaps = world.units.size() - unit_count(world);
    if (gaps < least_gaps || gaps < unit_count(world) / units_per_gap) return;
    size_t kept = 0;
    uint32_t heroes = 0;
    uint32_t wolves = 0;
    for (Unit& unit : world.units) {
        if (unit.gone) continue;
        if (unit.kind == Kind::hero) keep_role(world.heroes, unit, heroes);
        if (unit.kind == Kind::wolf) keep_role(world.wolves, unit, wolves);
        if (&world.units[kept] != &unit) world.units[kept] = unit;
        ++kept;
    }
    world.units.resize(kept);
    world.heroes.resize(heroes);
    world.wolves.resize(wolves);
    reindex(world);
}

void refill_directory(World& world) {
    Directory& directory = world.caches.directory;
    directory.clear();
    for (const Unit& unit : world.units)
        directory.add(slot_of(world, unit), unit.id, world.heap.text(unit.name));
}

void reindex(World& world) {
    Caches& caches = world.caches;
    refill_directory(world);
    caches.flagged.clear();
    for (Unit& unit : world.units) {
        unit.leader_slot = unit.leader == 0 ? 0 : caches.directory.slot_of(unit.leader);
        if (unit.placed || unit.jumped) caches.flagged.push_back(slot_of(world, unit));
    }
    note_change_of_bodies(world);
    rebuild_rosters(world);
}

// A counting sort by roster, as in Grid::sort().
void rebuild_rosters(World& world) {
    Rosters& rosters = world.caches.rosters;
    const auto last_type = static_cast<TypeHandle>(world.rules->tables(Team::none).types.size());
    rosters.starts.assign(Rosters::of_boids(last_type) + 3, 0);
    rosters.bodies.clear();
    rosters.afflicted.clear();
    Array<Id>& roster_by_slot = world.caches.chosen;
    roster_by_slot.resize(world.units.size());
    Slot slot = 0;
    for (const Unit& unit : world.units) {
        roster_by_slot[slot] = static_cast<uint32_t>(roster_of(unit));
        ++rosters.starts[roster_by_slot[slot] + 2];
        if ((unit.marks & mark::body) != 0) rosters.bodies.push_back(slot);
        if (!unit.effects.empty()) rosters.afflicted.push_back(slot);
        ++slot;
    }
    uint32_t total = 0;
    for (uint32_t& start : rosters.starts) start = total += start;
    rosters.slots.resize(total);
    slot = 0;
    for (const uint32_t roster : roster_by_slot) rosters.slots[rosters.starts[roster + 1]++] = slot++;
    rosters.stale = false;
}

void set_flag(World& world, Unit& unit, bool Unit::*flag) {
    if (!unit.placed && !unit.jumped) world.caches.flagged.push_back(slot_of(world, unit));
    unit.*flag = true;
}

void clear_flags(World& world) {
    if (!world.caches.flagged.empty()) note_change_of_bodies(world);
    for (const Slot slot : world.caches.flagged) world.units[slot].placed = world.units[slot].jumped = false;
    world.caches.flagged.clear();
}

}  // namespace throng
