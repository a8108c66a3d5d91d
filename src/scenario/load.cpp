#include "scenario/load.hpp"

#include <algorithm>

#include "scenario/amending.hpp"
#include "scenario/includes.hpp"
#include "scenario/layers.hpp"
#include "scenario/level_checks.hpp"
#include "scenario/play.hpp"
#include "scenario/shapes.hpp"
#include "scenario/size_limits.hpp"
#include "text/limits.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

constexpr int32_t default_tick_rate = 30;
constexpr double default_match_seconds = 3600;

void read_bounds(Box& bounds, const Json& json) {
    const Json& min = json["min"];
    const Json& max = json["max"];
    bounds.min = min.items.empty() ? Vec3(-limits::coordinate) : min.vector();
    bounds.max = max.items.empty() ? Vec3(limits::coordinate) : max.vector();
    if (bounds.min.x >= bounds.max.x || bounds.min.z >= bounds.max.z || bounds.min.y > bounds.max.y) {
        throw Mistake(json, "expected min to be less than max");
    }
}

void finish_terrain(Rules& rules, const Json& scenario) {
    const Json& bounds = scenario["bounds"];
    const bool is_plain = rules.terrain.ground == Ground::heights && rules.terrain.heights.empty();
    if (is_plain && (rules.bounds.min.y > 0 || rules.bounds.max.y < 0)) {
        throw Mistake(bounds[rules.bounds.min.y > 0 ? "min" : "max"],
                      "the bounds must include the ground, at y = 0");
    }
    blaming(value_to_blame(scenario["terrain"], scenario["map"]["terrain"]),
            [&rules] { finish_level(rules); });
}

void read_top_level(Rules& rules, const Json& scenario) {
    rules.tick_rate = default_tick_rate;
    rules.max_units = limits::units;
    fields_from_json(scenario, scenario_keys(), &rules);
    rules.seed = scenario["seed"].number.whole;
    rules.weather = enum_of<Weather>(scenario["weather"]);
    read_bounds(rules.bounds, scenario["bounds"]);

    double seconds = scenario.find("map") != nullptr ? default_match_seconds : 0;
    if (const Json* limit = scenario.find("time_limit")) seconds = limit->number.value;
    rules.time_limit = seconds > 0 ? rules.period(seconds) : 0;
}

// A bad one counts as the nearest, until validate refuses it.
int32_t behaviour_of(const Decimal& asked) {
    return static_cast<int32_t>(clamped<uint64_t>(asked.whole, 1, newest_behaviour));
}

std::shared_ptr<Rules> read_scenario(const Json& scenario, Json built_in_tables,
                                     const std::vector<std::string>& file_names = {}) {
    const auto read = [&] {
        // First, or a mistake in it would show as a key that needs it.
        if (const Json* asked = scenario.find("behaviour"))
            validate(*asked, KeySet(scenario_keys()).find("behaviour")->shape);
        validate(scenario, shape::scenario, behaviour_of(scenario["behaviour"].number));
        auto rules = std::make_shared<Rules>();
        read_top_level(*rules, scenario);
        apply_behaviour(*rules);
        rules->backdrop->terrain.obstacles_have_footprints = rules->behaviour == 1;
        const Json& given = scenario["map"];
        const Json built_in = given.is(Json::Type::text)
                                  ? blaming(given, [&] { return built_in_map_json(given.text); })
                                  : Json();
        const Json& map = given.is(Json::Type::text) ? built_in : given;
        if (built_in["bases"].items.size() > 2 && rules->behaviour == 1)
            throw Mistake(given, needs_behaviour(given.text, 2));
        read_teams(*rules, scenario["teams"], map["bases"]);
        const TableLayers layers(scenario, std::move(built_in_tables), rules->teams);
        read_tables(*rules, layers);
        if (map.is(Json::Type::object)) read_map(*rules, map);
        read_terrain(*rules, scenario["terrain"]);
        finish_terrain(*rules, scenario);
        read_play(*rules, layers);
        find_needs_of_minds(*rules);
        read_units_and_commands(*rules, scenario);
        if (rules->behaviour != 1) rules->written = written_tables(scenario);
        return rules;
    };
    return with_paths(scenario, read, file_names);
}

// Overrides lie over this behaviour's tables, so it is read before them.
int32_t requested_behaviour(const Json& scenario, std::span<const Override> overrides) {
    Decimal asked = scenario["behaviour"].number;
    for (const Override& edit : overrides) {
        if (trimmed(edit.path) == "behaviour") asked = parse_decimal(trimmed(edit.value)).value_or(Decimal{});
    }
    return behaviour_of(asked);
}

}  // namespace

void apply_behaviour(OwnRules& rules) {
    rules.last_stat = 0;
    KeySet(stat_keys()).in(rules.behaviour).for_each([&rules](const Key&) { ++rules.last_stat; });
    rules.world.height_weight = rules.behaviour >= 2 ? 1 : 0;
    rules.world.firm_orders = rules.world.reports_arrivals = rules.behaviour >= 2;
    rules.world.wanderers_turn_at_walls = rules.behaviour >= 2;
    rules.world.towers_block = rules.behaviour >= 2;
    rules.world.solids_stop_shots = rules.world.reach_allows_a_step = rules.behaviour >= 2;
    rules.world.bots_stay_alert = rules.behaviour >= 2;
    rules.world.shields_lessen_claims = rules.behaviour == 1;
    rules.world.owners_are_allies = rules.behaviour >= 2;
    rules.minds.keeps_homes = rules.behaviour >= 2;
}

std::shared_ptr<const Rules> load_rules(std::string_view bytes, std::span<const Override> overrides,
                                        std::span<const IncludedFile> files) {
    const auto check = [overrides](const LongValue& value) -> std::optional<std::string> {
        const auto replaces_it = [&value](const Override& edit) { return may_replace(edit, value); };
        if (std::any_of(overrides.begin(), overrides.end(), replaces_it)) return std::nullopt;
        return excess_of(&shape::scenario, value);
    };
    const JsonLimits allowed{.check = check, .packed_keys = packed_keys};
    Assembly whole = assemble(bytes, files, allowed);
    Json tables = built_in_tables_json(requested_behaviour(whole.scenario, overrides));
    apply_overrides(whole.scenario, overrides, tables);
    std::shared_ptr<const Rules> rules = read_scenario(whole.scenario, std::move(tables), whole.file_names);
    with_paths(
        whole.scenario, [&] { try_changes_to_tables(rules, whole.scenario["commands"]); }, whole.file_names);
    return rules;
}

std::shared_ptr<const Rules> load_resolved(std::string_view text) {
    const auto check = [](const LongValue& value) { return excess_of(&shape::scenario, value); };
    Json scenario =
        parse_json(text, {.scale = limits::resolved_scale, .check = check, .packed_keys = packed_keys});
    if (scenario.find("include") != nullptr)
        throw Error(Fault::bad_input, "include: resolved rules hold all in place, but these name a file");
    if (scenario["map"].is(Json::Type::text)) {
        throw Error(Fault::bad_input, "map: resolved rules hold their map in place, but these only name it");
    }
    const Json written = scenario[written_key];
    const bool has_written =
        written.is(Json::Type::object) && behaviour_of(scenario["behaviour"].number) != 1;
    if (has_written)
        std::erase_if(scenario.items, [](const Json& member) { return member.key == written_key; });
    const std::shared_ptr<Rules> rules = read_scenario(scenario, Json::object());
    if (has_written) rules->written = one_line(written);
    return rules;
}

}  // namespace throng
