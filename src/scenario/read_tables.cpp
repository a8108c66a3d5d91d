// The tables that are a single row, and the order in which all tables are read.
#include <algorithm>
#include <set>

#include "scenario/filters.hpp"
#include "scenario/ignored.hpp"
#include "scenario/mind_shapes.hpp"
#include "scenario/play.hpp"

namespace throng {
namespace {

// Only those that a resolved row has, so that resolved JSON gives the same list.
void collect_items(Rules& rules, const TableLayers& layers) {
    std::set<std::string> items;
    const auto collect = [&items](const Json& list) {
        for (const Json& name : list.items) items.insert(name.text);
        if (items.size() > limits::rows) {
            throw Mistake(list, "more items than the limit of " + std::to_string(limits::rows),
                          Fault::over_limit);
        }
    };
    for (size_t set = 0; set < layers.size(); ++set) {
        const Json tables = layers.tables(set);
        collect(tables["wolf_life"]["treats"]);
        const Json& defaults = tables["wolves"]["defaults"];
        for (const Json& row : tables["wolves"].items) {
            if (&row == &defaults) continue;
            const bool has_its_own = row.find("gifts") != nullptr || row.find("extends") != nullptr;
            collect((has_its_own ? row : defaults)["gifts"]);
        }
    }
    rules.items.assign(items.begin(), items.end());
}

std::vector<TypeShare> read_shares(const Rules& rules, Kind kind, const Json& counts) {
    std::vector<TypeShare> shares;
    for (const Json& count : counts.items) {
        const TypeHandle type = blaming(count, [&] { return find_type(rules, kind, count.key); });
        const auto after = std::partition_point(shares.begin(), shares.end(),
                                                [type](TypeShare share) { return share.type < type; });
        if (after != shares.end() && after->type == type)
            throw Mistake(count, "repeated key " + in_quotes(count.key));
        shares.insert(after, {type, static_cast<int32_t>(count.number.value)});
    }
    return shares;
}

void read_settings(const Rules& rules, const Json& table, std::string_view name, Keys keys, void* row) {
    const std::vector<std::string_view> missing = missing_keys(KeySet(keys).in(rules.behaviour), table, {});
    if (!missing.empty()) throw Mistake(table, "the table " + in_quotes(name) + " lacks " + listed(missing));
    fields_from_json(table, keys, row);
}

void read_waves(const Rules& rules, Waves& waves, const Json& table) {
    read_settings(rules, table, "waves", wave_keys(), &waves);
    for (const Json& stage : table["stages"].items) {
        const float from = narrowed(stage["from"].number.value);
        const std::optional<CounterTest> when = read_counter_test(rules, stage["when"]);
        if (when && rules.counter(when->counter).keeper == Keeper::unit)
            throw Mistake(stage["when"]["counter"], "expected a counter of teams, or the world's");
        // One that does not always apply leaves some waves to the stage before.
        const bool may_share_time = when || stage.find("lane") != nullptr;
        if (!waves.stages.empty() &&
            (may_share_time ? from < waves.stages.back().from : from <= waves.stages.back().from)) {
            throw Mistake(stage["from"], "expected a time after that of the stage before");
        }
        waves.stages.push_back({from, read_shares(rules, Kind::minion, stage["minions"]), when});
    }
}

bool is_litter_of(const Litter& litter, TypeHandle a, TypeHandle b) {
    return (litter.first == a && litter.second == b) || (litter.first == b && litter.second == a);
}

Litter read_litter(const Rules& rules, const Json& json) {
    const auto parent = [&](size_t index) {
        const Json& name = json["parents"].items[index];
        if (index_in(personalities, name.text) == personalities.size()) {
            throw Mistake(name, unknown_word("personality", name.text, personalities));
        }
        return type_named(rules, Kind::wolf, name);
    };
    Litter litter{parent(0), parent(1), read_shares(rules, Kind::wolf, json["pups"])};
    if (std::none_of(litter.pups.begin(), litter.pups.end(), [](TypeShare pup) { return pup.count > 0; })) {
        throw Mistake(json["pups"], "expected at least one weight above 0");
    }
    return litter;
}

void read_litters(const Rules& rules, std::vector<Litter>& litters, const Json& list) {
    for (const Json& litter : list.items) litters.push_back(read_litter(rules, litter));
    for (const std::string_view first : personalities) {
        for (const std::string_view second : personalities) {
            const TypeHandle a = find_type(rules, Kind::wolf, first);
            const TypeHandle b = find_type(rules, Kind::wolf, second);
            const auto count = std::count_if(litters.begin(), litters.end(), [&](const Litter& litter) {
                return is_litter_of(litter, a, b);
            });
            if (count != 1) {
                throw Mistake(list, "expected one litter for the parents " + in_quotes(first) + " and " +
                                        in_quotes(second) + ", but found " + std::to_string(count));
            }
        }
    }
}

void give_wolves_pack_stats(Tables& tables, const Json& name) {
    const UnitType& pack = tables.types[tables.wolf_life.pack - 1];
    if (pack.flies || pack.local) {
        throw Mistake(name,
                      "wolf_life.pack names " + in_quotes(pack.name) + ", which must then walk, in groups");
    }
    for (UnitType& type : tables.types) {
        if (type.kind != Kind::wolf) continue;
        for (const Key& key : stat_keys()) {
            if (key.cases == cases_of(Kind::boid)) key.field.set(&type.stats, key.field.get(&pack.stats));
        }
    }
}

void read_wolf_life(const Rules& rules, Tables& tables, const Json& table) {
    WolfLife& life = tables.wolf_life;
    read_settings(rules, table, "wolf_life", wolf_life_keys(), &life);
    if (life.min_scale > life.max_scale) {
        throw Mistake(value_to_blame(table["min_scale"], table["max_scale"]),
                      "expected min_scale to be at most max_scale");
    }
    for (const Json& name : table["treats"].items) life.treats.push_back(known_item(rules, name.text));
    read_litters(rules, life.litters, table["litters"]);
    life.pack = type_named(rules, Kind::boid, table["pack"]);
    give_wolves_pack_stats(tables, table["pack"]);
}

void read_table_set(Rules& rules, Tables& tables, const Json& json) {
    read_effects(tables.effects, json["effects"]);
    read_counters(rules, tables.counters, json["counters"]);
    read_abilities(rules, tables.abilities, json["abilities"]);
    read_types(rules, tables.types, json);
    read_waves(rules, tables.waves, json["waves"]);
    read_settings(rules, json["economy"], "economy", economy_keys(), &tables.economy);
    read_settings(rules, json["bots"], "bots", bot_keys(), &tables.bots);
    tables.bots.think_period = rules.period(tables.bots.think_every);
    read_wolf_life(rules, tables, json["wolf_life"]);
}

// Each set has every row, so a short scenario could otherwise ask for a great many.
void limit_rows_of_teams(const Tables& shared, const TableLayers& layers) {
    const size_t rows =
        shared.types.size() + shared.effects.size() + shared.counters.size() + shared.abilities.size();
    const size_t most_sets = limits::team_rows / rows;
    if (layers.size() <= most_sets) return;
    throw Mistake(layers.own(most_sets),
                  "with " + std::to_string(rows) + " named rows, at most " + std::to_string(most_sets - 1) +
                      " teams can have tables that differ",
                  Fault::over_limit);
}

}  // namespace

TypeHandle type_named(const Rules& rules, Kind kind, const Json& name) {
    return blaming(name, [&] { return find_type(rules, kind, name.text); });
}

void read_tables(Rules& rules, const TableLayers& layers) {
    const Json shared = layers.tables(0);
    read_settings(rules, shared["world"], "world", world_keys(), &rules.world);
    read_settings(rules, shared["flocking"], "flocking", flocking_keys(), &rules.flocking);
    read_settings(rules, shared["minds"], "minds", minds_keys(), &rules.minds);
    if (rules.terrain.materials.empty()) read_materials(rules, shared["materials"]);  // they never change
    collect_items(rules, layers);
    rules.table_sets.resize(layers.size());
    read_table_set(rules, rules.table_sets[0], shared);
    limit_rows_of_teams(rules.table_sets[0], layers);
    for (size_t set = 1; set < layers.size(); ++set)
        read_table_set(rules, rules.table_sets[set], layers.tables(set));
    for (size_t team = 0; team < rules.teams.size(); ++team)
        rules.teams.table_set[team] = layers.set_of(team_at(team));
    refuse_ignored_keys(rules, layers);
}

}  // namespace throng
