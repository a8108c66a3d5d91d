#include "scenario/amending.hpp"

#include <algorithm>

#include "scenario/play.hpp"
#include "scenario/shapes.hpp"
#include "scenario/size_limits.hpp"
#include "text/limits.hpp"

namespace throng {
namespace {

[[noreturn]] void refuse_change(const std::string& what) {
    throw Error(Fault::bad_input, what + " cannot change in a running world");
}

// Handles must keep their meaning.
template <class Row>
void require_same_names(const std::vector<Row>& before, const std::vector<Row>& after,
                        std::string_view what) {
    const auto [old, now] = std::mismatch(before.begin(), before.end(), after.begin(), after.end(),
                                          [](const Row& a, const Row& b) { return a.name == b.name; });
    if (old == before.end() && now == after.end()) return;
    const std::string& name = after.size() >= before.size() ? now->name : old->name;
    throw Error(Fault::bad_input,
                "a running world cannot gain or lose the " + std::string(what) + ' ' + in_quotes(name));
}

void require_same_frame(const Rules& before, const Rules& after) {
    const Tables& old = before.tables(Team::none);
    const Tables& now = after.tables(Team::none);
    require_same_names(old.types, now.types, "type");
    require_same_names(old.effects, now.effects, "effect");
    require_same_names(old.counters, now.counters, "counter");
    require_same_names(old.abilities, now.abilities, "ability");
    for (size_t row = 0; row < old.types.size(); ++row) {
        const std::string keys = old.types[row].kind != now.types[row].kind
                                     ? "the kind"
                                     : difference_in_nature(old.types[row], now.types[row]);
        if (!keys.empty()) refuse_change(keys + " of " + in_quotes(old.types[row].name));
    }
    for (size_t row = 0; row < old.counters.size(); ++row) {
        if (old.counters[row].keeper != now.counters[row].keeper ||
            old.counters[row].kinds != now.counters[row].kinds)
            refuse_change(R"(the "on" of )" + in_quotes(old.counters[row].name));
    }
    if (before.items != after.items) refuse_change("the set of all treats and gifts");
    if (before.world.max_slope != after.world.max_slope) refuse_change("world.max_slope");
    if (before.needs_level != after.needs_level)
        refuse_change("whether a flock in the air does more than flock");
}

std::shared_ptr<const Rules> with_tables(const Rules& scenario, const Json& written, Json built_in_tables) {
    validate(written, shape::scenario, scenario.behaviour);
    const auto rules = std::make_shared<Rules>(scenario);
    rules->table_sets.clear();
    rules->minds = Minds();
    rules->play = Play();
    rules->needs_level = false;
    apply_behaviour(*rules);
    const TableLayers layers(written, std::move(built_in_tables), rules->teams);
    read_tables(*rules, layers);
    read_play(*rules, layers);
    find_needs_of_minds(*rules);
    rules->written = one_line(written);
    return rules;
}

}  // namespace

std::string written_tables(const Json& scenario) {
    Json written = Json::object();
    for (const std::string_view key : {"tables", "game_rules"}) {
        if (const Json* given = scenario.find(key)) written.add(key, preformatted(*given));
    }
    for (const Json& team : scenario["teams"].items) {
        if (const Json* own = team.find("tables"))
            written.member("teams").member(team.key).add("tables", preformatted(*own));
    }
    return one_line(written);
}

void check_table_path(const Rules& rules, std::string_view path) {
    path = trimmed(path);
    if (starts_with_step(path, "tables") || starts_with_step(path, "game_rules")) return;
    const std::vector<std::string_view> teams(rules.teams.names.begin() + 1, rules.teams.names.end());
    for (const std::string_view team : teams) {
        if (starts_with_step(path, "teams." + std::string(team) + ".tables")) return;
    }
    throw Error(Fault::bad_argument,
                "expected a path in tables, game_rules or teams.TEAM.tables, where TEAM is one of " +
                    listed(teams) + ", but got " + in_quotes(path));
}

std::string table_value_json(std::string_view path, std::string_view value) {
    const auto limit_size = [](std::string_view text) {
        if (text.size() > limits::table_value_bytes) {
            throw Error(Fault::bad_argument, "it is longer than the limit of " +
                                                 std::to_string(limits::table_value_bytes) + " bytes");
        }
    };
    limit_size(value);
    std::string json = one_line(value_of_override({path, value}));
    limit_size(json);
    return json;
}

bool overrules(const Override& change, std::string_view path) { return starts_with_step(path, change.path); }

void add_change(std::vector<Override>& changes, const Override& change) {
    std::erase_if(changes, [&](const Override& old) { return overrules(change, old.path); });
    changes.push_back(change);
}

std::shared_ptr<const Rules> amended(const std::shared_ptr<const Rules>& scenario,
                                     std::span<const Override> changes) {
    if (changes.empty()) return scenario;
    Json written =
        parse_json(scenario->written, {.scale = limits::resolved_scale, .packed_keys = packed_keys});
    clear_lines(written);
    const std::string materials = one_line(written["tables"]["materials"]);
    Json built_in_tables = built_in_tables_json(scenario->behaviour);
    apply_overrides(written, changes, built_in_tables);
    std::shared_ptr<const Rules> rules =
        with_paths(written, [&] { return with_tables(*scenario, written, std::move(built_in_tables)); });
    if (one_line(written["tables"]["materials"]) != materials) refuse_change("materials");
    require_same_frame(*scenario, *rules);
    return rules;
}

void try_changes_to_tables(const std::shared_ptr<const Rules>& scenario, const Json& commands) {
    std::vector<const Json*> sources;
    for (const Json& json : commands.items) {
        if (enum_of<Verb>(json["do"]) != Verb::set_table) continue;
        if (sources.size() == limits::table_changes) {
            throw Mistake(
                json, "more set_table commands than the limit of " + std::to_string(limits::table_changes),
                Fault::over_limit);
        }
        sources.push_back(&json);
    }
    const auto tick_of = [&](const Json* json) { return scenario->period((*json)["at"].number.value); };
    std::stable_sort(sources.begin(), sources.end(),
                     [&](const Json* a, const Json* b) { return tick_of(a) < tick_of(b); });
    std::vector<Override> changes;
    auto source = sources.begin();
    for (const Command& command : scenario->commands) {
        if (command.verb != Verb::set_table) continue;
        add_change(changes, change_of(command, scenario->heap));
        blaming(**source++, [&] { amended(scenario, changes); });
    }
}

}  // namespace throng
