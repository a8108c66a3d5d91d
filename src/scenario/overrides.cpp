// `--set path=value`: edits to the scenario's JSON, made before it is checked.
#include <algorithm>

#include "rules/limits.hpp"
#include "scenario/layers.hpp"
#include "scenario/shapes.hpp"
#include "scenario/size_limits.hpp"
#include "text/json_limits.hpp"
#include "text/limits.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

using Type = Json::Type;

// `shape` is null for a path that no scenario has.
Json value_of(std::string_view key, const Shape* shape, std::string_view written) {
    const JsonLimits allowed{.check = [shape](const LongValue& value) { return excess_of(shape, value); }};
    check_byte_limit(written, allowed);
    const std::string_view text = trimmed(written);
    if (!is_utf8(text)) throw Error(Fault::bad_input, "the value is not UTF-8");
    if (text.starts_with('"')) return parse_json(text, allowed);
    if (key == "wolf_data" || key == "name") return Json::of_text(text);
    if (text.starts_with('{') || text.starts_with('[')) return parse_json(text, allowed);
    if (same_word(text, "true") || same_word(text, "false")) return Json::of_flag(same_word(text, "true"));
    if (same_word(text, "null")) return {};
    const std::optional<Decimal> number = parse_decimal(text);
    if (!number) return Json::of_text(text);
    Json json = Json::of_type(Type::number);
    json.number = *number;
    return json;
}

void drop_step(std::string_view& path, size_t length) {
    path.remove_prefix(length);
    if (path.size() > 1 && path.front() == '.') path.remove_prefix(1);
}

// Takes `key`, `3` or `[3]` from the front of `path`.
std::string_view take_step(std::string_view& path) {
    const bool bracketed = path.starts_with('[');
    const size_t end = bracketed ? path.find(']') : std::min(path.find_first_of(".["), path.size());
    const std::string_view step = bracketed ? path.substr(1, end - 1) : path.substr(0, end);
    if (step.empty() || end == std::string_view::npos) {
        throw Error(Fault::bad_input,
                    "expected a path such as tables.minions.melee.hp or units.ann.stats.hp");
    }
    drop_step(path, bracketed ? end + 1 : end);
    return step;
}

// A list's item is picked by its `name`, which may have dots in it, or by its place, counted from 0.
Json& take_item(Json& list, std::string_view& path) {
    Json* named = nullptr;
    size_t longest = 0;
    std::vector<std::string_view> names;
    for (Json& item : list.items) {
        const std::string& name = item["name"].text;
        if (!name.empty()) names.push_back(name);
        if (name.size() > longest && starts_with_step(path, name)) {
            named = &item;
            longest = name.size();
        }
    }
    if (named != nullptr) {
        drop_step(path, longest);
        return *named;
    }
    const std::string_view step = take_step(path);
    const std::optional<Decimal> place = parse_decimal(step);
    if (!place) throw Error(Fault::bad_input, unknown_word("name", step, names));
    if (!place->is_whole || place->value < 0 || place->whole >= list.items.size()) {
        throw Error(Fault::bad_input, "there is no item " + std::string(step) + " in a list of " +
                                          std::to_string(list.items.size()) + ", counted from 0");
    }
    return list.items[static_cast<size_t>(place->whole)];
}

// Takes one step from `place`. `beneath` is what lies under it: a list from there is copied in, so
// that one item of it can be changed.
Json& take_member(Json& place, const Json*& beneath, std::string_view& path) {
    if (!place.is(Type::object) && !place.is(Type::null)) {
        throw Error(Fault::bad_input,
                    in_quotes(place.key) + " is a single value, with no " + in_quotes(path));
    }
    const std::string_view step = take_step(path);
    Json& member = place.member(step);
    beneath = &(*beneath)[step];
    if (member.is(Type::null) && beneath->is(Type::list)) member = *beneath;
    return member;
}

// What a scenario's keys lie over, but for its teams.
Json defaults_of(const Json& built_in_tables) {
    Json defaults;
    clear_lines(defaults.add("tables", built_in_tables));
    defaults.add("units", Json::list());
    defaults.add("commands", Json::list());
    return defaults;
}

// The same for the team on this path. Null if there is none.
Json defaults_of_team(const Json& scenario, const Json& defaults, std::string_view path) {
    Json of_team;
    if (!starts_with_step(path, "teams")) return of_team;
    Json shared = defaults["tables"];
    if (scenario["tables"].is(Type::object)) merge(shared, scenario["tables"]);
    drop_step(path, std::string_view("teams").size());
    if (!path.empty()) of_team.member("teams").member(take_step(path)).add("tables", std::move(shared));
    return of_team;
}

void apply(Json& scenario, const Override& edit, const Json& defaults) {
    std::string_view path = trimmed(edit.path);
    if (!is_utf8(path)) throw Error(Fault::bad_input, "the path is not UTF-8");
    if (starts_with_step(path, "include"))
        throw Error(Fault::bad_input, "the files are included first, so name them in the scenario itself");
    if (path.starts_with("map.") && scenario["map"].is(Type::text)) {
        clear_lines(scenario.set("map", built_in_map_json(scenario["map"].text)));
    }
    const Json of_team = defaults_of_team(scenario, defaults, path);
    const Json* beneath = of_team.is(Type::null) ? &defaults : &of_team;
    Json* place = &scenario;
    const Shape* expected = &shape::scenario;
    for (size_t depth = 0; depth == 0 || !path.empty(); ++depth) {
        if (depth == limits::nesting) {
            throw Error(Fault::over_limit, "the path is nested deeper than the limit of " +
                                               std::to_string(limits::nesting) + " levels");
        }
        if (place->is(Type::packed)) unpack(*place);
        const bool in_list = place->is(Type::list);
        place = in_list ? &take_item(*place, path) : &take_member(*place, beneath, path);
        expected = inner_shape(expected, {.in_list = in_list, .key = place->key});
    }
    Json value = value_of(place->key, expected, edit.value);
    clear_lines(value);
    value.key = place->key;
    value.file = place->file;
    *place = std::move(value);
}

void renumber(Json& json, uint32_t& serial) {
    json.serial = ++serial;
    for (Json& item : json.items) renumber(item, serial);
}

}  // namespace

void clear_lines(Json& json) {
    json.line = 0;
    for (Json& item : json.items) clear_lines(item);
}

bool starts_with_step(std::string_view path, std::string_view step) {
    if (step.empty() || !path.starts_with(step)) return false;
    return path.size() == step.size() || path[step.size()] == '.' || path[step.size()] == '[';
}

Json value_of_override(const Override& edit) {
    const std::string_view path = trimmed(edit.path);
    return value_of(path.substr(path.rfind('.') + 1), nullptr, edit.value);
}

bool may_replace(const Override& edit, const LongValue& value) {
    std::string_view path = trimmed(edit.path);
    try {
        for (const LongValue::Step& step : value.path) {
            // An item may be picked by its name, which is not known until the scenario is built.
            if (path.empty() || step.in_list) return true;
            if (take_step(path) != step.key) return false;
        }
    } catch (const Error&) {
        return false;  // apply_overrides says what is wrong with the path
    }
    return path.empty();
}

void apply_overrides(Json& scenario, std::span<const Override> overrides, const Json& built_in_tables) {
    if (overrides.empty() || !scenario.is(Type::object)) return;
    const Json defaults = defaults_of(built_in_tables);
    for (const Override& edit : overrides) {
        try {
            apply(scenario, edit, defaults);
        } catch (const Error& error) {
            const Fault fault = error.fault == Fault::over_limit ? error.fault : Fault::bad_input;
            throw Error(fault, "cannot set " + in_quotes(edit.path) + ": " + error.what());
        }
    }
    uint32_t serial = 0;
    renumber(scenario, serial);
}

}  // namespace throng
