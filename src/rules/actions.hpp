// A game's own rules, resolved: actions, and the counters and abilities that run them. Each field is the key
// of the same name, unless it says otherwise.
#pragma once

#include "rules/command.hpp"
#include "rules/minds.hpp"

namespace throng {

// How an action names a unit.
enum class Role : uint8_t { none, self, target };

// What an action's `do` says: a command's verb, or one of the four that hold actions of their own.
enum class Act : uint8_t { command, area, chain, shoot, dash };

struct Action {
    Act act = Act::command;
    Role on = Role::target;

    // A command's keys, with no units in them. Its lists lie in Play::heap.
    Command command;
    Role other = Role::none;
    Role leader = Role::none;
    bool names_team = false;  // it gives its `team` or its `winner`, which is otherwise that of `self`
    bool needs_unit = false;  // not a key: without the unit that it is `on`, it does nothing

    Filters who;
    float radius = 0;
    float within = 0;
    float speed = 0;
    float range = 0;
    float distance = 0;  // also of a knockback that has no `by`
    int32_t count = 0;
    int32_t pierce = 0;
    uint16_t inner = 0;  // not a key: how many of those after it lie within it, at any depth
};

// Each is followed by those within it.
using Actions = SharedList<Action>;

// Calls visit(action) on each that lies within none of the others, until that returns false.
void for_each_outermost(std::span<const Action> actions, const auto& visit) {
    for (size_t place = 0; place < actions.size() && visit(actions[place]);
         place += 1U + actions[place].inner) {
    }
}
inline std::span<const Action> actions_within(const Action& action) { return {&action + 1, action.inner}; }

// What has a counter.
enum class Keeper : uint8_t { unit, team, world };

struct Counter {
    [[nodiscard]] Milli first_amount() const { return clamped(start, min, max); }

    std::string name;
    Keeper keeper = Keeper::unit;  // `on`, with `kinds`; the same for every team
    Cases kinds = 0;
    Milli start = 0;
    Milli min = 0;
    Milli max = static_cast<Milli>(limits::counter * 1000);
    Milli per_second = 0;
    Actions on_empty;
};

struct Price {
    CounterHandle counter = 0;
    Milli amount = 0;
};

// What an ability is good for, as far as a bot can tell from its actions.
enum class Benefit : uint8_t { harm, healing, boost, item };

struct Ability {
    std::string name;
    int64_t gold = 0;           // of `cost`,
    std::vector<Price> prices;  // and the rest of it, by counter
    float cooldown = 0;         // seconds
    float range = 0;            // 0: no limit
    float windup = 0;           // seconds
    Filters who;
    std::optional<Condition> when;
    Actions actions;

    // Not keys.
    Benefit benefit = Benefit::boost;
    float reach = 0;  // from how far it does anything to its target; 0 for any distance
    bool dashes = false;
};

// What follows from all the teams' counters, actions and effects.
struct Play {
    // The counters that heroes keep by themselves. One that a scenario has moved off heroes is 0.
    struct Tallies {
        CounterHandle kills = 0;
        CounterHandle deaths = 0;
        CounterHandle assists = 0;
        CounterHandle last_hits = 0;
    };

    std::array<std::vector<CounterHandle>, kind_count> counters_of_kind;  // each rising
    std::vector<CounterHandle> running_counters;                          // with a `per_second`
    Tallies tallies;
    bool has_actions = false;    // or abilities
    size_t harmful_effects = 0;  // the most with `damage` that one team has
    Heap heap;                   // of actions' commands
};

}  // namespace throng
