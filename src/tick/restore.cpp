#include "tick/restore.hpp"

#include <algorithm>

#include "combat/stats.hpp"
#include "lanes/match.hpp"
#include "lanes/waves.hpp"
#include "tick/behaviours.hpp"
#include "tick/opening.hpp"
#include "world/obstacles.hpp"
#include "world/owners.hpp"
#include "world/population.hpp"
#include "world/posts.hpp"
#include "world/rosters.hpp"

namespace throng {
namespace {

void clear_scratch(Simulation& sim) {
    SharedScratch& scratch = sim.scratch;
    const auto blank = []<class Row>(Array<Row>& rows) { std::fill(rows.begin(), rows.end(), Row{}); };
    blank(scratch.intents);
    blank(scratch.deeds);
    blank(scratch.contacts);
    blank(scratch.stirs);
    scratch.stirred.clear(scratch.stirs);
    blank(sim.crowd.heeds);
    blank(scratch.departures.is_listed);
    blank(scratch.departures.heirs);
    scratch.departures.filter.reset();
    scratch.departures.any = scratch.dependants.is_built = scratch.body_log.is_kept = false;
    drop_owner_chains(sim);
    scratch.deciding = Kind::none;
    for (Array<Slot>* slots : {&scratch.placed, &scratch.departures.slots, &scratch.turned, &sim.braced})
        slots->clear();
    sim.realignment.clear();
    sim.alterations.clear();
    sim.leaps.clear();
    sim.hits.clear();
    sim.acting.clear();
}

void forget_last_tick(Simulation& sim) {
    sim.room.is_valid = false;
    behaviour_of(sim).reset_routing(sim);
}

}  // namespace

Schedule schedule_of(const World& world) {
    const Rules& rules = *world.rules;
    Schedule schedule;
    schedule.ticks_per_second = static_cast<float>(rules.tick_rate);
    schedule.tick_seconds = 1 / schedule.ticks_per_second;
    const auto is_past = [&](const Command& command) { return command.tick <= world.tick; };
    schedule.next_command = static_cast<size_t>(
        std::partition_point(rules.commands.begin(), rules.commands.end(), is_past) - rules.commands.begin());
    schedule.next_wave = next_wave_after(rules, world.tick);
    return schedule;
}

void derive_all(Simulation& sim) {
    Derived& derived = sim.derived;
    derived.schedule = schedule_of(sim);
    derived.diplomacy.derive(sim.rules->teams, sim.relation_changes);
    derived.terrain_rules = &behaviour_of(sim).terrain_rules();
    derived.body_rules = &behaviour_of(sim).body_rules();
    derived.census = {};
    bool has_names = false;
    for_each_unit(sim, [&](UnitView unit) {
        derived.census.count(unit.type(), 1);
        derived.census.count_summon(unit.kind(), unit.ties().owner, 1);
        has_names |= !unit.name().empty();
    });
    Needs needs(sim);
    needs.names = has_names;
    make_room_for_units(sim, needs);

    derived.status.assign(sim.units.size(), {});
    derived.links.assign(sim.units.size(), {});
    derived.stats.clear();
    derived.large_units = derived.sleepers = 0;
    derived.first_return = 0;
    reindex(sim);
    for_each_unit(sim, [](Unit unit) {
        derive_stats(unit);
        if (unit.ties().leader != 0) ++unit.leader().links().followers;
    });
    shelter_towers(sim);
    derive_posts(sim);
    reindex_obstacles_and_links(sim);
    derive_path_requests(sim);
    rebuild_rosters(sim);
    forget_last_tick(sim);
}

void prepare_to_play(Simulation& sim) {
    sim.prepares_paths = true;
    if (!sim.has_terrain()) return;
    if (!sim.room.is_valid) make_room_for_next_tick(sim);  // a copy may have no scratch rows yet
    behaviour_of(sim).prepare_paths(sim);
}

void prepare_to_play_on(Simulation& sim) {
    try {
        prepare_to_play(sim);
    } catch (const std::bad_alloc&) {
        return;
    }
}

void restore_state(Simulation& target, const World& source) {
    copy_state(target, source);
    if (target.torn) clear_scratch(target);
    forget_last_tick(target);
}

void copy_world(Simulation& target, const World& source) {
    if (&target != &source) {
        // With the same rules it keeps what it knows of the level, and forgets only the places that differ.
        const bool is_new_level = target.scenario != source.scenario;
        restore_state(target, source);
        target.torn = source.torn;
        if (is_new_level && target.prepares_paths && !target.torn) prepare_to_play_on(target);
    }
    target.events.clear();
}

}  // namespace throng
