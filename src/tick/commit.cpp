#include "tick/commit.hpp"

#include <cstring>
#include <utility>

#include "actions/casting.hpp"
#include "combat/attacks.hpp"
#include "flocks/leaders.hpp"
#include "goals/goals.hpp"
#include "minds/orders.hpp"
#include "tick/turns.hpp"
#include "wolves/care.hpp"
#include "wolves/health.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// Few units have any, so blank ones are passed over a word at a time.
void list_units_with_deeds(const World& world, Array<Slot>& slots) {
    const Deed* const deeds = world.scratch.deeds.data();
    slots.clear();
    for (Slot first = 0, end = world.units.size(); first < end; first += deeds_per_word) {
        uint64_t word = 0;
        std::memcpy(&word, deeds + first, sizeof word);
        for (Slot slot = first; word != 0 && slot < first + deeds_per_word; ++slot) {
            if (deeds[slot] != Deed::none) slots.push_back(slot);
        }
    }
}

void teleport(Unit unit, Leaps& leaps) {
    if (unit.ties().leader != 0)
        return aim_teleport(unit, unit.leader(), unit.rules().flocking.teleport_radius, leaps);
    aim_teleport(unit, find_any(unit.world(), unit.ties().owner), unit.tables().wolf_life.teleport_radius,
                 leaps);
}

void end_lane(Unit unit) {
    emit(unit, {.type = EventType::arrive, .detail = unit.mind().lane});
    if (!unit.type().on_arrive.empty())
        queue_trigger(unit.world(), {Occasion::arrival, unit.identity().type, actor_of(unit), aim_at(unit)});
}

// Most deeds are swings. Each stage reads what the last fetched.
void prefetch_to_swing(const World& world, std::span<const Slot> next) {
    constexpr size_t stage = 4;
    if (next.size() <= 2 * stage) return;
    const UnitView far(world, next[2 * stage]);
    prefetch_all(far.mind().target, far.combat(), far.motion(), far.routine().until, far.status(), far.ties(),
                 far.details().tag);
    world.derived.ids.prefetch_slot_of(world.units.mind[next[stage]].target);
}

void commit(Simulation& sim, Unit unit, Deed deeds) {
    if (includes(deeds, Deed::mend)) mend(unit);
    if (includes(deeds, Deed::take_fright)) report_fright(unit);
    if (includes(deeds, Deed::leave_leader)) leave_leader(unit);
    if (includes(deeds, Deed::teleport)) teleport(unit, sim.leaps);
    if (includes(deeds, Deed::land_swing)) land_swing(unit, sim.hits);
    if (includes(deeds, Deed::begin_swing)) begin_swing(unit, sim.hits);
    if (includes(deeds, Deed::whine)) emit(unit, {.type = EventType::whine});
    if (includes(deeds, Deed::give_gift)) give_gift(unit);
    if (includes(deeds, Deed::arrive)) emit(unit, {.type = EventType::arrive});
    if (includes(deeds, Deed::end_lane)) end_lane(unit);
    if (includes(deeds, Deed::advance_queue)) advance_queue(unit);
    if (includes(deeds, Deed::recover)) goals::recover(unit);
    if (includes(deeds, Deed::cast)) cast_as_decided(unit, sim.acting);
}

}  // namespace

void commit_deeds(Simulation& sim) {
    sim.hits.earlier_shots = sim.projectiles.size();
    list_units_with_deeds(sim, sim.to_visit);
    if (sim.to_visit.size() > 1) sort_by_turn(sim, sim.to_visit);
    const std::span<const Slot> slots = sim.to_visit;
    for (size_t place = 0; place < slots.size(); ++place) {
        if (slots.size() > prefetch_ahead) prefetch_to_swing(sim, slots.subspan(place));
        commit(sim, {sim, slots[place]}, std::exchange(sim.scratch.deeds[slots[place]], Deed::none));
    }
}

}  // namespace throng
