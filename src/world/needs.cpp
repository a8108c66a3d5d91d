#include "world/needs.hpp"

#include "world/body_grids.hpp"
#include "world/names.hpp"
#include "world/owners.hpp"
#include "world/population.hpp"
#include "world/posts.hpp"
#include "world/rosters.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

constexpr uint64_t bytes_per_unit = 256;  // roughly

// Rows of scratch are blank until they are used, so all that there is room for are made at once.
template <class Row>
void make_blank_rows(Array<Row>& rows, size_t slots) {
    if (slots <= rows.size()) return;
    make_room(rows, slots);
    rows.resize(slots);
}

// A boid that drifts uses them for a name, a tag, counters, knockbacks and sleep. Commands are asked apart.
bool may_use_cold_rows(const World& world, const Needs& needs) {
    const Rules& rules = *world.rules;
    return needs.census.units != needs.census.drifters || needs.names || needs.tags ||
           rules.play.has_actions || bytes_for_counters(rules, Kind::boid) != 0 ||
           !world.projectiles.empty() || rules.terrain.ground == Ground::blocks;
}

}  // namespace

uint64_t Needs::free_places_in(const World& world) {
    return lesser<uint64_t>(world.rules->max_units - world.census().units, last_id - world.next_id);
}

uint64_t Needs::bytes(const World& world) const {
    return (slots - world.units.size()) * bytes_per_unit + heap_bytes + blows * sizeof(Blow) +
           lesser<uint64_t>(stats_rows, census.units) * sizeof(StatsPool::Row);
}

uint64_t bytes_to_copy(const World& world) {
    const uint64_t records = uint64_t{world.units.size()} + world.pending.size() +
                             world.terrain.added.size() + world.derived.level_links.size();
    return records * bytes_per_unit + world.projectiles.size() * sizeof(Projectile) + world.heap.size();
}

size_t as_size(uint64_t amount) {
    if (amount > UINT32_MAX) throw std::bad_alloc();
    return static_cast<size_t>(amount);
}

void make_room_for_units(World& world, const Needs& needs) {
    const size_t slots = needs.slots;
    Derived& derived = world.derived;
    for_each_warm_array([&](auto& rows) { make_room(rows, slots); }, world.units);
    if (world.units.has_cold_rows() || may_use_cold_rows(world, needs)) {
        hold_cold_rows(world, slots);
    } else {
        for_each_cold_array([&](auto& rows) { make_room(rows, lesser<size_t>(slots, 1)); }, world.units);
    }
    make_room(world.heroes, world.heroes.size() + needs.census.heroes - derived.census.heroes);
    make_room(world.wolves, world.wolves.size() + needs.census.wolves - derived.census.wolves);

    make_room(derived.status, slots);
    make_room(derived.links, slots);
    make_room(derived.jumped, slots);
    derived.ids.make_room(slots, world.units.identity);
    if (needs.names) make_room_for_names(world, slots);
    make_room_for_rosters(world, needs);
    make_room_for_posts(world, needs);

    SharedScratch& scratch = world.scratch;
    make_blank_rows(scratch.intents, needs.wayfarers(world) == 0 ? 0 : slots);
    make_blank_rows(scratch.deeds, (slots + deeds_per_word - 1) / deeds_per_word * deeds_per_word);
    make_blank_rows(scratch.contacts, slots);
    make_blank_rows(scratch.departures.is_listed, slots);
    make_blank_rows(scratch.departures.heirs, needs.census.flockers() == 0 ? 0 : slots);
    world.events.make_room_for_units(needs.census.units);
}

void make_room_in_world(World& world, const Needs& needs) {
    make_room_for_units(world, needs);
    make_room_for_ties(world, needs);
    make_room_for_owner_chains(world, needs);
    make_room_for_body_grids(world, needs);
    world.heap.make_room(as_size(needs.heap_bytes));
    // A unit gives its row back before it takes another.
    world.derived.stats.make_room(as_size(lesser<uint64_t>(needs.stats_rows, needs.census.units)));
}

}  // namespace throng
