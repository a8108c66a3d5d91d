// Counters: who has which, and how they change.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Whose counter is meant: a unit's own, or else its team's, or else the world's. The unit may be nobody.
struct Holder {
    Holder(UnitView who) : unit(who), team(who.team()) {}
    explicit Holder(Team whose) : team(whose) {}

    UnitView unit;
    Team team;
};

// Null if the holder has no such counter.
const CounterValue* find_counter(const World& world, const Holder& holder, CounterHandle counter);

// Whether it has the counter, with so much above the `min`.
bool can_spare(const World& world, const Holder& holder, CounterHandle counter, Milli amount);
// A holder that has no such counter passes no test.
bool passes(const World& world, const Holder& holder, const CounterTest& test);

// Each keeps it from `min` to `max`, and sets off `on_empty` if it falls to `min`. False if there is none.
bool set_counter(World& world, const Holder& holder, CounterHandle counter, Milli amount);
bool add_to_counter(World& world, const Holder& holder, CounterHandle counter, Milli amount);

// For a new unit, and for a new world's own and its teams'.
void give_counters(Unit unit);
void give_shared_counters(World& world);
// The most by which the first grows the heap.
inline size_t bytes_for_counters(const Rules& rules, Kind kind) {
    return Heap::cost(rules.play.counters_of_kind[static_cast<size_t>(kind)].size() * sizeof(CounterValue));
}
// Calls visit(counter, team) for each of the second, in the order of WorldState::counters.
void for_each_shared_counter(const Rules& rules, const auto& visit) {
    const std::vector<Counter>& rows = rules.tables(Team::none).counters;
    for (size_t row = 0; row < rows.size(); ++row) {
        const auto counter = static_cast<CounterHandle>(row + 1);
        if (rows[row].keeper == Keeper::world) visit(counter, Team::none);
        for (size_t team = 1; rows[row].keeper == Keeper::team && team < rules.teams.size(); ++team)
            visit(counter, team_at(team));
    }
}

// After a change of team or of tables, which may bring other limits.
void keep_counters_in_range(Unit unit);
void keep_shared_counters_in_range(World& world);

// This tick's part of every `per_second`. The dead have theirs too, and sleepers do not. The rosters must be
// fresh.
void run_counters(World& world);

}  // namespace throng
