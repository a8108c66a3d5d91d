// Rules as a scenario that leaves nothing to the built-in data, and their fingerprints.
#ifndef XXH_INLINE_ALL
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include <map>
#include <vector>

#include "scenario/amending.hpp"
#include "scenario/layers.hpp"
#include "scenario/load.hpp"
#include "scenario/readers.hpp"
#include "scenario/shapes.hpp"
#include "scenario/size_limits.hpp"
#include "text/json_limits.hpp"
#include "text/limits.hpp"

namespace throng {
namespace {

Json tower_to_json(const Rules& rules, const Map& map, const MapTower& tower) {
    Json json;
    json.add("name", Json::of_text(tower.name));
    if (tower.lane != 0) {
        json.add("team", Json::of_text(rules.teams.name(tower.team)));
        json.add("lane", Json::of_text(map.lanes[tower.lane - 1].name));
    }
    json.add("type", Json::of_text(rules.type(tower.type).name));
    json.add("position", Json::of_vector(tower.position));
    return json;
}

Json map_to_json(const Rules& rules, const Map& map) {
    Json lanes = Json::list();
    for (const Lane& lane : map.lanes) {
        Json& json = lanes.items.emplace_back();
        json.add("name", Json::of_text(lane.name));
        // An end may be left out only for its usual team, and only if that has a base.
        const auto add_end = [&](std::string_view key, Team team, Team usual) {
            if (team != usual || map.holding(team).crystal == 0)
                json.add(key, Json::of_text(rules.teams.name(team)));
        };
        add_end("from", lane.from, Team::blue);
        add_end("to", lane.to, Team::red);
        Json& waypoints = json.add("waypoints", Json::list());
        for (const Vec3 point : lane.waypoints) waypoints.items.push_back(Json::of_vector(point));
    }
    Json bases = Json::object();
    Json towers = Json::list();
    for (const MapTower& tower : map.towers) {
        if (tower.lane != 0) {
            towers.items.push_back(tower_to_json(rules, map, tower));
            continue;
        }
        Json& base = bases.member(rules.teams.name(tower.team));
        base.add("position", Json::of_vector(map.holding(tower.team).base));
        base.add("crystal", tower_to_json(rules, map, tower));
    }
    Json json;
    json.add("lanes", std::move(lanes));
    json.add("bases", std::move(bases));
    json.add("towers", std::move(towers));
    return json;
}

std::map<Id, std::string_view> names_by_id(const Rules& rules) {
    std::map<Id, std::string_view> names;
    Id next = 1;
    if (rules.map) {
        for (const MapTower& tower : rules.map->towers) names.emplace(next++, tower.name);
    }
    for (const Command& spawn : rules.units) {
        if (!spawn.name.empty()) names.emplace(next, rules.heap.text(spawn.name));
        next += spawn.birth.count;
    }
    return names;
}

Json units_to_json(const Rules& rules) {
    const std::map<Id, std::string_view> names = names_by_id(rules);
    Json list = Json::list();
    list.items.reserve(rules.units.size());
    for (const Command& spawn : rules.units) {
        Json json;
        command_to_json(json, KeySet().with(unit_keys(), cases_of(spawn.birth.kind)), rules, spawn,
                        rules.heap);
        if (spawn.other.id != 0) json.set("owner", Json::of_text(names.at(spawn.other.id)));
        if (spawn.birth.leader.id != 0) json.set("leader", Json::of_text(names.at(spawn.birth.leader.id)));
        list.items.push_back(preformatted(json));
    }
    return list;
}

Json commands_to_json(const Rules& rules) {
    Json list = Json::list();
    list.items.reserve(rules.commands.size());
    for (const Command& command : rules.commands) {
        Json json;
        command_to_json(json, KeySet().with(scenario_time_keys()), rules, command, rules.heap);
        command_to_json(json, keys_of(command.verb, command.birth.kind), rules, command, rules.heap);
        list.items.push_back(preformatted(json));
    }
    return list;
}

void add_tables(Json& scenario, const Rules& rules) {
    Json tables = tables_to_json(rules);
    Json teams = teams_to_json(rules, tables);
    scenario.add("tables", std::move(tables));
    scenario.add("teams", std::move(teams));
}

Json scenario_to_json(const Rules& rules, uint64_t seed) {
    Json scenario;
    scenario.add("seed", Json::of_unsigned(seed));
    fields_to_json(scenario, KeySet(scenario_keys()), &rules);
    scenario.add("time_limit", seconds_to_json(rules, rules.time_limit));
    scenario.add("weather", Json::of_text(name_of(rules.weather)));
    Json& bounds = scenario.member("bounds");
    bounds.add("min", Json::of_vector(rules.bounds.min));
    bounds.add("max", Json::of_vector(rules.bounds.max));
    if (rules.map) scenario.add("map", map_to_json(rules, *rules.map));
    if (!rules.terrain.empty()) scenario.add("terrain", terrain_to_json(rules));
    add_tables(scenario, rules);
    scenario.add("units", units_to_json(rules));
    scenario.add("commands", commands_to_json(rules));
    return scenario;
}

bool is_blank(const Json& json) { return json.number.value == 0 && json.text.empty() && json.items.empty(); }

// Takes out each optional key that says what its absence would. Rows stay, since their names count.
void drop_blank_keys(Json& json, const Shape& shape) {
    if (shape.is_kept_whole) return;
    if (shape.item != nullptr) {
        for (Json& item : json.items) drop_blank_keys(item, *shape.item);
    } else if (shape.form == Form::object) {
        const KeySet keys = keys_of(shape, shape.cases);
        for (Json& member : json.items) drop_blank_keys(member, keys.find(member.key)->shape);
        std::erase_if(json.items, [&](const Json& member) {
            const Key& key = *keys.find(member.key);
            return is_blank(member) && key.need == Need::optional && !key.shape.is_kept_whole;
        });
    }
}

// Units and commands already leave out what they do not give, and a team's zero is a difference.
Json stored_form(const Rules& rules, uint64_t seed) {
    Json scenario = scenario_to_json(rules, seed);
    drop_blank_keys(scenario.member("tables"), shape::tables);
    const KeySet keys = KeySet().with(scenario_keys());
    std::erase_if(scenario.items, [&](const Json& member) {
        return is_blank(member) && keys.find(member.key)->field.get != nullptr;
    });
    return scenario;
}

}  // namespace

std::string resolved_json(const Rules& rules) {
    Json scenario = scenario_to_json(rules, rules.seed);
    cancel_inherited_factors(scenario.member("tables"), built_in_tables_json(rules.behaviour));
    return indented(scenario);
}

std::string stored_json(const Rules& rules) {
    Json stored = stored_form(rules, rules.seed);
    if (!rules.written.empty())
        stored.add(written_key, Json::of_type(Json::Type::preformatted)).text = rules.written;
    std::string text = one_line(stored);
    try {
        const JsonLimits allowed{.scale = limits::resolved_scale, .packed_keys = packed_keys};
        check_byte_limit(text, allowed);
        check_value_limits(text, allowed);
    } catch (const Error& error) {
        throw Error(error.fault,
                    std::string("a file with these rules could not be loaded again: ") + error.what());
    }
    return text;
}

uint64_t fingerprint(const Rules& rules) {
    const std::string text = one_line(stored_form(rules, 0));
    return XXH3_64bits(text.data(), text.size());
}

}  // namespace throng
