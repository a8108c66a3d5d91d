#include "tick/game_verbs.hpp"

#include "actions/launches.hpp"
#include "combat/effects.hpp"
#include "combat/range.hpp"
#include "combat/stats.hpp"
#include "heroes/heroes.hpp"
#include "lanes/marching.hpp"
#include "lanes/match.hpp"
#include "lanes/waves.hpp"
#include "minds/respawning.hpp"
#include "motion/sleep.hpp"
#include "scenario/amending.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

Vec3 usual_place_to_return(UnitView unit) {
    if (unit.kind() == Kind::monster) return unit.mind().home;
    const Vec3* base = unit.kind() == Kind::hero ? base_of(unit) : nullptr;
    return base != nullptr ? *base : unit.position();
}

void note_change_to_tables(World& world, const Override& change) {
    for (TableChange& old : world.table_changes) {
        if (!overrules(change, world.heap.text(old.path))) continue;
        world.heap.clear(old.path);
        world.heap.clear(old.value);
    }
    std::erase_if(world.table_changes, [](const TableChange& old) { return old.path.empty(); });
    TableChange& added = world.table_changes.emplace_back();
    world.heap.assign(added.path, change.path);
    world.heap.assign(added.value, change.value);
}

// Its lists may have become shorter, or hold other goals.
void fit_mind_to_tables(Unit unit) {
    const UnitType& type = unit.type();
    Mind& mind = unit.mind();
    const bool has_lost_goal = mind.running != 0 && (mind.running > type.goals.size() ||
                                                     type.goals[mind.running - 1].activity != mind.activity);
    if (has_lost_goal || mind.rule > type.targets.size()) {
        if (mind.order != Order::attack) drop_target(unit);
        end_goal(unit);
    }
    if (unit.kind() == Kind::hero && mind.waypoint == 0 && has_lane_to_walk(unit)) join_lane(unit);
}

void follow_new_tables(World& world) {
    world.derived.schedule.next_wave = next_wave_after(*world.rules, world.tick - 1);
    keep_shared_counters_in_range(world);
    fit_launches_to_tables(world);
    if (!world.rules->play.has_actions) world.triggers.clear();
    for_each_unit(world, [](Unit unit) {
        if (unit.is_asleep()) catch_up_timers(unit);
        keep_counters_in_range(unit);
        fit_effects_to_tables(unit);
        fit_mind_to_tables(unit);
        refresh_stats(unit);
    });
}

}  // namespace

Refusal change_counter(World& world, const Command& command, const Holder& holder) {
    if (find_counter(world, holder, command.counter) == nullptr) return Refusal::no_such_counter;
    if (command.must_pay && !can_spare(world, holder, command.counter, -command.amount))
        return Refusal::cannot_pay;
    (command.verb == Verb::set_counter ? set_counter : add_to_counter)(world, holder, command.counter,
                                                                       command.amount);
    return Refusal::none;
}

void send_signal(World& world, const Command& command, const Heap& heap, const Actor& about, Id target) {
    const Event event{.type = EventType::signal,
                      .other = target,
                      .amount = command.amount,
                      .vector = command.position,
                      .tag = world.events.cause()};
    world.events.push_signal(event_about(world, about, event), heap.text(command.name));
}

Refusal bring_back(Unit unit, const Command& command) {
    if (unit.is_alive()) return Refusal::unit_is_alive;
    const Vec3 place = command.has_position ? kept_within(unit.rules().bounds, command.position)
                                            : usual_place_to_return(unit);
    if (unit.kind() == Kind::hero) unit.hero().respawn_at = 0;
    unit.details().returns_at = 0;
    revive(unit, place);
    if (has_lane_to_walk(unit)) join_lane(unit);
    if (is_map_tower(unit)) shelter_towers(unit.world());
    if (is_crystal(unit)) {
        for_each_unit(unit.world(), [](Unit other) {
            if (other.kind() == Kind::hero) review_respawn(other);
        });
    }
    return Refusal::none;
}

std::vector<Override> changes_to_tables(const World& world) {
    std::vector<Override> changes;
    changes.reserve(world.table_changes.size());
    for (const TableChange& change : world.table_changes)
        changes.push_back({world.heap.text(change.path), world.heap.text(change.value)});
    return changes;
}

void try_changes_to_tables(const World& world, std::span<const Command> commands, const Heap& heap) {
    for (const Command& command : commands) {
        if (command.verb != Verb::set_table) continue;
        const std::vector<Override> made = changes_to_tables(world);
        std::vector<Override> foreseen = made;
        const Tick tick = greater(command.tick, world.tick + 1);
        const auto foresee = [&](const Command& other, const Heap& its_heap) {
            if (other.verb == Verb::set_table && other.tick <= tick)
                add_change(foreseen, change_of(other, its_heap));
        };
        const auto try_after = [&](std::vector<Override> changes) {
            add_change(changes, change_of(command, heap));
            amended(world.scenario, changes);
        };
        try {
            try_after(made);
        } catch (const Error&) {
            const Rules& rules = *world.scenario;
            for (const Command& other :
                 std::span(rules.commands).subspan(world.derived.schedule.next_command))
                foresee(other, rules.heap);
            world.pending.for_each([&](const Command& other) { foresee(other, world.pending.heap()); });
            for (const Command& other : commands.first(static_cast<size_t>(&command - commands.data())))
                foresee(other, heap);
            try_after(foreseen);
        }
    }
}

Refusal set_table(Simulation& sim, const Override& change) {
    std::vector<Override> changes = changes_to_tables(sim);
    add_change(changes, change);
    if (changes.size() > limits::table_changes) return Refusal::too_many_changes;
    try {
        sim.rules = amended(sim.scenario, changes);
    } catch (const Error&) {
        return Refusal::bad_table;
    }
    note_change_to_tables(sim, change);
    follow_new_tables(sim);
    return Refusal::none;
}

}  // namespace throng
