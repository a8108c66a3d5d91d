#include "flocks/leaders.hpp"
#include "lanes/match.hpp"
#include "motion/sleep.hpp"
#include "tick/building.hpp"
#include "tick/opening.hpp"
#include "tick/restore.hpp"
#include "tick/spawning.hpp"
#include "tick/step.hpp"
#include "world/counters.hpp"
#include "world/rosters.hpp"

namespace throng {
namespace {

// All at once, so that no array is copied as it grows.
void make_room_for_first_units(World& world) {
    const Rules& rules = *world.rules;
    Needs needs(world);
    if (rules.map) {
        for (const MapTower& tower : rules.map->towers) needs.add_units(rules.type(tower.type), 1, 1);
        needs.names = true;
    }
    for (const Command& spawn : rules.units) add_needs_of_spawn(rules, spawn, needs);
    make_room_for_units(world, needs);
}

}  // namespace

void populate(Simulation& sim, uint64_t seed) {
    const Rules& rules = *sim.rules;
    sim.seed = seed;
    derive_all(sim);
    give_shared_counters(sim);
    make_room_for_first_units(sim);
    raise_towers(sim);
    Slot slot = sim.units.size();
    for (const Command& spawn : rules.units)
        spawn_units(sim, spawn, rules.heap, spawn.other.id, spawn.birth.team);
    // A leader may be listed after its followers.
    for (const Command& spawn : rules.units) {
        const Unit leader = find_unit(sim, spawn.birth.leader.id);
        for (uint32_t made = 0; made < spawn.birth.count; ++made) {
            const Unit unit(sim, slot++);
            if (leader && leader != unit && flocks(unit)) set_leader(unit, leader, true);
        }
    }
    review_sleep_of_newcomers(sim);
    settle(sim);
    refresh_rosters(sim);
    make_room_for_next_tick(sim);
    prepare_to_play(sim);
}

}  // namespace throng
