// The tables of named rows: effects, materials and types.
#include <algorithm>

#include "scenario/parents.hpp"
#include "scenario/readers.hpp"

namespace throng {
namespace {

// A value that changes nothing is the same as none.
void lay_over(std::vector<StatValue>& values, const Json& by_stat, double changes_nothing) {
    for (const Json& given : by_stat.items) {
        const StatHandle stat = find_stat(given.key);
        std::erase_if(values, [stat](const StatValue& old) { return old.stat == stat; });
        const auto after = std::find_if(values.begin(), values.end(),
                                        [stat](const StatValue& old) { return old.stat > stat; });
        if (given.number.value != changes_nothing) values.insert(after, {stat, given.number.value});
    }
}

void apply_row(Effect& effect, const Json& row) {
    fields_from_json(row, effect_keys(), &effect);
    lay_over(effect.add, row["add"], 0);
    lay_over(effect.multiply, row["multiply"], 1);
    if (const Json* type = row.find("damage_type")) effect.damage_type = enum_of<DamageType>(*type);
}

// An effect or a material needs no keys, so a misspelt name would quietly add one and change nothing. Short
// names are too often one letter apart on purpose, as are slow and glow.
void refuse_misspelt_row(const std::string& what, const TableRows& rows, const Json& row) {
    if (row.serial == 0) return;
    for (const Json* built_in : rows.by_name) {
        if (built_in->serial != 0) continue;
        const std::string& name = built_in->key;
        const bool shuffled = std::is_permutation(name.begin(), name.end(), row.key.begin(), row.key.end());
        if ((shuffled || name.size() > 5) && !row.key.starts_with(name) &&
            edit_distance(name, row.key) == 1) {
            throw Mistake(row, "unknown " + what + ' ' + in_quotes(row.key) + "; did you mean " +
                                   in_quotes(name) + "? A new " + what +
                                   " with so near a name needs \"extends\"");
        }
    }
}

// The list replaces `values` whole, if it is there.
template <class Value, class Read>
void replace_list(std::vector<Value>& values, const Json& list, Read read) {
    if (!list.is(Json::Type::list)) return;
    values.clear();
    for (const Json& item : list.items) values.push_back(blaming(item, [&] { return read(item); }));
}

// A built-in row's `flies` gives way to the `moves` that is laid over it.
void apply_moves(UnitType& type, const Json& row) {
    const Json* moves = row.find("moves");
    const Json* flies = row.find("flies");
    if (flies != nullptr) type.moves = flies->number.value != 0 ? Moves::fly : Moves::walk;
    if (moves != nullptr) {
        const auto given = enum_of<Moves>(*moves);
        if (flies != nullptr && flies->serial != 0 && (given == Moves::fly) != (type.moves == Moves::fly)) {
            throw Mistake(*moves, in_quotes(moves->text) + " contradicts \"flies\": " + one_line(*flies) +
                                      "; give only one of the two");
        }
        if (type.kind == Kind::tower && given != Moves::walk)
            throw Mistake(*moves, "a tower cannot fly or swim");
        type.moves = given;
    }
    type.flies = type.kind == Kind::boid && type.moves != Moves::walk;
}

void apply_row(const Rules& rules, UnitType& type, const Json& row) {
    fields_from_json(row, stat_keys(), &type.stats);
    fields_from_json(row, type_keys(), &type);
    // The built-in leash is for lanes. One that a scenario gives holds everywhere, unless it says otherwise.
    if (row["leash"].serial != 0 && row["leash_needs_lane"].serial == 0) type.leash_needs_lane = false;
    apply_moves(type, row);
    if (const Json* word = row.find("neighbourhood")) type.local = same_word(word->text, "local");
    replace_list(type.aura, row["aura"], [&](const Json& name) { return find_effect(rules, name.text); });
    replace_list(type.gifts, row["gifts"], [&](const Json& name) { return known_item(rules, name.text); });
    replace_list(type.abilities, row["abilities"], [&](const Json& name) {
        const AbilityHandle next = find_ability(rules, name.text);
        if (std::find(type.abilities.begin(), type.abilities.end(), next) != type.abilities.end())
            throw Error(Fault::bad_input, in_quotes(name.text) + " is listed twice");
        return next;
    });
    replace_list(type.priority, row["priority"], [&](const Json& word) {
        const auto next = enum_of<TargetClass>(word);
        if (std::find(type.priority.begin(), type.priority.end(), next) != type.priority.end()) {
            throw Error(Fault::bad_input, in_quotes(word.text) + " is listed twice");
        }
        return next;
    });
}

// A row that extends nothing and lacks keys is most often a misspelt name.
void require_complete_row(const TableRows& rows, size_t index, Kind kind) {
    const Json& row = *rows.by_name[index];
    const KeySet keys = KeySet().with(stat_keys(), cases_of(kind)).with(type_keys(), cases_of(kind));
    std::vector<std::string_view> missing = missing_keys(keys, row, *rows.defaults);
    if (row.find("moves") != nullptr || rows.defaults->find("moves") != nullptr) std::erase(missing, "flies");
    if (row.find("targets") != nullptr) std::erase(missing, "priority");
    if (missing.empty()) return;
    std::vector<std::string_view> others = rows.names;
    std::erase(others, row.key);
    throw Mistake(row, unknown_word(std::string(name_of(kind)) + " type", row.key, others) +
                           ". A new type needs \"extends\", or else these keys: " + listed(missing));
}

void read_kind(const Rules& rules, std::vector<UnitType>& types, Kind kind, const Json& table) {
    const TableRows rows(table);
    const size_t first = types.size();
    if (first + rows.by_name.size() > limits::rows) {
        throw Mistake(table, "more types than the limit of " + std::to_string(limits::rows),
                      Fault::over_limit);
    }
    types.resize(first + rows.by_name.size());
    for (const size_t index : rows.order) {
        UnitType& type = types[first + index];
        if (rows.parents[index] == no_parent) {
            require_complete_row(rows, index, kind);
            type.kind = kind;
            apply_row(rules, type, *rows.defaults);
        } else {
            type = types[first + rows.parents[index]];
            type.spawn_weight = 0;
        }
        type.name = rows.by_name[index]->key;
        apply_row(rules, type, *rows.by_name[index]);
    }
}

// A wolf's row that was copied brings its spawn_weight along, and was not meant to take a share of the rolls.
void keep_copies_from_rolls(const Rules& rules, std::vector<UnitType>& types, const Json& tables) {
    if (rules.behaviour == 1) return;
    std::vector<bool> is_rolled(types.size());
    for (const std::string_view name : personalities)
        is_rolled[find_type(rules, Kind::wolf, name) - 1] = true;
    for (const Json& name : tables["wolf_life"]["also_rolled"].items)
        is_rolled[type_named(rules, Kind::wolf, name) - 1] = true;
    for (size_t row = 0; row < types.size(); ++row) {
        UnitType& type = types[row];
        if (type.spawn_weight != 0 && !is_rolled[row] &&
            tables["wolves"][type.name].find("extends") == nullptr)
            type.spawn_weight = 0;
    }
}

void assign_personalities(const Rules& rules, std::vector<UnitType>& types, const Json& table) {
    float total_weight = 0;
    for (UnitType& type : types) {
        if (type.kind != Kind::wolf) continue;
        total_weight += type.spawn_weight;
        int matches = 0;
        for (const std::string_view name : personalities) {
            const TypeHandle handle = find_type(rules, Kind::wolf, name);
            if (types[handle - 1].stored_id != type.stored_id) continue;
            type.personality = handle;
            ++matches;
        }
        if (matches != 1) {
            throw Mistake(value_to_blame(table[type.name]["stored_id"], table),
                          "the stored_id of " + in_quotes(type.name) + " must be that of exactly one of " +
                              listed(personalities));
        }
    }
    if (total_weight == 0)
        throw Mistake(table, "every wolf's spawn weight is 0; expected at least one above 0");
}

void require_same_for_all(const Rules& rules, const std::vector<UnitType>& types, const Json& tables) {
    for (size_t i = 0; i < types.size(); ++i) {
        const UnitType& type = types[i];
        const std::string keys = difference_in_nature(type, rules.tables(Team::none).types[i]);
        if (keys.empty()) continue;
        const Json& table = tables[table_of(type.kind)];
        throw Mistake(value_to_blame(table[type.name], table),
                      keys + " of " + in_quotes(type.name) + " must be the same for every team");
    }
}

}  // namespace

std::string difference_in_nature(const UnitType& type, const UnitType& other) {
    if (type.flies != other.flies || type.local != other.local) return "flies and neighbourhood";
    if (type.stored_id != other.stored_id) return "stored_id";
    if (type.moves != other.moves) return "moves";
    for (const Activity activity : {Activity::flock, Activity::panic, Activity::turn_back}) {
        if (type.does(activity) != other.does(activity))
            return "the " + std::string(name_of(activity)) + " goal";
    }
    if (type.kind == Kind::boid && type.does(Activity::fight) != other.does(Activity::fight))
        return "the fight goal";
    if (type.stays_when_dead() != other.stays_when_dead()) return "the respawning";
    return type.drifts != other.drifts ? "the goals" : "";
}

std::string_view table_of(Kind kind) {
    constexpr std::array<std::string_view, 7> tables{"",         "minions", "towers", "heroes",
                                                     "monsters", "wolves",  "flocks"};
    return tables.at(static_cast<size_t>(kind));
}

void read_effects(std::vector<Effect>& effects, const Json& table) {
    const TableRows rows(table);
    if (rows.by_name.size() > limits::rows) {
        throw Mistake(table, "more effects than the limit of " + std::to_string(limits::rows),
                      Fault::over_limit);
    }
    effects.resize(rows.by_name.size());
    for (const size_t index : rows.order) {
        Effect& effect = effects[index];
        const Json& row = *rows.by_name[index];
        if (rows.parents[index] == no_parent) {
            refuse_misspelt_row("effect", rows, row);
            apply_row(effect, *rows.defaults);
        } else {
            effect = effects[rows.parents[index]];
        }
        effect.name = row.key;
        apply_row(effect, row);
        if (effect.heal > 0 && effect.heal_every == 0) {
            throw Mistake(value_to_blame(row, table),
                          in_quotes(row.key) + " heals, so it needs a heal_every above 0 seconds");
        }
        if (effect.damage > 0 && effect.damage_every == 0) {
            throw Mistake(value_to_blame(row, table),
                          in_quotes(row.key) + " does damage, so it needs a damage_every above 0 seconds");
        }
    }
}

void read_materials(Rules& rules, const Json& table) {
    const TableRows rows(table);
    if (rows.by_name.size() > limits::materials) {
        throw Mistake(table,
                      "more materials than the limit of " + std::to_string(limits::materials) +
                          ", with the built-in ones",
                      Fault::over_limit);
    }
    std::vector<Material>& materials = rules.backdrop->terrain.materials;
    materials.resize(rows.by_name.size());
    for (const size_t index : rows.order) {
        Material& material = materials[index];
        const Json& row = *rows.by_name[index];
        if (rows.parents[index] == no_parent) {
            refuse_misspelt_row("material", rows, row);
            fields_from_json(*rows.defaults, material_keys(), &material);
        } else {
            material = materials[rows.parents[index]];
        }
        material.name = row.key;
        fields_from_json(row, material_keys(), &material);
        if (material.solid && material.liquid) {
            throw Mistake(value_to_blame(row, table),
                          in_quotes(row.key) + " cannot be both solid and liquid");
        }
    }
}

void read_types(Rules& rules, std::vector<UnitType>& types, const Json& tables) {
    for (const Kind kind : every_kind) read_kind(rules, types, kind, tables[table_of(kind)]);
    for (const Kind kind : every_kind) default_type(rules, kind);  // throws if it is missing
    keep_copies_from_rolls(rules, types, tables);
    assign_personalities(rules, types, tables["wolves"]);
    read_minds(rules, types, tables);
    require_same_for_all(rules, types, tables);
}

}  // namespace throng
