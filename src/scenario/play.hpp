// A game's own rules, to and from JSON: counters, abilities, triggers and their actions.
#pragma once

#include "scenario/readers.hpp"

namespace throng {

// These two come before the types, and leave out the keys that name types, lanes or materials.
void read_counters(const Rules& rules, std::vector<Counter>& counters, const Json& table);
void read_abilities(const Rules& rules, std::vector<Ability>& abilities, const Json& table);
// All that is left, for every team, once the map and the terrain have been read. It fills in Rules::play.
void read_play(Rules& rules, const TableLayers& layers);

AbilityHandle ability_named(const Rules& rules, const Json& name);

// Their commands' lists go into Play::heap.
Actions read_actions(Rules& rules, const Json& list);
Json actions_to_json(const Rules& rules, std::span<const Action> actions);

void add_counters_and_abilities(Json& json, const Rules& rules, const Tables& tables);
void add_abilities_and_triggers(Json& row, const Rules& rules, const UnitType& type);

// Works out from its actions what it is good for, and from how far.
void appraise_ability(Ability& ability, const Tables& tables);

// Calls visit(actions) for each list that is within no other. Rows that inherit one each give it.
void for_each_list_of_actions(const Tables& tables, const auto& visit) {
    for (const UnitType& type : tables.types) {
        for (const Actions* actions : {&type.on_hit, &type.on_death, &type.on_arrive}) visit(*actions);
    }
    for (const Counter& counter : tables.counters) visit(counter.on_empty);
    for (const Ability& ability : tables.abilities) visit(ability.actions);
}

}  // namespace throng
