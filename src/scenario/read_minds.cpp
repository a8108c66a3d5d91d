// The keys of a type that say what it does. They name other types, so they are read once all have names.
#include <algorithm>
#include <map>
#include <set>

#include "scenario/filters.hpp"
#include "scenario/ignored.hpp"
#include "scenario/mind_checks.hpp"
#include "scenario/mind_shapes.hpp"
#include "scenario/parents.hpp"
#include "scenario/play.hpp"
#include "scenario/short_targets.hpp"

namespace throng {
namespace {

// By type: the list that it has or inherits.
std::vector<const Json*> family_lists(const Json& tables) {
    std::vector<const Json*> lists;
    for_each_table(tables, [&](Kind /*kind*/, const TableRows& rows, size_t /*first*/) {
        const std::vector<const Json*> of_kind = rows.values_of("families");
        lists.insert(lists.end(), of_kind.begin(), of_kind.end());
    });
    return lists;
}

void collect_families(Rules& rules, std::span<const Json* const> lists) {
    std::map<std::string, std::string_view> spellings;
    for (const Json* list : lists) {
        for (const Json& name : list->items) {
            const std::string_view first = spellings.emplace(lower_case(name.text), name.text).first->second;
            if (first != name.text)
                throw Mistake(name, in_quotes(name.text) + " differs from " + in_quotes(first) +
                                        " only in letter case");
            if (spellings.size() > limits::families) {
                throw Mistake(name, "more families than the limit of " + std::to_string(limits::families),
                              Fault::over_limit);
            }
        }
    }
    for (const auto& spelling : spellings) rules.minds.families.emplace_back(spelling.second);
}

void read_families(Rules& rules, std::vector<UnitType>& types, const Json& tables) {
    const std::vector<const Json*> lists = family_lists(tables);
    const std::vector<UnitType>& shared = rules.tables(Team::none).types;
    if (&types == &shared) collect_families(rules, lists);
    const std::vector<std::string_view> known(rules.minds.families.begin(), rules.minds.families.end());
    for (size_t row = 0; row < types.size(); ++row) {
        bool is_known = true;
        for (const Json& name : lists[row]->items) {
            const size_t family = index_in(known, name.text);
            is_known &= family != known.size();
            if (is_known) types[row].families.set(family);
        }
        if (!is_known || types[row].families != shared[row].families)
            throw Mistake(*lists[row], "the families of " + in_quotes(types[row].name) +
                                           " must be the same for every team");
    }
}

TargetRule read_target_rule(const Rules& rules, const Json& json, Kind kind) {
    return {.who = read_filters(rules, json["who"]),
            .within = read_optional(json["within"]),
            .pick = enum_of<Pick>(json["pick"]),
            .interrupts = json["interrupts"].number.value != 0,
            .when = read_condition(rules, json["when"], kind)};
}

Goal read_goal(const Rules& rules, const Json& json, Kind kind) {
    check_goal(json, kind);
    const Json* ability = json.find("ability");
    return {.activity = enum_of<Activity>(json["do"]),
            .when = read_condition(rules, json["when"], kind),
            .speed = read_optional(json["speed"]),
            .keep = read_optional(json["keep"]),
            .within = read_optional(json["within"]),
            .seconds = read_optional(json["seconds"]),
            .radius = read_optional(json["radius"]),
            .rest = read_optional(json["rest"]),
            .heal = json["heal"].number.value != 0,
            .whom = read_filters(rules, json[json.find("from") != nullptr ? "from" : "to"]),
            .ability = ability == nullptr ? AbilityHandle{0} : ability_named(rules, *ability)};
}

template <class Read>
auto read_list(const Rules& rules, const Json& json, Kind kind, Read read) {
    std::vector<decltype(read(rules, json, kind))> items;
    for (const Json& item : json.items) items.push_back(read(rules, item, kind));
    return SharedList(std::move(items));
}

// Whether the row gives its targets the short way. What is built in gives way to what is laid over it.
bool has_short_targets(const Json& row, Kind kind) {
    const Json* targets = row.find("targets");
    bool is_short = false;
    for (const std::string_view name : short_keys_of(kind)) {
        const Json* key = row.find(name);
        if (key == nullptr || (targets != nullptr && key->serial == 0)) continue;
        if (targets != nullptr && targets->serial != 0)
            throw Mistake(
                *key,
                "it is a short way to give \"targets\", which this row has too; give only one of the two");
        is_short = true;
    }
    return is_short;
}

// `flags` is a type with the row's short keys in it.
void apply_mind(const Rules& rules, UnitType& type, const UnitType& flags, const Json& row) {
    if (has_short_targets(row, type.kind)) {
        type.targets = read_list(rules, spelt_out_targets(flags), type.kind, read_target_rule);
    } else if (const Json* targets = row.find("targets")) {
        type.targets = read_list(rules, *targets, type.kind, read_target_rule);
    }
    if (const Json* goals = row.find("goals")) type.goals = read_list(rules, *goals, type.kind, read_goal);
}

void read_minds_of_kind(const Rules& rules, std::span<UnitType> types, Kind kind, const TableRows& rows) {
    UnitType defaults;
    defaults.kind = kind;
    fields_from_json(*rows.defaults, type_keys(), &defaults);
    for (const Json& word : (*rows.defaults)["priority"].items)
        defaults.priority.push_back(enum_of<TargetClass>(word));
    apply_mind(rules, defaults, defaults, *rows.defaults);
    for (const size_t index : rows.order) {
        UnitType& type = types[index];
        const UnitType& parent = rows.parents[index] == no_parent ? defaults : types[rows.parents[index]];
        type.targets = parent.targets;
        type.goals = parent.goals;
        apply_mind(rules, type, type, *rows.by_name[index]);
        for (const Goal& goal : type.goals) type.activities |= cases_of(goal.activity);
    }
    // Only now, since a type may pass on what it makes no use of itself.
    for (size_t index = 0; index < types.size(); ++index) {
        require_means_to_fight(types[index], *rows.by_name[index]);
        clear_ignored_keys(types[index]);
    }
}

// Wolves of any type run together, but not with one that never fights, nor with one that they hunt.
void find_those_that_keep_apart(std::vector<UnitType>& types) {
    std::vector<TypeHandle> wolves;
    for (size_t row = 0; row < types.size(); ++row) {
        if (types[row].kind == Kind::wolf) wolves.push_back(static_cast<TypeHandle>(row + 1));
    }
    std::set<const Filter*> seen;  // types share them
    const auto keep_prey_apart = [&](const Filter& filter, TypeHandle hunter) {
        const bool names_others =
            (!filter.types.empty() || filter.families.any()) && !may_match(filter, types[hunter - 1], hunter);
        if (!names_others || !seen.insert(&filter).second) return;
        for (const TypeHandle prey : wolves)
            types[prey - 1].keeps_apart |= may_match(filter, types[prey - 1], prey);
    };
    for (const TypeHandle wolf : wolves) {
        UnitType& type = types[wolf - 1];
        type.keeps_apart |= type.targets.empty() && type.personality != wolf;
        for (const TargetRule& rule : type.targets) {
            for (const Filter& filter : rule.who.any) keep_prey_apart(filter, wolf);
        }
    }
}

Json target_rule_to_json(const Rules& rules, const TargetRule& rule) {
    Json json;
    json.add("who", filters_to_json(rules, rule.who));
    add_optional(json, "within", rule.within);
    if (rule.pick != Pick::nearest) json.add("pick", Json::of_text(name_of(rule.pick)));
    if (rule.interrupts) json.add("interrupts", Json::of_flag(true));
    add_condition(json, rules, rule.when);
    return json;
}

Json goal_to_json(const Rules& rules, const Goal& goal) {
    Json json;
    json.add("do", Json::of_text(name_of(goal.activity)));
    if (!goal.whom.any.empty())
        json.add(goal.activity == Activity::flee ? "from" : "to", filters_to_json(rules, goal.whom));
    if (goal.ability != 0) json.add("ability", Json::of_text(rules.ability(goal.ability).name));
    add_optional(json, "within", goal.within);
    add_optional(json, "seconds", goal.seconds);
    add_optional(json, "keep", goal.keep);
    add_optional(json, "radius", goal.radius);
    add_optional(json, "rest", goal.rest);
    if (goal.heal) json.add("heal", Json::of_flag(true));
    add_optional(json, "speed", goal.speed);
    add_condition(json, rules, goal.when);
    return json;
}

bool only_flocks(const UnitType& type) {
    return type.goals.size() == 1 && type.does(Activity::flock) && !type.goals[0].when &&
           !type.goals[0].speed;
}

}  // namespace

void read_minds(Rules& rules, std::vector<UnitType>& types, const Json& tables) {
    if (rules.behaviour == 1) {
        for (UnitType& type : types) {
            type.activities = type.kind == Kind::boid ? cases_of(Activity::flock) : every_case;
            type.drifts = type.flies && type.local;
        }
        return;
    }
    read_families(rules, types, tables);
    for_each_table(tables, [&](Kind kind, const TableRows& rows, size_t first) {
        read_minds_of_kind(rules, std::span(types).subspan(first, rows.by_name.size()), kind, rows);
    });
    for (UnitType& type : types) type.drifts = type.flies && type.local && only_flocks(type);
    find_those_that_keep_apart(types);
}

std::string resolved_targets(const Rules& rules, const Json& targets, Kind kind) {
    std::string text;
    for (const Json& rule : targets.items)
        text += one_line(target_rule_to_json(rules, read_target_rule(rules, rule, kind)));
    return text;
}

void add_mind(Json& row, const Rules& rules, const UnitType& type) {
    const Words short_keys = short_keys_of(type.kind);
    std::erase_if(row.items,
                  [&](const Json& member) { return index_in(short_keys, member.key) != short_keys.size(); });
    row.add("families", families_to_json(rules, type.families));
    Json& targets = row.add("targets", Json::list());
    for (const TargetRule& rule : type.targets) targets.items.push_back(target_rule_to_json(rules, rule));
    Json& goals = row.add("goals", Json::list());
    for (const Goal& goal : type.goals) goals.items.push_back(goal_to_json(rules, goal));
}

}  // namespace throng
