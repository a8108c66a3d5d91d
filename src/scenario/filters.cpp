#include "scenario/filters.hpp"

#include <algorithm>

#include "scenario/mind_shapes.hpp"

namespace throng {
namespace {

constexpr Cases enemies_only = cases_of(Relation::enemy);

// Of a list that may be given as its one item.
std::span<const Json> items_in(const Json& json) {
    if (json.is(Json::Type::null)) return {};
    return json.is(Json::Type::list) ? std::span(json.items) : std::span(&json, 1);
}

Json one_or_list(Json list) { return list.items.size() == 1 ? std::move(list.items[0]) : std::move(list); }

template <class Enum>
Cases read_set(const Json& json) {
    Cases set = 0;
    for (const Json& word : items_in(json)) set |= cases_of(enum_of<Enum>(word));
    return set;
}

template <class Enum>
void add_set(Json& object, std::string_view key, Cases set) {
    const Words names = names_of(Enum{});
    Json list = Json::list();
    for (size_t number = 0; number < names.size(); ++number) {
        if (has(set, number)) list.items.push_back(Json::of_text(names[number]));
    }
    if (set != 0) object.add(key, one_or_list(std::move(list)));
}

std::optional<bool> read_optional_flag(const Json& flag) {
    return flag.is(Json::Type::flag) ? std::optional(flag.number.value != 0) : std::nullopt;
}

void add_optional_flag(Json& object, std::string_view key, std::optional<bool> flag) {
    if (flag) object.add(key, Json::of_flag(*flag));
}

// Kinds may share a name, and then it stands for the type of each.
std::vector<TypeHandle> read_filter_types(const Rules& rules, const Json& json) {
    const std::vector<UnitType>& types = rules.tables(Team::none).types;
    std::vector<TypeHandle> handles;
    for (const Json& name : items_in(json)) {
        const size_t before = handles.size();
        for (size_t row = 0; row < types.size(); ++row) {
            if (same_word(types[row].name, name.text)) handles.push_back(static_cast<TypeHandle>(row + 1));
        }
        if (handles.size() == before) handles.push_back(type_named(rules, Kind::none, name));
    }
    std::sort(handles.begin(), handles.end());
    handles.erase(std::unique(handles.begin(), handles.end()), handles.end());
    return handles;
}

Families read_filter_families(const Rules& rules, const Json& json) {
    const std::vector<std::string_view> known(rules.minds.families.begin(), rules.minds.families.end());
    Families families;
    for (const Json& name : items_in(json)) {
        const size_t row = index_in(known, name.text);
        if (known.empty())
            throw Mistake(name, "unknown family " + in_quotes(name.text) + "; no type has any \"families\"");
        if (row == known.size()) throw Mistake(name, unknown_word("family", name.text, known));
        families.set(row);
    }
    return families;
}

// The kinds that it can match.
Cases kinds_matched(const Rules& rules, const Filter& filter, bool& any_flying_boid) {
    const std::vector<UnitType>& types = rules.tables(Team::none).types;
    Cases kinds = 0;
    for (size_t row = 0; row < types.size(); ++row) {
        if (!may_match(filter, types[row], static_cast<TypeHandle>(row + 1))) continue;
        any_flying_boid |= types[row].flies;
        if (!types[row].flies) kinds |= cases_of(types[row].kind);
    }
    return kinds;
}

Cases scope_of(const Rules& rules, const Filter& filter) {
    bool any_flying_boid = false;
    const Cases kinds = kinds_matched(rules, filter, any_flying_boid);
    const Cases in_the_air = any_flying_boid ? cases_of(Scope::flying_boids) : 0;
    const Cases prey = cases_of(Kind::hero) | (filter.summon == true ? cases_of(Kind::wolf) : 0);
    if (kinds == 0) return in_the_air;
    if (has(kinds, Kind::boid)) return in_the_air | cases_of(Scope::bodies);
    if (filter.relations == enemies_only) return in_the_air | cases_of(Scope::enemies);
    if ((kinds & ~prey) == 0) return in_the_air | cases_of(Scope::prey);
    const bool is_stray = kinds == cases_of(Kind::monster) && filter.summon == false;
    return in_the_air | cases_of(is_stray ? Scope::strays : Scope::fighters);
}

// A filter for all that flies makes sense before anything does. One that names types or families does not.
void require_some_match(const Rules& rules, const Filter& filter, const Json& json) {
    bool any_flying_boid = false;
    const bool names_some = !filter.types.empty() || filter.families.any();
    const bool is_impossible = names_some
                                   ? kinds_matched(rules, filter, any_flying_boid) == 0 && !any_flying_boid
                                   : filter.kinds == cases_of(Kind::tower) && filter.flies == true;
    if (is_impossible) throw Mistake(json, "no type has all of these keys, so the filter matches nobody");
}

Filter read_filter(const Rules& rules, const Json& json) {
    Filter filter{.kinds = read_set<Kind>(json["kind"]),
                  .types = read_filter_types(rules, json["type"]),
                  .families = read_filter_families(rules, json["family"]),
                  .relations = read_set<Relation>(json["relation"]),
                  .at_peace = read_optional_flag(json["at_peace"]),
                  .flies = read_optional_flag(json["flies"]),
                  .summon = read_optional_flag(json["summon"]),
                  .hurt = read_set<Party>(json["hurt"]),
                  .hurt_by = read_set<Party>(json["hurt_by"]),
                  .seconds = read_optional(json["seconds"])};
    filter.asks_type = !filter.types.empty() || filter.families.any() || filter.flies;
    if (filter.seconds && (filter.hurt | filter.hurt_by) == 0)
        throw Mistake(json["seconds"], R"(it would be ignored without "hurt" or "hurt_by")");
    const float usual = filter.hurt == cases_of(Party::allied_hero) ? rules.world.tower_anger_seconds
                                                                    : rules.minds.hurt_seconds;
    filter.lately = rules.ticks(filter.seconds.value_or(usual));
    if (filter.seconds) filter.lately = greater(filter.lately, Tick{1});
    const Relation never = filter.at_peace == true ? Relation::enemy : Relation::ally;
    if (filter.at_peace && filter.relations == cases_of(never)) {
        throw Mistake(json["at_peace"], std::string(*filter.at_peace ? "no enemy" : "every ally") +
                                            " is at peace, so the filter matches nobody");
    }
    require_some_match(rules, filter, json);
    return filter;
}

Json filter_to_json(const Rules& rules, const Filter& filter) {
    Json json = Json::object();
    add_set<Kind>(json, "kind", filter.kinds);
    Json types = Json::list();
    for (const TypeHandle type : filter.types) types.items.push_back(Json::of_text(rules.type(type).name));
    const auto by_name = [](const Json& a, const Json& b) { return a.text < b.text; };
    const auto is_same = [](const Json& a, const Json& b) { return a.text == b.text; };
    std::sort(types.items.begin(), types.items.end(), by_name);
    types.items.erase(std::unique(types.items.begin(), types.items.end(), is_same), types.items.end());
    if (!types.items.empty()) json.add("type", one_or_list(std::move(types)));
    if (filter.families.any()) json.add("family", one_or_list(families_to_json(rules, filter.families)));
    add_set<Relation>(json, "relation", filter.relations);
    add_optional_flag(json, "at_peace", filter.at_peace);
    add_optional_flag(json, "flies", filter.flies);
    add_optional_flag(json, "summon", filter.summon);
    add_set<Party>(json, "hurt", filter.hurt);
    add_set<Party>(json, "hurt_by", filter.hurt_by);
    add_optional(json, "seconds", filter.seconds);
    return json;
}

}  // namespace

bool may_match(const Filter& filter, const UnitType& type, TypeHandle handle) {
    return (filter.kinds == 0 || has(filter.kinds, type.kind)) && admits_type(filter, type, handle);
}

Filters read_filters(const Rules& rules, const Json& json) {
    Filters filters;
    for (const Json& item : items_in(json)) {
        const Filter& filter = filters.any.emplace_back(read_filter(rules, item));
        if (is_answered_by_grudges(filter)) {
            filters.by_grudge = true;
        } else {
            filters.scope |= scope_of(rules, filter);
        }
    }
    return filters;
}

std::optional<CounterTest> read_counter_test(const Rules& rules, const Json& json) {
    const Json* name = json.find("counter");
    for (const std::string_view key : {"team", "above", "below"}) {
        if (name == nullptr && json.find(key) != nullptr)
            throw Mistake(json[key], R"(it would be ignored without "counter")");
    }
    if (name == nullptr) return std::nullopt;
    CounterTest test;
    test.counter = blaming(*name, [&] { return find_counter(rules, name->text); });
    if (const Json* above = json.find("above")) test.above = rounded(above->number.value * 1000);
    if (const Json* below = json.find("below")) test.below = rounded(below->number.value * 1000);
    if (test.above && test.below && *test.below <= *test.above + 1)
        throw Mistake(json, "no counter is ever in that range");
    if (const Json* team = json.find("team")) {
        if (rules.counter(test.counter).keeper != Keeper::team)
            throw Mistake(
                *team, "it would be ignored, since " + in_quotes(name->text) + " is not a counter of teams");
        test.team = team_named(rules, *team);
    }
    return test;
}

std::optional<Condition> read_condition(const Rules& rules, const Json& json, Kind asker) {
    if (json.items.empty()) return std::nullopt;
    Condition when{.health_below_percent = read_optional(json["health_below_percent"]),
                   .health_above_percent = read_optional(json["health_above_percent"]),
                   .weather = std::nullopt,
                   .summon = read_optional_flag(json["summon"]),
                   .guarding = read_optional_flag(json["guarding"])};
    if (const Json* weather = json.find("weather")) when.weather = enum_of<Weather>(*weather);
    if (when.health_below_percent.value_or(101) <= when.health_above_percent.value_or(0) ||
        when.health_above_percent == 100.0F)
        throw Mistake(json, "no unit's health is ever in that range");
    if (when.guarding && asker != Kind::wolf && asker != Kind::none)
        throw Mistake(json["guarding"], "only a wolf can be told to guard");
    when.counter = read_counter_test(rules, json);
    if (const Counter* row =
            when.counter && asker != Kind::none ? &rules.counter(when.counter->counter) : nullptr) {
        if (row->keeper == Keeper::unit && !has(row->kinds, asker))
            throw Mistake(json["counter"],
                          "a " + std::string(name_of(asker)) + " has no counter " + in_quotes(row->name));
    }
    return when;
}

std::optional<float> read_optional(const Json& number) {
    return number.is(Json::Type::number) ? std::optional(narrowed(number.number.value)) : std::nullopt;
}

Json filters_to_json(const Rules& rules, const Filters& filters) {
    Json list = Json::list();
    for (const Filter& filter : filters.any) list.items.push_back(filter_to_json(rules, filter));
    return one_or_list(std::move(list));
}

Json families_to_json(const Rules& rules, const Families& families) {
    Json list = Json::list();
    for (size_t row = 0; row < rules.minds.families.size(); ++row) {
        if (families[row]) list.items.push_back(Json::of_text(rules.minds.families[row]));
    }
    return list;
}

Json thousandths_to_json(Milli amount) { return Json::of_number(static_cast<double>(amount) / 1000); }

void add_counter_test(Json& when, const Rules& rules, const CounterTest& test) {
    when.add("counter", Json::of_text(rules.counter(test.counter).name));
    if (test.team != Team::none) when.add("team", Json::of_text(rules.teams.name(test.team)));
    if (test.above) when.add("above", thousandths_to_json(*test.above));
    if (test.below) when.add("below", thousandths_to_json(*test.below));
}

void add_condition(Json& object, const Rules& rules, const std::optional<Condition>& when) {
    if (!when) return;
    Json& json = object.add("when", Json::object());
    add_optional(json, "health_below_percent", when->health_below_percent);
    add_optional(json, "health_above_percent", when->health_above_percent);
    if (when->weather) json.add("weather", Json::of_text(name_of(*when->weather)));
    add_optional_flag(json, "summon", when->summon);
    add_optional_flag(json, "guarding", when->guarding);
    if (when->counter) add_counter_test(json, rules, *when->counter);
}

void add_optional(Json& object, std::string_view key, std::optional<float> number) {
    if (number) object.add(key, Json::of_number(widened(*number)));
}

}  // namespace throng
