#include "world/counters.hpp"

#include <algorithm>
#include <utility>

#include "world/triggers.hpp"

namespace throng {
namespace {

// The team whose tables describe the counter.
Team team_for(const Rules& rules, const Holder& holder, CounterHandle counter) {
    return rules.counter(counter).keeper == Keeper::world ? Team::none : holder.team;
}

void set_off_on_empty(World& world, const Holder& holder, CounterHandle counter) {
    Trigger trigger{.occasion = Occasion::empty, .row = counter, .self = {}, .aim = {}};
    if (world.rules->counter(counter).keeper == Keeper::unit) {
        trigger.self = actor_of({world, holder.unit.slot()});
        trigger.aim = aim_at(holder.unit);
    } else {
        trigger.self.team = trigger.aim.team = team_for(*world.rules, holder, counter);
    }
    queue_trigger(world, trigger);
}

// The fractions of earlier ticks are carried, so that each whole second comes out exact.
Milli share_of_tick(const World& world, Milli per_second) {
    const Tick rate = world.rules->tick_rate;
    const Tick past = (world.tick - 1) % rate;
    return per_second * (past + 1) / rate - per_second * past / rate;
}

void run_counter(World& world, const Holder& holder, CounterHandle counter) {
    const Milli share = share_of_tick(world, world.rules->counter(counter, holder.team).per_second);
    if (share != 0) add_to_counter(world, holder, counter, share);
}

void run_counter_of_units(World& world, CounterHandle counter, Cases kinds) {
    const Rosters& rosters = world.rosters();
    for (size_t roster = 0; roster + 2 < rosters.starts.size(); ++roster) {
        const auto kind = static_cast<Kind>(lesser(roster, static_cast<size_t>(Kind::boid)));
        if (kind != Kind::none && !has(kinds, kind)) continue;
        for_each_unit(world, rosters.at(roster), [&](UnitView unit) {
            if (!unit.is_gone() && !unit.is_asleep() && !unit.details().told_to_sleep)
                run_counter(world, unit, counter);
        });
    }
}

}  // namespace

const CounterValue* find_counter(const World& world, const Holder& holder, CounterHandle counter) {
    const Keeper keeper = world.rules->counter(counter).keeper;
    if (keeper == Keeper::unit && !holder.unit) return nullptr;
    const std::span<const CounterValue> held =
        keeper == Keeper::unit ? world.heap.view(holder.unit.details().counters) : std::span(world.counters);
    const std::pair wanted(counter, keeper == Keeper::team ? holder.team : Team::none);
    const auto found = std::partition_point(held.begin(), held.end(), [&](const CounterValue& value) {
        return std::pair(value.counter, value.team) < wanted;
    });
    return found != held.end() && std::pair(found->counter, found->team) == wanted ? &*found : nullptr;
}

bool can_spare(const World& world, const Holder& holder, CounterHandle counter, Milli amount) {
    const CounterValue* held = find_counter(world, holder, counter);
    const Rules& rules = *world.rules;
    return held != nullptr &&
           held->amount - amount >= rules.counter(counter, team_for(rules, holder, counter)).min;
}

bool passes(const World& world, const Holder& holder, const CounterTest& test) {
    const CounterValue* held =
        find_counter(world, test.team == Team::none ? holder : Holder(test.team), test.counter);
    if (held == nullptr) return false;
    if (!test.above && !test.below) return held->amount > 0;
    return (!test.above || held->amount > *test.above) && (!test.below || held->amount < *test.below);
}

bool set_counter(World& world, const Holder& holder, CounterHandle counter, Milli amount) {
    auto* held = const_cast<CounterValue*>(find_counter(world, holder, counter));
    if (held == nullptr) return false;
    const Counter& row = world.rules->counter(counter, team_for(*world.rules, holder, counter));
    const Milli before = std::exchange(held->amount, clamped(amount, row.min, row.max));
    if (held->amount == row.min && before > row.min && !row.on_empty.empty())
        set_off_on_empty(world, holder, counter);
    return true;
}

bool add_to_counter(World& world, const Holder& holder, CounterHandle counter, Milli amount) {
    const CounterValue* held = find_counter(world, holder, counter);
    return held != nullptr && set_counter(world, holder, counter, held->amount + amount);
}

void give_counters(Unit unit) {
    const std::vector<CounterHandle>& counters =
        unit.rules().play.counters_of_kind[static_cast<size_t>(unit.kind())];
    if (counters.empty()) return;
    Heap& heap = unit.world().heap;
    heap.resize(unit.details().counters, counters.size());
    CounterValue* held = heap.view(unit.details().counters).data();
    for (const CounterHandle counter : counters)
        *held++ = {counter, Team::none, unit.rules().counter(counter, unit.team()).first_amount()};
}

void give_shared_counters(World& world) {
    for_each_shared_counter(*world.rules, [&](CounterHandle counter, Team team) {
        world.counters.push_back({counter, team, world.rules->counter(counter, team).first_amount()});
    });
}

void keep_counters_in_range(Unit unit) {
    for (CounterValue& held : unit.world().heap.view(unit.details().counters)) {
        const Counter& row = unit.rules().counter(held.counter, unit.team());
        held.amount = clamped(held.amount, row.min, row.max);
    }
}

void keep_shared_counters_in_range(World& world) {
    for (CounterValue& held : world.counters) {
        const Counter& row = world.rules->counter(held.counter, held.team);
        held.amount = clamped(held.amount, row.min, row.max);
    }
}

void run_counters(World& world) {
    const Rules& rules = *world.rules;
    for (const CounterHandle counter : rules.play.running_counters) {
        const Counter& row = rules.counter(counter);
        if (row.keeper == Keeper::unit) run_counter_of_units(world, counter, row.kinds);
        if (row.keeper == Keeper::world) run_counter(world, Holder(Team::none), counter);
        for (size_t team = 1; row.keeper == Keeper::team && team < rules.teams.size(); ++team)
            run_counter(world, Holder(team_at(team)), counter);
    }
}

}  // namespace throng
