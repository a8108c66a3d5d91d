#include "tick/opening.hpp"

#include <algorithm>
#include <array>

#include "combat/attacks.hpp"
#include "combat/damage.hpp"
#include "combat/effects.hpp"
#include "heroes/bounties.hpp"
#include "lanes/waves.hpp"
#include "rules/limits.hpp"
#include "tick/behaviours.hpp"
#include "tick/commands.hpp"
#include "tick/commit.hpp"
#include "tick/departures.hpp"
#include "wolves/guarding.hpp"
#include "world/level_changes.hpp"
#include "world/population.hpp"
#include "world/rosters.hpp"

namespace throng {
namespace {

// Commands may always have this much set aside for their worst case.
constexpr uint64_t least_allowance = uint64_t{4} << 20U;  // bytes

// Asks each system in turn. One whose needs depend on another's comes after it.
void make_room_for_tick(Simulation& sim, Tick tick, Needs& needs) {
    sim.room.is_valid = false;
    make_room_for_waves(sim, tick, needs);
    add_needs_of_team_changes(sim, needs);
    const Tick effects_end = add_needs_of_effects(sim, tick, needs);
    add_needs_of_auras(sim, needs);
    add_needs_of_harmful_effects(sim, needs);
    const size_t projectiles = make_room_for_attacks(sim, needs);
    add_needs_of_bounties(sim, needs);
    behaviour_of(sim).add_needs_of_paths(sim, needs);
    make_room_for_path_requests(sim, needs);
    make_room_in_world(sim, needs);

    make_room_for_commands(sim, needs);
    make_room_for_elections(sim.elections, needs);
    behaviour_of(sim).make_room_for_bodies(sim, needs);
    make_room_for_steering(sim.steering, needs);
    make_room_for_bots(sim.bots, needs);
    make_room_for_flight(sim.flights, needs);
    make_room_for_leaps(sim.leaps, needs);
    make_room_for_hits(sim.hits, needs);
    behaviour_of(sim).make_room_for_minds(sim, needs);
    make_room_for_commit(sim.to_visit, needs);
    make_room_for_departures(sim.to_visit, needs);
    sim.room = {
        true, sim.derived.stats.changes(), sim.heap.size(), projectiles, effects_end, sim.room.grudges};
}

bool has_room_for_quiet_tick(const Simulation& sim) {
    const RoomMade& room = sim.room;
    return room.is_valid && sim.tick + 1 < room.effects_end &&
           room.stats_changes == sim.derived.stats.changes() && sim.heap.size() <= room.heap_bytes &&
           sim.projectiles.size() <= room.projectiles && sim.grudges.size() <= room.grudges &&
           sim.path_requests.empty() && sim.derived.schedule.next_wave != sim.tick + 1 &&
           !has_recruit_due(sim, sim.tick + 1);
}

void begin(Simulation& sim) {
    ++sim.tick;
    clear_jumps(sim);
    if (!sim.path_requests.empty()) behaviour_of(sim).hand_out_paths(sim);
    if (!sim.rosters().afflicted.empty()) expire_effects(sim);
}

// Whether a command is refused can depend on any before it, so their worst case can be far more than they
// will take.
void open_with_backup(Simulation& sim, const DueCommands& due, const Needs& building) {
    if (!sim.room.is_valid) make_room_for_next_tick(sim);  // a copy may have no scratch rows yet
    sim.backup.take(sim);
    sim.torn = true;
    behaviour_of(sim).make_room_for_building(sim, building);
    begin(sim);
    apply_commands(sim, due);
    make_room_for_rest_of_tick(sim);
}

// Whether any may change what the rest of the tick needs, in a way that only applying it can tell.
bool are_unforeseeable(const Simulation& sim, const DueCommands& due) {
    const bool is_wave_due = sim.derived.schedule.next_wave == sim.tick + 1;
    bool found = sim.rules->play.has_actions;
    due.for_each([&](const Command& command, const Heap& /*heap*/) {
        found |= command.verb == Verb::set_table || command.verb == Verb::respawn ||
                 (is_wave_due && command.counter != 0);
    });
    return found;
}

// The limit on events rises for every spawn before any applies, so that it cannot depend on how room is made.
void make_room_for_events(World& world, const DueCommands& due) {
    uint64_t units = world.census().units;
    due.for_each([&](const Command& command, const Heap& /*heap*/) {
        if (command.verb == Verb::spawn && command.birth.count <= world.rules->max_units)
            units += command.birth.count;
    });
    world.events.make_room_for_units(static_cast<size_t>(lesser<uint64_t>(units, limits::units)));
}

// In a world of boids that drift. What a spawn needs is counted with the rest of its needs.
bool leaves_cold_rows_blank(Verb verb) {
    constexpr std::array verbs{Verb::spawn,   Verb::remove,        Verb::place,      Verb::damage,
                               Verb::heal,    Verb::remove_effect, Verb::add_effect, Verb::set_stats,
                               Verb::weather, Verb::signal};
    return changes_level(verb) || std::find(verbs.begin(), verbs.end(), verb) != verbs.end();
}

void make_room_in_cold_rows(World& world, const DueCommands& due) {
    due.for_each([&](const Command& command, const Heap& /*heap*/) {
        if (!leaves_cold_rows_blank(command.verb)) hold_cold_rows(world, world.units.size());
    });
}

void open_with_commands(Simulation& sim, const DueCommands& due) {
    if (!sim.units.has_cold_rows()) make_room_in_cold_rows(sim, due);
    sim.starting_names.learn(sim.scenario);
    make_room_for_events(sim, due);
    Needs building(sim);
    make_room_to_change_level(sim, due, building);
    behaviour_of(sim).add_needs_of_building(sim, due, building);
    Needs needs = building;
    if (needs.searches || are_unforeseeable(sim, due) ||
        !add_needs_of_commands(sim, due, greater(least_allowance, bytes_to_copy(sim)), needs))
        return open_with_backup(sim, due, building);
    sim.backup.drop();
    make_room_for_tick(sim, sim.tick + 1, needs);
    sim.torn = true;
    const AllocationRule all_is_reserved(false);
    begin(sim);
    apply_commands(sim, due);
}

}  // namespace

void make_room_for_next_tick(Simulation& sim) {
    Needs needs(sim);
    make_room_for_tick(sim, sim.tick + 1, needs);
}

void make_room_for_rest_of_tick(Simulation& sim) {
    refresh_rosters(sim);
    Needs needs(sim);
    needs.blows = sim.hits.blows.size();
    make_room_for_tick(sim, sim.tick, needs);
}

void open_tick(Simulation& sim) {
    const DueCommands due(sim);
    if (!due.empty()) return open_with_commands(sim, due);
    if (!has_room_for_quiet_tick(sim)) make_room_for_next_tick(sim);
    sim.rules->play.has_actions ? sim.backup.take(sim) : sim.backup.drop();
    sim.torn = true;
    const AllocationRule all_is_reserved(false);
    begin(sim);
}

}  // namespace throng
