// Creating rules, and asking about them.
#include <vector>

#include "handles.hpp"
#include "outputs.hpp"
#include "scenario/includes.hpp"
#include "scenario/load.hpp"
#include "scenario/names.hpp"
#include "teams.hpp"
#include "terrain_records.hpp"
#include "text/spelling.hpp"
#include "views.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

std::vector<Override> overrides_in(std::string_view text) {
    std::vector<Override> overrides;
    while (!text.empty()) {
        const size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.empty()) continue;
        const size_t equals = line.find('=');
        if (equals == std::string_view::npos) {
            throw Error(Fault::bad_input,
                        "the override " + in_quotes(line) + " has no value; expected path=value");
        }
        overrides.push_back({trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1))});
    }
    return overrides;
}

std::span<const UnitType> types_of(const Rules& rules) { return rules.tables(Team::none).types; }
std::span<const Effect> effects_of(const Rules& rules) { return rules.tables(Team::none).effects; }
std::span<const Lane> lanes_of(const Rules& rules) {
    return rules.map ? rules.map->lanes : std::span<const Lane>();
}

uint32_t ground_of(const Terrain& terrain) {
    if (terrain.ground == Ground::heights)
        return terrain.heights.empty() ? THRONG_GROUND_PLAIN : THRONG_GROUND_HEIGHTS;
    return terrain.ground == Ground::mesh ? THRONG_GROUND_MESH : THRONG_GROUND_BLOCKS;
}

throng_rules_info info_of(const Rules& rules) {
    const auto base = [&](Team team) {
        return vector_out(rules.map ? rules.map->holding(team).base : Vec3(0));
    };
    return {.seed = rules.seed,
            .time_limit = rules.time_limit,
            .tick_rate = static_cast<uint32_t>(rules.tick_rate),
            .behaviour = static_cast<uint32_t>(rules.behaviour),
            .max_units = rules.max_units,
            .has_map = rules.map ? 1U : 0U,
            .type_count = static_cast<uint32_t>(types_of(rules).size()),
            .lane_count = static_cast<uint32_t>(lanes_of(rules).size()),
            .effect_count = static_cast<uint32_t>(effects_of(rules).size()),
            .item_count = static_cast<uint32_t>(rules.items.size()),
            .bounds_min = vector_out(rules.bounds.min),
            .bounds_max = vector_out(rules.bounds.max),
            .blue_base = base(Team::blue),
            .red_base = base(Team::red),
            .ground = ground_of(rules.terrain),
            .material_count = static_cast<uint32_t>(rules.terrain.materials.size()),
            .mesh_inset = rules.terrain.mesh.inset,
            .team_count = static_cast<uint32_t>(rules.teams.size() - 1),
            .counter_count = static_cast<uint32_t>(rules.tables(Team::none).counters.size()),
            .ability_count = static_cast<uint32_t>(rules.tables(Team::none).abilities.size())};
}

}  // namespace

throng_status throng_rules_create(const char* json, size_t json_length, const char* overrides,
                                  size_t overrides_length, throng_rules** rules, throng_error* error) {
    return throng_rules_create_with_includes(json, json_length, overrides, overrides_length, nullptr, 0,
                                             nullptr, 0, rules, error);
}

throng_status throng_scenario_get_includes(const char* json, size_t json_length, const char* name,
                                           size_t name_length, char* text, size_t capacity, size_t* length,
                                           throng_error* error) {
    return guard(error, [&] {
        const std::string_view bytes = text_in(json, json_length, "json");
        std::string lines;
        for (const std::string& file : included_names(bytes, text_in(name, name_length, "name")))
            lines += file + '\n';
        text_out(lines, text, capacity, length);
    });
}

throng_status throng_rules_create_with_includes(const char* json, size_t json_length, const char* overrides,
                                                size_t overrides_length, const throng_included_file* files,
                                                size_t file_count, const char* text, size_t text_length,
                                                throng_rules** rules, throng_error* error) {
    return guard(error, [&] {
        required(rules, "rules") = nullptr;
        const std::string_view scenario = text_in(json, json_length, "json");
        const std::string_view texts = text_in(text, text_length, "text");
        std::vector<IncludedFile> included;
        for (const throng_included_file& file : list_in(files, file_count, "files")) {
            included.push_back({part_of(texts, file.name, "a file's name"),
                                part_of(texts, file.content, "a file's content")});
        }
        const std::vector<Override> edits = overrides_in(text_in(overrides, overrides_length, "overrides"));
        *rules = new throng_rules{load_rules(scenario, edits, included)};
    });
}

throng_status throng_rules_create_from_world(const throng_world* world, throng_rules** rules,
                                             throng_error* error) {
    return guard(error, [&] {
        required(rules, "rules") = nullptr;
        *rules = new throng_rules{world_of(world).rules};
    });
}

void throng_rules_destroy(throng_rules* rules) { delete rules; }

throng_status throng_rules_get_info(const throng_rules* rules, throng_rules_info* info, size_t size,
                                    throng_error* error) {
    return guard(error, [&] { record_out(info_of(rules_of(rules)), info, size, "info"); });
}

throng_status throng_rules_get_json(const throng_rules* rules, char* text, size_t capacity, size_t* length,
                                    throng_error* error) {
    return guard(error, [&] { text_out(resolved_json(rules_of(rules)), text, capacity, length); });
}

throng_status throng_rules_get_fingerprint(const throng_rules* rules, uint64_t* fingerprint,
                                           throng_error* error) {
    return guard(error, [&] { required(fingerprint, "fingerprint") = throng::fingerprint(rules_of(rules)); });
}

throng_status throng_rules_find_type(const throng_rules* rules, uint32_t kind, const char* name,
                                     size_t name_length, uint32_t* type, throng_error* error) {
    return guard(error, [&] {
        const Kind among = enum_in(kind, Kind::boid, "kind");
        required(type, "type") = find_type(rules_of(rules), among, text_in(name, name_length, "name"));
    });
}

throng_status throng_rules_find_lane(const throng_rules* rules, const char* name, size_t name_length,
                                     uint32_t* lane, throng_error* error) {
    return guard(error, [&] {
        required(lane, "lane") = find_lane(rules_of(rules), text_in(name, name_length, "name"));
    });
}

throng_status throng_rules_find_effect(const throng_rules* rules, const char* name, size_t name_length,
                                       uint32_t* effect, throng_error* error) {
    return guard(error, [&] {
        required(effect, "effect") = find_effect(rules_of(rules), text_in(name, name_length, "name"));
    });
}

throng_status throng_rules_find_item(const throng_rules* rules, const char* name, size_t name_length,
                                     uint32_t* item, throng_error* error) {
    return guard(error, [&] {
        required(item, "item") = find_item(rules_of(rules), text_in(name, name_length, "name"));
    });
}

const char* throng_rules_get_type_name(const throng_rules* rules, uint32_t type) {
    return rules == nullptr ? "" : name_at(types_of(*rules->rules), type);
}

const char* throng_rules_get_lane_name(const throng_rules* rules, uint32_t lane) {
    return rules == nullptr ? "" : name_at(lanes_of(*rules->rules), lane);
}

const char* throng_rules_get_effect_name(const throng_rules* rules, uint32_t effect) {
    return rules == nullptr ? "" : name_at(effects_of(*rules->rules), effect);
}

const char* throng_rules_get_item_name(const throng_rules* rules, uint32_t item) {
    if (rules == nullptr || item == 0 || item > rules->rules->items.size()) return "";
    return rules->rules->items[item - 1].c_str();
}

throng_status throng_rules_get_type_info(const throng_rules* rules, uint32_t type, throng_type_info* info,
                                         size_t size, throng_error* error) {
    return guard(error, [&] {
        const Rules& resolved = rules_of(rules);
        const UnitType& row = resolved.type(handle_in(type, types_of(resolved).size(), "type"));
        record_out(throng_type_info{enum_out(row.kind), row.moves != Moves::walk ? 1U : 0U}, info, size,
                   "info");
    });
}

throng_status throng_rules_get_type_stats(const throng_rules* rules, uint32_t type, uint32_t team,
                                          throng_stat* stats, size_t capacity, size_t* count,
                                          throng_error* error) {
    return guard(error, [&] {
        const Rules& resolved = rules_of(rules);
        const TypeHandle handle = handle_in(type, types_of(resolved).size(), "type");
        const UnitType& row = resolved.type(handle, team_in(resolved, team, "team"));
        stats_out(rules_of(rules), row.kind, row.stats, {stats, capacity, count, "stats"});
    });
}

throng_status throng_rules_get_waypoints(const throng_rules* rules, uint32_t lane, throng_vec3* waypoints,
                                         size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        const std::span<const Lane> lanes = lanes_of(rules_of(rules));
        ListOut out(waypoints, capacity, count, "waypoints");
        for (const Vec3 point : lanes[handle_in(lane, lanes.size(), "lane") - 1].waypoints)
            out.add(vector_out(point));
        out.finish();
    });
}
