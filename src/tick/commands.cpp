#include "tick/commands.hpp"

#include <algorithm>

#include "actions/casting.hpp"
#include "flocks/leaders.hpp"
#include "lanes/match.hpp"
#include "motion/sleep.hpp"
#include "scenario/amending.hpp"
#include "tick/behaviours.hpp"
#include "tick/building.hpp"
#include "tick/departures.hpp"
#include "tick/game_verbs.hpp"
#include "tick/spawning.hpp"
#include "tick/verbs.hpp"
#include "world/level_changes.hpp"
#include "world/names.hpp"
#include "world/owners.hpp"
#include "world/population.hpp"
#include "world/posts.hpp"
#include "world/ties.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// A name means the lowest id that has it.
Unit find_one(World& world, const UnitRef& reference, const Heap& heap) {
    if (reference.name.empty()) return find_unit(world, reference.id);
    return {world, first_named(world, heap.text(reference.name))};
}

void for_each_meant(const World& world, const UnitRef& reference, const Heap& heap, const auto& visit) {
    if (!reference.name.empty()) return for_each_named(world, heap.text(reference.name), visit);
    if (const UnitView unit = find_unit(world, reference.id)) visit(unit);
}

Refusal spawn(Simulation& sim, const Command& command, const Heap& heap, UnitView owner) {
    const Birth& birth = command.birth;
    if (!has_place_for(sim, birth.count)) return Refusal::too_many_units;
    if (!command.other.empty()) {
        if (!owner) return Refusal::no_such_other;
        if (owner.ties().owner != 0) pass_on_teams(sim, sim.to_visit);
        if (birth.kind == Kind::wolf && owner.kind() != Kind::hero) return Refusal::wrong_other;
        if (birth.team != Team::none && birth.team != owner.team()) return Refusal::wrong_other;
    }
    Unit leader;
    if (!birth.leader.empty()) {
        release_dependants_of_departed(sim, sim.to_visit);
        leader = find_one(sim, birth.leader, heap);
        if (!leader || !leader.is_alive()) return Refusal::no_such_other;
        if (leader.ties().leader != 0) return Refusal::would_chain;
    }
    if (would_spawn_block(sim, command, heap, owner)) return Refusal::would_block;
    const Slot first = sim.units.size();
    spawn_units(sim, command, heap, owner ? owner.id() : 0, owner ? owner.team() : birth.team);
    for (Slot slot = first; leader && slot < sim.units.size(); ++slot) {
        if (const Unit unit(sim, slot); flocks(unit)) set_leader(unit, leader, true);
    }
    return Refusal::none;
}

// Readies a sleeper for a command. An earlier one may have brought its land back.
void rouse(Unit unit) {
    if (!unit || !unit.is_asleep()) return;
    catch_up_timers(unit);
    review_sleep(unit);
}

void apply_to_units(Simulation& sim, const Command& command, const Heap& heap, Unit other) {
    if (command.verb == Verb::set_leader) release_dependants_of_departed(sim, sim.to_visit);
    Array<Slot>& chosen = sim.chosen;
    chosen.clear();
    for_each_meant(sim, command.unit, heap, [&](UnitView unit) { chosen.push_back(unit.slot()); });
    if (chosen.empty()) {
        const UnitRef& unit = command.unit;
        return reject(sim, command, {}, other, Refusal::no_such_unit,
                      unit.name.empty() ? unit.id : sim.starting_names.id_of(heap.text(unit.name)));
    }
    if (command.verb == Verb::set_leader) {
        // Followers go first, so that a whole flock, its leader too, can be given to another.
        const auto key = [&](Slot slot) { return std::pair(sim.derived.links[slot].followers != 0, slot); };
        std::sort(chosen.begin(), chosen.end(), [&](Slot a, Slot b) { return key(a) < key(b); });
    }
    for (const Slot slot : chosen) {
        const Unit unit(sim, slot);
        reject(sim, command, unit, other, carry_out(sim, command, heap, unit, other));
    }
}

void apply(Simulation& sim, const Command& command, const Heap& heap) {
    const EventQueue::Cause cause(sim.events, command.tag);
    const Unit other = find_one(sim, command.other, heap);
    if (!command.unit.empty()) return apply_to_units(sim, command, heap, other);
    reject(sim, command, {}, other, carry_out(sim, command, heap, {}, other));
}

// The unit is nobody for a command that names none.
Refusal dispatch(Simulation& sim, const Command& command, const Heap& heap, Unit unit, Unit other) {
    if (changes_level(command.verb)) return build(sim, command, heap);
    switch (command.verb) {
        case Verb::spawn: return spawn(sim, command, heap, other);
        case Verb::weather: sim.weather = command.weather; break;
        case Verb::set_relation: apply_set_relation(sim, command, sim.realignment); break;
        case Verb::set_team: return apply_set_team(unit, command.birth.team, sim.realignment, sim.to_visit);
        case Verb::set_counter:
        case Verb::add_counter:
            return change_counter(sim, command, unit ? Holder(unit) : Holder(command.birth.team));
        case Verb::cast:
            return unit.is_alive() ? cast_as_told(unit, command, other, sim.acting) : Refusal::unit_is_dead;
        case Verb::signal:
            send_signal(sim, command, heap, unit ? actor_of(unit) : Actor(),
                        other ? other.id() : command.other.id);
            break;
        case Verb::end_match:
            declare_winner(sim, command.winner);
            sim.acting.ending_tag = sim.events.cause();
            break;
        case Verb::respawn: return bring_back(unit, command);
        case Verb::sleep:
        case Verb::wake: unit.details().told_to_sleep = command.verb == Verb::sleep; break;
        case Verb::set_table: return set_table(sim, change_of(command, heap));
        default: return apply_to_unit(command, heap, unit, other, sim.hits);
    }
    return Refusal::none;
}

// How many units with each name the commands so far may have brought in. Names that hash alike share a count.
class Newcomers {
public:
    void add(std::string_view name, size_t count) {
        if (!name.empty()) counts_[hash_of_name(name) % counts_.size()] += static_cast<uint32_t>(count);
        total_ += count;
    }
    [[nodiscard]] size_t meant_by(const World& world, const UnitRef& reference, const Heap& heap) const {
        if (total_ == 0) return 0;
        if (reference.name.empty()) return reference.id >= world.next_id ? 1 : 0;
        return counts_[hash_of_name(heap.text(reference.name)) % counts_.size()];
    }

private:
    std::array<uint32_t, 256> counts_{};
    size_t total_ = 0;
};

}  // namespace

void reject(World& world, const Command& command, Unit unit, UnitView other, Refusal refusal, Id missing) {
    if (refusal == Refusal::none) return;
    const Event event{.type = EventType::rejected,
                      .detail = static_cast<uint16_t>(refusal),
                      .unit = missing,
                      .other = other ? other.id() : command.other.id,
                      .amount = static_cast<int64_t>(command.verb),
                      .tick = world.tick,
                      .tag = command.tag};
    if (!unit) return world.events.push(event);
    emit(unit, event);
}

Refusal carry_out(Simulation& sim, const Command& command, const Heap& heap, Unit unit, Unit other) {
    // A signal only names its units.
    if (!unit || command.verb == Verb::signal) return dispatch(sim, command, heap, unit, other);
    rouse(other);
    rouse(unit);
    const Refusal refusal = dispatch(sim, command, heap, unit, other);
    if (refusal == Refusal::none) end_routine(unit);
    review_sleep(unit);
    update_post(unit);
    return refusal;
}

bool add_needs_of_commands(const World& world, const DueCommands& due, uint64_t limit, Needs& needs) {
    Newcomers newcomers;
    VerbNeeds verbs(world, needs);
    bool is_within_limit = true;
    bool loads_land = false;
    due.for_each([&](const Command& command, const Heap& heap) {
        loads_land |= command.verb == Verb::set_blocks;
        needs.new_relations += command.verb == Verb::set_relation ? 1 : 0;
        if (!is_within_limit || changes_level(command.verb)) return;
        const size_t slots_before = needs.slots;
        if (command.verb == Verb::spawn) {
            add_needs_of_spawn(*world.rules, command, needs);
            verbs.note_longer_lists(command);
            needs.dependants |= !command.birth.leader.empty();
        } else {
            size_t count = newcomers.meant_by(world, command.unit, heap);
            verbs.add(command, {}, count);
            for_each_meant(world, command.unit, heap, [&](UnitView unit) {
                verbs.add(command, unit, 1);
                if (unit.is_asleep()) add_needs_of_waking(unit, needs);
                ++count;
            });
            verbs.note_longer_lists(command);
            needs.chosen = greater(needs.chosen, count);
            needs.dependants |= command.verb == Verb::set_leader;
        }
        if (needs.slots != slots_before) newcomers.add(heap.text(command.name), needs.slots - slots_before);
        is_within_limit = needs.bytes(world) <= limit;
    });
    if (loads_land) for_each_sleeper(world, [&](UnitView sleeper) { add_needs_of_waking(sleeper, needs); });
    return is_within_limit;
}

void make_room_for_commands(Simulation& sim, const Needs& needs) {
    make_room(sim.chosen, needs.chosen);
    make_room_for_realignment(sim, sim.realignment, needs);
    behaviour_of(sim).make_room_for_building(sim, needs);
    make_room_to_place(sim, needs);
}

void apply_among_footprints(Simulation& sim, const DueCommands& due) {
    behaviour1::Building building(sim, sim.building);
    due.for_each([&](const Command& command, const Heap& heap) {
        if (!builds(command.verb)) {
            building.end_run();
            return apply(sim, command, heap);
        }
        const std::string_view name = heap.text(command.name);
        const bool adds = command.verb == Verb::add_obstacle;
        const EventQueue::Cause cause(sim.events, command.tag);
        reject(sim, command, {}, {}, adds ? building.add(command.volume, name) : building.remove(name));
    });
    building.finish();
}

void apply_on_level(Simulation& sim, const DueCommands& due) {
    due.for_each([&](const Command& command, const Heap& heap) { apply(sim, command, heap); });
    review_sleep_of_newcomers(sim);
    settle(sim);
}

void apply_commands(Simulation& sim, const DueCommands& due) {
    behaviour_of(sim).apply_in_order(sim, due);
    due.mark_as_applied();
    clean_up_after_commands(sim);
}

void clean_up_after_commands(Simulation& sim) {
    release_room_to_change_level(sim);
    clear_references_to_departed(sim);
    pass_on_teams(sim, sim.to_visit);
    end_quarrels(sim, sim.realignment);
    drop_dependants(sim);
    drop_owner_chains(sim);
}

}  // namespace throng
