#include "tick/step.hpp"

#include "base/float_mode.hpp"
#include "combat/attacks.hpp"
#include "combat/damage.hpp"
#include "combat/effects.hpp"
#include "flocks/elections.hpp"
#include "flocks/flight.hpp"
#include "flocks/following.hpp"
#include "flocks/steering.hpp"
#include "lanes/bounties.hpp"
#include "lanes/heroes.hpp"
#include "lanes/match.hpp"
#include "lanes/minions.hpp"
#include "lanes/towers.hpp"
#include "lanes/waves.hpp"
#include "motion/movement.hpp"
#include "motion/path_requests.hpp"
#include "motion/pushing.hpp"
#include "motion/skirting.hpp"
#include "tick/partings.hpp"
#include "tick/room.hpp"
#include "wolves/guarding.hpp"
#include "wolves/health.hpp"
#include "wolves/monsters.hpp"
#include "wolves/temper.hpp"
#include "wolves/wolves.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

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

void bring_in_units(World& world) {
    respawn_heroes(world);
    send_waves(world);
    refresh_rosters(world);
    spread_auras(world);
    refresh_rosters(world);
}

// Each from the same state: nobody has moved, and no blow has landed.
void decide(World& world) {
    decide_for_heroes(world);
    decide_for_minions(world);
    decide_for_towers(world);
    decide_for_monsters(world);
    decide_for_wolves(world);
    decide_for_boids(world);
}

void move_all(World& world, size_t earlier_shots) {
    if (!world.caches.braced.empty()) skirt_bodies(world);
    move_bodies(world);
    move_fliers(world);
    land_teleports(world);
    if (earlier_shots != 0) fly_shots(world, earlier_shots);
}

void heal_then_hurt(World& world) {
    regenerate(world);
    provide_for_heroes(world);
    world.provocations.clear();
    if (world.caches.blows.empty()) return;
    land_blows(world);
    note_blows_on_heroes(world);
    note_blows_on_wolves(world);
    note_provocations(world);
}

// True if a tower fell.
bool bury_the_dead(World& world) {
    if (world.caches.deaths.empty()) return false;
    bool tower_fell = false;
    pay_bounties(world);
    for (const Death& death : world.caches.deaths) {
        Unit& victim = world.units[death.victim];
        kill(world, victim, death.blow->source);
        if (victim.kind == Kind::hero) start_respawn(world, victim);
        tower_fell |= victim.kind == Kind::tower;
    }
    world.caches.deaths.clear();
    part_ways(world);
    if (tower_fell) shelter_towers(world);
    return tower_fell;
}

}  // namespace

void step(World& world) {
    Stopwatch watch(world);
    const DueCommands due = commands_due(world);
    make_room_for_tick(world, due);
    world.torn = true;
    ++world.tick;

    clear_flags(world);
    if (!world.path_requests.empty()) hand_out_paths(world);
    expire_effects(world);
    if (!due.empty()) apply_commands(world, due);
    watch.lap(Phase::commands);
    bring_in_units(world);
    watch.lap(Phase::spawns);
    hold_elections(world);
    watch.lap(Phase::elections);
    measure_pushes(world);
    watch.lap(Phase::pushes);
    measure_steering(world);
    watch.lap(Phase::flocks);
    const size_t earlier_shots = world.projectiles.size();
    decide(world);
    watch.lap(Phase::decisions);
    move_all(world, earlier_shots);
    watch.lap(Phase::movement);
    heal_then_hurt(world);
    watch.lap(Phase::hits);
    judge_match(world, bury_the_dead(world));
    world.caches.blows.clear();
    compact_if_sparse(world);
    refresh_rosters(world);
    watch.lap(Phase::deaths);

    world.torn = false;
}

}  // namespace throng
