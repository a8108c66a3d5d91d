#include "tick/departures.hpp"

#include <algorithm>
#include <utility>

#include "behaviour1/minds/provocations.hpp"
#include "combat/stats.hpp"
#include "flocks/leaders.hpp"
#include "lanes/marching.hpp"
#include "minds/grudges.hpp"
#include "minds/orders.hpp"
#include "tick/behaviours.hpp"
#include "wolves/care.hpp"
#include "world/counters.hpp"
#include "world/owners.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

bool has_departed(UnitView unit) { return unit.world().scratch.departures.is_listed[unit.slot()] != 0; }

// Any other summon keeps its team, and fends for itself.
void lose_owner(Unit unit) {
    if (unit.kind() == Kind::wolf) return orphan(unit);
    tie_to_owner(unit, 0);
    refresh_stats(unit);
}

// Units are released in id order, since that decides the heirs and the order of events.
THRONG_INLINE void release_from_departed(Unit unit) {
    const Departures& departures = unit.world().scratch.departures;
    const Ties& ties = unit.ties();
    if (departures.may_include(ties.owner) && find_any(unit.world(), ties.owner).is_gone()) lose_owner(unit);
    if (departures.may_include(ties.leader) && has_departed(unit.leader())) pass_on_lead(unit);
}

void forget_departed(World& world) {
    behaviour1::pass_on_provocations(world);
    pass_on_grudges(world);
    Departures& departures = world.scratch.departures;
    for (const Slot slot : departures.slots) {
        departures.is_listed[slot] = 0;
        if (slot < departures.heirs.size()) departures.heirs[slot] = 0;
    }
    departures.slots.clear();
}

}  // namespace

void change_team(Unit unit, Team team, Telling telling) {
    const Team former = std::exchange(unit.identity().team, team);
    if (team == Team::none && unit.kind() != Kind::tower) unit.mind().lane = unit.mind().waypoint = 0;
    if (has_lane_to_walk(unit)) join_lane(unit);
    cancel_orders(unit);
    keep_counters_in_range(unit);
    refresh_stats(unit);
    if (telling == Telling::silent) return;
    emit(unit, {.type = EventType::team, .amount = static_cast<int64_t>(former)});
}

void add_needs_of_team_changes(const World& world, Needs& needs) {
    if (needs.team_changes == 0 && (needs.owner_changes == 0 || needs.census.wolves == 0)) return;
    size_t summons = needs.slots - world.units.size();
    for_each_unit(world, [&](UnitView unit) { summons += unit.ties().owner != 0 ? 1 : 0; });
    needs.add_restats(summons);
    needs.dependants = true;
}

void release_dependants_of_departed(World& world, Array<Slot>& to_visit) {
    if (world.scratch.departures.slots.empty()) return;
    const Dependants& dependants = dependants_of_all(world);
    const auto has_lost_leader = [&](UnitView unit) {
        return unit.ties().leader != 0 && has_departed(unit.leader());
    };
    to_visit.clear();
    for (const Slot departed : world.scratch.departures.slots) {
        dependants.followers.for_each_child(departed, [&](Slot slot) { to_visit.push_back(slot); });
        if (!world.units.occupancy[departed].gone) continue;
        dependants.summons.for_each_child(departed, [&](Slot slot) {
            const UnitView summon(world, slot);
            if (!summon.is_gone() && !has_lost_leader(summon)) to_visit.push_back(slot);
        });
    }
    std::sort(to_visit.begin(), to_visit.end());
    for_each_unit(world, to_visit, [](Unit unit) { release_from_departed(unit); });
    forget_departed(world);
}

void clear_references_to_departed(World& world) {
    Departures& departures = world.scratch.departures;
    if (!departures.any) return;
    const auto has_died = [&](Id id) { return departures.may_include(id) && !find_living(world, id); };
    for_each_unit(world, [&](Unit unit) {
        if (has_died(unit.mind().target)) take_target_from(unit);
        release_from_departed(unit);
    });
    std::erase_if(world.projectiles, [&](const Projectile& shot) { return has_died(shot.blow.victim); });
    forget_departed(world);
    departures.filter.reset();
    departures.any = false;
}

void pass_on_teams(World& world, Array<Slot>& to_visit, Telling telling) {
    Array<Slot>& turned = world.scratch.turned;
    if (turned.empty()) return;
    const Dependants& dependants = dependants_of_all(world);
    std::sort(turned.begin(), turned.end());
    turned.erase(std::unique(turned.begin(), turned.end()), turned.end());
    for (const Slot first : turned) {
        const Team team = topmost_owner_of({world, first}).team();
        for (to_visit.assign(1, first); !to_visit.empty();) {
            const Unit unit(world, to_visit.back());
            to_visit.pop_back();
            const bool changes = unit.team() != team && !unit.is_gone();
            if (changes) change_team(unit, team, telling);
            // Under one that is right already, only another that has turned can be wrong.
            if (!changes && unit.slot() != first) continue;
            if (!unit.is_gone()) behaviour_of(world).fit_effects_to_team(unit);
            dependants.summons.for_each_child(unit.slot(), [&](Slot summon) { to_visit.push_back(summon); });
        }
    }
    turned.clear();
}

}  // namespace throng
