#include "world/ties.hpp"

#include "world/owners.hpp"

namespace throng {

void make_room_for_ties(World& world, const Needs& needs) {
    SharedScratch& scratch = world.scratch;
    make_room(scratch.departures.slots, needs.census.units);
    // Each wolf may be orphaned once, and once more each time that it is tamed.
    if (needs.owner_changes != 0)
        make_room(scratch.turned, as_size(needs.census.wolves + 2 * needs.owner_changes));
    if (needs.team_changes != 0) make_room(scratch.turned, 1);
    if (!needs.dependants) return;
    scratch.dependants.followers.make_room(needs.slots);
    scratch.dependants.summons.make_room(needs.slots);
}

void tie_to_leader(Unit unit, Unit leader) {
    THRONG_ASSERT(leader != unit && (!leader || leader.is_alive()));
    const Slot before = unit.ties().leader == 0 ? no_slot : unit.links().leader;
    if (Dependants& dependants = unit.world().scratch.dependants; dependants.is_built)
        dependants.followers.move(unit.slot(), before, leader.slot());
    if (before != no_slot) --unit.leader().links().followers;
    if (leader) ++leader.links().followers;
    unit.ties().leader = leader ? leader.id() : 0;
    unit.links().leader = leader ? leader.slot() : 0;
    unit.ties().appointed = unit.mind().approaching = false;
    end_routine(unit);
}

void tie_to_owner(Unit unit, Id owner) {
    const IdDirectory& ids = unit.world().derived.ids;
    if (Dependants& dependants = unit.world().scratch.dependants; dependants.is_built)
        dependants.summons.move(unit.slot(), ids.slot_of(unit.ties().owner), ids.slot_of(owner));
    Census& census = unit.world().derived.census;
    census.count_summon(unit.kind(), unit.ties().owner, -1);
    census.count_summon(unit.kind(), owner, 1);
    unit.ties().owner = owner;
    note_change_of_owner(unit);
}

void note_departure(Unit unit) {
    Departures& departures = unit.world().scratch.departures;
    if (departures.is_listed[unit.slot()] == 0) departures.slots.push_back(unit.slot());
    departures.is_listed[unit.slot()] = 1;
    departures.any = true;
    departures.filter[unit.id() % departures.filter.size()] = true;
}

const Dependants& dependants_of_all(World& world) {
    Dependants& dependants = world.scratch.dependants;
    if (dependants.is_built) return dependants;
    for (ChildLists* lists : {&dependants.followers, &dependants.summons}) {
        lists->clear();
        lists->grow_to(world.units.size());
    }
    for_each_unit(world, [&](UnitView unit) {
        const Ties& ties = unit.ties();
        if (ties.leader != 0) dependants.followers.move(unit.slot(), no_slot, unit.links().leader);
        if (ties.owner != 0)
            dependants.summons.move(unit.slot(), no_slot, world.derived.ids.slot_of(ties.owner));
    });
    dependants.is_built = true;
    return dependants;
}

}  // namespace throng
