#include "world/body_grids.hpp"

#include <utility>

#include "world/body_rules.hpp"

namespace throng {

using Known = BodyGrids::Known;

void make_room_for_body_grids(World& world, const Needs& needs) {
    BodyGrids& grids = world.grids;
    const size_t bodies = needs.census.bodies();
    const Known known = std::exchange(grids.known, Known::nothing);  // should memory run out
    make_room(grids.bodies, bodies);
    make_room(grids.row_of, bodies == 0 ? 0 : needs.slots);
    grids.small.make_room(bodies);
    grids.large.make_room(as_size(lesser<uint64_t>(world.derived.large_units + needs.unsettled, bodies)));
    grids.known = known;
}

void note_change_of_body(Unit unit) {
    World& world = unit.world();
    if (!unit.flies()) world.grids.known = Known::nothing;
    if (unit.kind() == Kind::tower) world.derived.may_posts_be_stale = true;
    world.dormancy.wake(unit.slot());
    // Those who mind it may now be far away.
    if (world.dormancy.master_reach != 0 &&
        (unit.links().followers != 0 || unit.kind() == Kind::hero || world.census().summons != 0))
        world.dormancy.is_kept = false;
    BodyLog& log = world.scratch.body_log;
    if (!log.is_kept) return;
    log.is_listed.resize(world.units.size());
    if (log.is_listed[unit.slot()] == 0) log.slots.push_back(unit.slot());
    log.is_listed[unit.slot()] = 1;
}

void list_wakeful_bodies(World& world) {
    Dormancy& dormancy = world.dormancy;
    if (!dormancy.is_kept) return;
    dormancy.wakeful.fill(dormancy.is_wakeful, world.units.size());
    dormancy.wakeful.clear_if(
        dormancy.is_wakeful, [&](Slot slot) { return (world.derived.status[slot].marks & mark::body) == 0; });
}

void build_body_grids(World& world) {
    BodyGrids& grids = world.grids;
    if (grids.known != Known::nothing) return;
    THRONG_ASSERT(!world.rosters().stale);
    const Array<Slot>& slots = world.rosters().bodies;
    grids.bodies.resize(slots.size());
    // Small bodies fill the array from the front, and large ones from the back.
    Body* small = grids.bodies.data();
    Body* const end = small + slots.size();
    Body* large = end;
    for_each_unit(world, slots,
                  [&](UnitView unit) { (is_large(unit.radius()) ? *--large : *small++) = body_of(unit); });
    const bool is_duel = world.derived.diplomacy.is_duel();
    const float pair_gap = body_rules(world).are_solid ? meeting_gap : 0;
    grids.small.build(world.host.tasks, {grids.bodies.data(), small}, is_duel, pair_gap);
    grids.large.build(world.host.tasks, {large, end}, is_duel, pair_gap);
    grids.small.list_if_rare(mark::prey);
    grids.known = Known::positions;

    if (slots.empty()) return;
    grids.row_of.resize(world.units.size());
    for (uint32_t row = 0; row < grids.small.size(); ++row)
        grids.row_of[grids.small.is_few() ? grids.small.slot_at(row) : grids.bodies[row].slot] = row;
}

void sight_enemies(World& world) {
    if (world.grids.known == Known::enemies) return;
    build_body_grids(world);
    world.grids.small.sight_enemies(world.host.tasks, world.rules->world.vertical_reach);
    world.grids.known = Known::enemies;
}

}  // namespace throng
