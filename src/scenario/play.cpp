#include "scenario/play.hpp"

#include <algorithm>
#include <map>

#include "scenario/filters.hpp"
#include "scenario/ignored.hpp"
#include "scenario/play_keys.hpp"

namespace throng {
namespace {

constexpr std::string_view gold_word = "gold";

// Calls lay(row, json) with the defaults of each row that extends none, and then with its own keys.
template <class Row>
void read_rows(std::vector<Row>& all, const TableRows& rows, const auto& lay) {
    all.resize(rows.by_name.size());
    for (const size_t index : rows.order) {
        Row& row = all[index];
        if (rows.parents[index] == no_parent) {
            lay(row, *rows.defaults);
        } else {
            row = all[rows.parents[index]];
        }
        row.name = rows.by_name[index]->key;
        lay(row, *rows.by_name[index]);
    }
}

void limit_rows(const TableRows& rows, const Json& table, const std::string& what, size_t most) {
    if (rows.by_name.size() > most)
        throw Mistake(table, "more " + what + " than the limit of " + std::to_string(most),
                      Fault::over_limit);
}

void read_keeper(Counter& counter, const Json& on) {
    const std::span<const Json> words = on.is(Json::Type::list) ? std::span(on.items) : std::span(&on, 1);
    counter.keeper = Keeper::unit;
    counter.kinds = 0;
    for (const Json& word : words) {
        if (same_word(word.text, team_word)) counter.keeper = Keeper::team;
        if (same_word(word.text, world_word)) counter.keeper = Keeper::world;
        if (counter.keeper == Keeper::unit) counter.kinds |= cases_of(enum_of<Kind>(word));
    }
    if (counter.keeper != Keeper::unit && words.size() > 1)
        throw Mistake(on, R"(expected kinds of unit, or else "team" or "world" alone)");
}

Json keeper_to_json(const Counter& counter) {
    if (counter.keeper != Keeper::unit)
        return Json::of_text(counter.keeper == Keeper::team ? team_word : world_word);
    Json kinds = Json::list();
    for (const Kind kind : every_kind) {
        if (has(counter.kinds, kind)) kinds.items.push_back(Json::of_text(name_of(kind)));
    }
    return kinds.items.size() == 1 ? kinds.items[0] : kinds;
}

void check_counter(const Counter& counter, const Counter& shared, const Json& row) {
    const std::string name = in_quotes(counter.name);
    if (same_word(counter.name, gold_word))
        throw Mistake(row, name + " cannot name a counter, since in a cost it stands for a hero's gold");
    if (counter.keeper == Keeper::unit && counter.kinds == 0)
        throw Mistake(row, name + R"( needs the key "on", which is a kind of unit, "team" or "world")");
    if (counter.min > counter.max)
        throw Mistake(row, "expected the min of " + name + " to be at most its max");
    if (counter.keeper != shared.keeper || counter.kinds != shared.kinds)
        throw Mistake(row["on"], R"(the "on" of )" + name + " must be the same for every team");
}

void lay_cost(const Rules& rules, Ability& ability, const Json& cost) {
    for (const Json& given : cost.items) {
        if (same_word(given.key, gold_word)) {
            if (!given.number.is_whole)
                throw Mistake(given, "expected a whole number, since gold has no fractions");
            ability.gold = rounded(given.number.value);
            continue;
        }
        const Price price{blaming(given, [&] { return find_counter(rules, given.key); }),
                          rounded(given.number.value * 1000)};
        std::vector<Price>& prices = ability.prices;
        std::erase_if(prices, [&](const Price& old) { return old.counter == price.counter; });
        const auto is_later = [&](const Price& old) { return old.counter > price.counter; };
        if (price.amount != 0) prices.insert(std::find_if(prices.begin(), prices.end(), is_later), price);
    }
}

// The keys of one team's tables that read_play() is left with.
class PlayReader {
public:
    PlayReader(Rules& rules, Tables& tables) : rules_(rules), tables_(tables) {}

    void read(const Json& json) {
        read_lists(std::span(tables_.counters), TableRows(json["counters"]), "on_empty", &Counter::on_empty);
        finish_abilities(TableRows(json["abilities"]));
        for_each_table(json, [&](Kind /*kind*/, const TableRows& rows, size_t first) {
            finish_types(std::span(tables_.types).subspan(first, rows.by_name.size()), rows);
        });
        const std::vector<Json>& stages = json["waves"]["stages"].items;
        for (size_t index = 0; index < stages.size(); ++index) {
            if (const Json* lane = stages[index].find("lane"))
                tables_.waves.stages[index].lane =
                    blaming(*lane, [&] { return find_lane(rules_, lane->text); });
        }
    }

private:
    // Rows that inherit a list share it.
    template <class Row>
    void read_lists(std::span<Row> all, const TableRows& rows, std::string_view key, Actions Row::*member) {
        std::map<const Json*, Actions> known;
        const std::vector<const Json*> lists = rows.values_of(key);
        for (size_t index = 0; index < all.size(); ++index) {
            const auto [place, is_new] = known.try_emplace(lists[index]);
            if (is_new) place->second = read_actions(rules_, *lists[index]);
            all[index].*member = place->second;
        }
    }

    void finish_abilities(const TableRows& rows) {
        read_lists(std::span(tables_.abilities), rows, "actions", &Ability::actions);
        const std::vector<const Json*> whos = rows.values_of("who");
        const std::vector<const Json*> whens = rows.values_of("when");
        for (size_t index = 0; index < whos.size(); ++index) {
            Ability& ability = tables_.abilities[index];
            ability.who = read_filters(rules_, *whos[index]);
            ability.when = read_condition(rules_, *whens[index], Kind::none);
            appraise_ability(ability, tables_);
        }
    }

    void finish_types(std::span<UnitType> types, const TableRows& rows) {
        read_lists(types, rows, "on_hit", &UnitType::on_hit);
        read_lists(types, rows, "on_death", &UnitType::on_death);
        read_lists(types, rows, "on_arrive", &UnitType::on_arrive);
        for (size_t index = 0; index < types.size(); ++index) {
            UnitType& type = types[index];
            const Json& row = *rows.by_name[index];
            if (!why_ignored(type, "on_hit").empty()) type.on_hit = {};
            list_abilities_of_goals(type, row);
            for (const AbilityHandle ability : type.abilities)
                require_means_to_pay(type, tables_.abilities[ability - 1], row);
        }
    }

    void list_abilities_of_goals(UnitType& type, const Json& row) const {
        std::vector<AbilityHandle>& abilities = type.abilities;
        for (const Goal& goal : type.goals) {
            if (goal.ability == 0) continue;
            if (type.targets.empty() && tables_.abilities[goal.ability - 1].who.any.empty()) {
                throw Mistake(
                    value_to_blame(row["goals"], row),
                    in_quotes(type.name) +
                        R"( would never cast, since it has no "targets" and the ability has no "who")");
            }
            if (std::find(abilities.begin(), abilities.end(), goal.ability) == abilities.end())
                abilities.push_back(goal.ability);
        }
        if (abilities.size() > limits::abilities) {
            throw Mistake(row,
                          "more abilities than the limit of " + std::to_string(limits::abilities) +
                              ", with those of its goals",
                          Fault::over_limit);
        }
    }

    void require_means_to_pay(const UnitType& type, const Ability& ability, const Json& row) const {
        for (const Price& price : ability.prices) {
            const Counter& counter = tables_.counters[price.counter - 1];
            if (counter.keeper != Keeper::unit || has(counter.kinds, type.kind)) continue;
            throw Mistake(value_to_blame(row["abilities"], row),
                          in_quotes(type.name) + " could never cast " + in_quotes(ability.name) +
                              ", since a " + std::string(name_of(type.kind)) + " has no counter " +
                              in_quotes(counter.name));
        }
    }

    Rules& rules_;
    Tables& tables_;
};

CounterHandle tally_named(const std::vector<Counter>& counters, std::string_view name) {
    const auto is_it = [&](const Counter& counter) {
        return counter.name == name && has(counter.kinds, Kind::hero);
    };
    const auto found = std::find_if(counters.begin(), counters.end(), is_it);
    return static_cast<CounterHandle>(found == counters.end() ? 0 : found - counters.begin() + 1);
}

void sum_up_play(Rules& rules) {
    Play& play = rules.play;
    const std::vector<Counter>& counters = rules.tables(Team::none).counters;
    for (size_t row = 0; row < counters.size(); ++row) {
        const auto handle = static_cast<CounterHandle>(row + 1);
        for (const Kind kind : every_kind) {
            if (has(counters[row].kinds, kind))
                play.counters_of_kind[static_cast<size_t>(kind)].push_back(handle);
        }
        const auto runs = [&](const Tables& tables) { return tables.counters[row].per_second != 0; };
        if (std::any_of(rules.table_sets.begin(), rules.table_sets.end(), runs))
            play.running_counters.push_back(handle);
    }
    play.tallies = {tally_named(counters, "kills"), tally_named(counters, "deaths"),
                    tally_named(counters, "assists"), tally_named(counters, "last_hits")};
    for (const Tables& tables : rules.table_sets) {
        play.has_actions |= !tables.abilities.empty();
        for_each_list_of_actions(tables,
                                 [&](const Actions& actions) { play.has_actions |= !actions.empty(); });
        const auto harmful = std::count_if(tables.effects.begin(), tables.effects.end(),
                                           [](const Effect& effect) { return effect.damage != 0; });
        play.harmful_effects = greater(play.harmful_effects, static_cast<size_t>(harmful));
    }
}

Json ability_to_json(const Rules& rules, const Ability& ability) {
    Json row;
    Json& cost = row.add("cost", Json::object());
    if (ability.gold != 0) cost.add(gold_word, Json::of_number(static_cast<double>(ability.gold)));
    for (const Price& price : ability.prices)
        cost.add(rules.counter(price.counter).name, thousandths_to_json(price.amount));
    fields_to_json(row, KeySet(ability_keys()), &ability);
    // Both are always there, and `who` is always a list, so that a team's can replace them whole.
    Json who = ability.who.any.empty() ? Json::list() : filters_to_json(rules, ability.who);
    if (who.is(Json::Type::list)) {
        row.add("who", std::move(who));
    } else {
        row.add("who", Json::list()).items.push_back(std::move(who));
    }
    add_condition(row, rules, ability.when);
    if (!ability.when) row.add("when", Json::object());
    row.add("actions", actions_to_json(rules, ability.actions));
    return row;
}

}  // namespace

void read_counters(const Rules& rules, std::vector<Counter>& counters, const Json& table) {
    const TableRows rows(table);
    limit_rows(rows, table, "counters", limits::counters);
    read_rows(counters, rows, [](Counter& counter, const Json& row) {
        fields_from_json(row, counter_keys(), &counter);
        if (const Json* on = row.find("on")) read_keeper(counter, *on);
    });
    for (size_t index = 0; index < counters.size(); ++index)
        check_counter(counters[index], rules.tables(Team::none).counters[index], *rows.by_name[index]);
}

void read_abilities(const Rules& rules, std::vector<Ability>& abilities, const Json& table) {
    const TableRows rows(table);
    limit_rows(rows, table, "abilities", limits::rows);
    read_rows(abilities, rows, [&](Ability& ability, const Json& row) {
        fields_from_json(row, ability_keys(), &ability);
        lay_cost(rules, ability, row["cost"]);
    });
}

void read_play(Rules& rules, const TableLayers& layers) {
    if (rules.behaviour == 1) return;
    for (size_t set = 0; set < layers.size(); ++set)
        PlayReader(rules, rules.table_sets[set]).read(layers.tables(set));
    sum_up_play(rules);
}

AbilityHandle ability_named(const Rules& rules, const Json& name) {
    return blaming(name, [&] { return find_ability(rules, name.text); });
}

void add_counters_and_abilities(Json& json, const Rules& rules, const Tables& tables) {
    Json& counters = json.add("counters", Json::object());
    for (const Counter& counter : tables.counters) {
        Json& row = counters.add(counter.name, Json::object());
        row.add("on", keeper_to_json(counter));
        fields_to_json(row, KeySet(counter_keys()), &counter);
        row.add("on_empty", actions_to_json(rules, counter.on_empty));
    }
    Json& abilities = json.add("abilities", Json::object());
    for (const Ability& ability : tables.abilities)
        abilities.add(ability.name, ability_to_json(rules, ability));
}

void add_abilities_and_triggers(Json& row, const Rules& rules, const UnitType& type) {
    Json& abilities = row.add("abilities", Json::list());
    for (const AbilityHandle ability : type.abilities)
        abilities.items.push_back(Json::of_text(rules.ability(ability).name));
    row.add("on_hit", actions_to_json(rules, type.on_hit));
    row.add("on_death", actions_to_json(rules, type.on_death));
    if (KeySet(type_keys(), cases_of(type.kind)).find("on_arrive") != nullptr)
        row.add("on_arrive", actions_to_json(rules, type.on_arrive));
}

}  // namespace throng
