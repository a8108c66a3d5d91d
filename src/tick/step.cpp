#include "tick/step.hpp"

#include <utility>

#include "base/float_mode.hpp"
#include "combat/attacks.hpp"
#include "combat/damage.hpp"
#include "combat/effects.hpp"
#include "heroes/bounties.hpp"
#include "heroes/heroes.hpp"
#include "lanes/match.hpp"
#include "lanes/waves.hpp"
#include "minds/grudges.hpp"
#include "minds/respawning.hpp"
#include "motion/sleep.hpp"
#include "tick/acting.hpp"
#include "tick/behaviours.hpp"
#include "tick/building.hpp"
#include "tick/commit.hpp"
#include "tick/departures.hpp"
#include "tick/opening.hpp"
#include "tick/validator.hpp"
#include "wolves/guarding.hpp"
#include "wolves/health.hpp"
#include "world/counters.hpp"
#include "world/owners.hpp"
#include "world/population.hpp"
#include "world/rosters.hpp"

namespace throng {
namespace {

// Charges the time since it was last called to a phase.
class Stopwatch {
public:
    explicit Stopwatch(World& world) : world_(world), last_(world.host.clock == nullptr ? 0 : now()) {}

    void lap(Phase phase) {
        if (world_.host.clock == nullptr) return;
        const uint64_t before = last_;
        last_ = now();
        world_.profile[static_cast<size_t>(phase)] += last_ - before;
    }

private:
    [[nodiscard]] uint64_t now() const {
        const StrictFloats whatever_the_host_does;
        return world_.host.clock(world_.host.clock_context);
    }

    World& world_;
    uint64_t last_;
};

void bring_in_units(Simulation& sim) {
    respawn_heroes(sim);
    if (sim.rules->minds.has_camps) respawn_camps(sim);
    if (!sim.recruits.empty()) send_recruits(sim);
    if (sim.tick == sim.derived.schedule.next_wave) send_waves(sim);
    if (can_lack_land(sim)) review_sleep_of_all_awake(sim);
    refresh_rosters(sim);
    if (sim.census().wolves == 0) return;
    spread_auras(sim);
    refresh_rosters(sim);
}

void decide_and_commit(Simulation& sim) {
    behaviour_of(sim).decide(sim);
    commit_deeds(sim);
    if (sim.has_terrain()) behaviour_of(sim).commit_ways(sim);
}

void move_all(Simulation& sim) {
    behaviour_of(sim).move_bodies(sim);
    if (sim.census().fliers != 0) move_fliers(sim, sim.steering, sim.flights);
    if (!sim.leaps.empty()) land_teleports(sim, sim.leaps);
    if (sim.hits.earlier_shots != 0) fly_shots(sim, sim.hits);
}

void heal_then_hurt(Simulation& sim) {
    if (!sim.rosters().afflicted.empty()) run_effects(sim, sim.hits);
    if (!sim.rules->play.running_counters.empty()) run_counters(sim);
    provide_for_heroes(sim);
    sim.provocations.clear();
    if (!sim.grudges.empty()) forget_old_grudges(sim);
    if (sim.rules->play.has_actions) act_and_land_blows(sim);
    if (sim.hits.blows.empty()) return;
    land_blows(sim, sim.hits);
    if (!sim.hits.deaths.empty()) name_killers(sim, sim.hits);
    note_blows_on_heroes(sim, sim.hits);
    note_blows_on_wolves(sim, sim.hits);
    behaviour_of(sim).remember_blows(sim);
}

// True if a tower fell.
bool bury_the_dead(Simulation& sim) {
    if (sim.hits.deaths.empty()) return false;
    bool tower_fell = false;
    pay_bounties(sim, sim.hits);
    for (const Death& death : sim.hits.deaths) {
        const Unit victim(sim, death.victim);
        const EventQueue::Cause cause(sim.events, death.blow->tag);
        if (sim.rules->play.has_actions) set_off_on_death(victim, *death.blow);
        kill(victim, death.blow->source);
        if (victim.kind() == Kind::hero) start_respawn(victim);
        if (victim.kind() == Kind::monster && !victim.is_gone()) start_wait_at_camp(victim);
        expose_tower_behind(victim);
        tower_fell |= victim.kind() == Kind::tower;
    }
    sim.hits.deaths.clear();
    clear_references_to_departed(sim);
    return tower_fell;
}

void close_tick(Simulation& sim) {
    const bool any_died = !sim.hits.deaths.empty();
    const bool tower_fell = bury_the_dead(sim);
    {
        const EventQueue::Cause cause(sim.events, std::exchange(sim.acting.ending_tag, 0));
        judge_match(sim, tower_fell || sim.realignment.has_begun);
    }
    if (any_died && sim.winner == Winner::none) call_off_respawns(sim);
    sim.realignment.clear();
    sim.hits.clear();
    if (!sim.derived.tower_rows.empty()) settle(sim);
    notice_bare_plain(sim);
    if (!sim.scratch.placed.empty()) release_placed_units(sim);
    drop_owner_chains(sim);
    compact_if_sparse(sim);
    refresh_rosters(sim);
}

void play_tick(Simulation& sim) {
    Stopwatch watch(sim);
    const auto end_phase = [&](Phase phase) {
        if constexpr (checks_are_on) validate_after(phase, sim);
        watch.lap(phase);
    };

    if (!sim.path_requests.empty()) {
        behaviour_of(sim).find_paths(sim);
        watch.lap(Phase::movement);
    }
    open_tick(sim);
    end_phase(Phase::commands);

    const AllocationRule all_is_reserved(false);
    bring_in_units(sim);
    end_phase(Phase::spawns);
    if (sim.census().flockers() != 0) hold_elections(sim, sim.elections);
    end_phase(Phase::elections);
    behaviour_of(sim).feel_bodies(sim);
    end_phase(Phase::pushes);
    if (sim.census().boids + sim.census().wolves != 0) measure_steering(sim, sim.steering);
    end_phase(Phase::flocks);
    decide_and_commit(sim);
    end_phase(Phase::decisions);
    move_all(sim);
    end_phase(Phase::movement);
    heal_then_hurt(sim);
    end_phase(Phase::hits);
    close_tick(sim);
    end_phase(Phase::deaths);
}

}  // namespace

void step(Simulation& sim) {
    THRONG_ASSERT(!sim.torn && sim.winner == Winner::none);
    try {
        play_tick(sim);
    } catch (...) {
        sim.backup.go_back(sim);
        throw;
    }
    sim.backup.let_go();
    if (sim.pending.has_due()) sim.pending.discard_due();
    sim.torn = false;
}

}  // namespace throng
