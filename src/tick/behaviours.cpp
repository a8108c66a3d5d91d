#include "tick/behaviours.hpp"

#include "behaviour1/ground.hpp"
#include "behaviour1/minds/deciders.hpp"
#include "behaviour1/minds/provocations.hpp"
#include "behaviour1/movement.hpp"
#include "behaviour1/skirting.hpp"
#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "crowds/arriving.hpp"
#include "crowds/moving.hpp"
#include "goals/leash.hpp"
#include "goals/mind.hpp"
#include "goals/waking.hpp"
#include "minds/grudges.hpp"
#include "motion/sleep.hpp"
#include "motion/steps.hpp"
#include "tick/building.hpp"
#include "tick/commands.hpp"
#include "tick/level_rules.hpp"

namespace throng {
namespace {

constexpr Behaviour first_behaviour{
    .terrain_rules = behaviour1::footprint_rules,
    .body_rules = behaviour1::soft_body_rules,
    .host_queries = footprint_queries,
    .prepare_paths = [](Simulation& sim) { prepare_paths(sim, sim.footprint_routing); },
    .reset_routing = [](Simulation& sim) { reset_routing(sim, sim.footprint_routing); },
    .find_paths = [](Simulation& sim) { find_paths(sim, sim.footprint_routing); },
    .add_needs_of_paths = [](const Simulation& sim,
                             Needs& needs) { add_needs_of_paths(sim.footprint_routing, needs); },
    .hand_out_paths = [](Simulation& sim) { hand_out_paths(sim, sim.footprint_routing); },
    .commit_ways = behaviour1::commit_ways,
    .add_needs_of_building = [](const World& /*world*/, const DueCommands& due,
                                Needs& needs) { behaviour1::count_building_runs(due, needs); },
    .make_room_for_building =
        [](Simulation& sim, const Needs& needs) {
            behaviour1::make_room_for_building(sim, sim.building, needs);
        },
    .apply_in_order = apply_among_footprints,
    .fit_effects_to_team = [](Unit /*unit*/) {},
    .make_room_for_bodies = [](Simulation& sim,
                               const Needs& needs) { behaviour1::make_room_for_pushes(sim.braced, needs); },
    .feel_bodies = [](Simulation& sim) { behaviour1::measure_pushes(sim, sim.braced); },
    .move_bodies =
        [](Simulation& sim) {
            if (!sim.braced.empty()) behaviour1::skirt_bodies(sim, sim.braced);
            behaviour1::move_bodies(sim);
        },
    .make_room_for_minds = [](Simulation& sim,
                              const Needs& needs) { behaviour1::make_room_for_provocations(sim, needs); },
    .decide = [](Simulation& sim) { behaviour1::decide(sim, sim.bots, sim.steering, sim.flights); },
    .remember_blows =
        [](Simulation& sim) {
            behaviour1::anger_towers(sim, sim.hits);
            behaviour1::note_provocations(sim, sim.hits);
        },
};

constexpr Behaviour second_behaviour{
    .terrain_rules = level_rules,
    .body_rules = solid_body_rules,
    .host_queries = level_queries,
    .prepare_paths = [](Simulation& sim) { prepare_paths(sim, sim.routing); },
    .reset_routing = [](Simulation& sim) { reset_routing(sim, sim.routing); },
    .find_paths = [](Simulation& sim) { find_paths(sim, sim.routing); },
    .add_needs_of_paths = [](const Simulation& sim, Needs& needs) { add_needs_of_paths(sim.routing, needs); },
    .hand_out_paths = [](Simulation& sim) { hand_out_paths(sim, sim.routing); },
    .commit_ways = commit_ways,
    .add_needs_of_building = add_needs_of_searches,
    .make_room_for_building = make_room_to_settle,
    .apply_in_order = apply_on_level,
    .fit_effects_to_team =
        [](Unit unit) {
            if (unit.rules().table_sets.size() == 1 || unit.combat().effects.empty()) return;
            if (unit.is_asleep()) catch_up_timers(unit);
            fit_effects_to_tables(unit);
            refresh_stats(unit);
        },
    .make_room_for_bodies = [](Simulation& sim,
                               const Needs& needs) { make_room_for_crowd(sim, sim.crowd, needs); },
    .feel_bodies = [](Simulation& sim) { build_body_grids(sim); },
    .move_bodies =
        [](Simulation& sim) {
            move_crowd(sim, sim.crowd);
            rein_in(sim, sim.crowd.turned);
            if (sim.has_terrain()) end_falls_and_links(sim);
            sim.scratch.stirred.clear(sim.scratch.stirs);
        },
    .make_room_for_minds =
        [](Simulation& sim, const Needs& needs) {
            make_room_for_dormancy(sim, needs);
            make_room_for_briefing(sim.briefing, *sim.rules, needs);
            sim.room.grudges = make_room_for_grudges(sim, sim.fresh_grudges, needs);
        },
    .decide =
        [](Simulation& sim) { decide_by_goals(sim, sim.briefing, sim.bots, sim.steering, sim.flights); },
    .remember_blows = [](Simulation& sim) { note_grudges(sim, sim.hits, sim.fresh_grudges); },
};

}  // namespace

const Behaviour& behaviour_of(const World& world) {
    return world.rules->behaviour == 1 ? first_behaviour : second_behaviour;
}

}  // namespace throng
