#include "view/scene.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "teams.hpp"

namespace throng::cli {
namespace {

using Json = nlohmann::json;

constexpr uint32_t most_height_points = 385;  // along a side

// To a centimetre, so that it prints shortly.
double rounded(double metres) { return std::round(metres * 100) / 100; }

Json point(const throng_vec3& at) { return {rounded(at.x), rounded(at.y), rounded(at.z)}; }

// From 0 up to the first number past 0 that has no name.
template <class Name>
Json names(const Name& name) {
    Json list = Json::array({name(0U)});
    for (uint32_t number = 1; *name(number) != '\0'; ++number) list.push_back(name(number));
    return list;
}

// The few numbers of the tables that are no unit's stats. The rest of the text is passed over.
Json tables_of(const throng_rules* rules) {
    const auto is_wanted = [](int depth, Json::parse_event_t event, const Json& key) {
        return depth != 1 || event != Json::parse_event_t::key || key == "tables";
    };
    return Json::parse(get_text(throng_rules_get_json, rules), is_wanted).at("tables");
}

Json types_of(const throng_rules* rules, const Json& tables, const Film& film) {
    Json types = Json::array({{{"name", "shot"}, {"kind", "shot"}, {"stats", Json::array()}}});
    for (uint32_t type = 1; type < film.halvings().size(); ++type) {
        const auto info = get<throng_type_info>(throng_rules_get_type_info, rules, type);
        const std::string name = throng_rules_get_type_name(rules, type);
        Json entry = {{"name", name}, {"kind", throng_kind_get_name(info.kind)}, {"flies", info.flies != 0}};
        for (const throng_stat& stat : film.row(type)) entry["stats"].push_back({stat.key, stat.value});
        if (info.kind == THRONG_KIND_WOLF) {
            const Json& row = tables.at("wolves").at(name);
            entry["personality"] = row.at("stored_id");
            entry["aura"] = row.at("aura");
        }
        types.push_back(std::move(entry));
    }
    for (size_t type = 0; type < types.size(); ++type) {
        types[type]["oneIn"] = std::ldexp(1.0, film.halvings()[type]);
    }
    return types;
}

Json lanes_of(const throng_rules* rules, const throng_rules_info& info) {
    Json lanes = Json::array();
    std::vector<throng_vec3> waypoints;
    for (uint32_t lane = 1; lane <= info.lane_count; ++lane) {
        refill(waypoints, [&](throng_vec3* list, size_t capacity, size_t* count) {
            return throng_rules_get_waypoints(rules, lane, list, capacity, count, nullptr);
        });
        Json points = Json::array();
        for (const throng_vec3& waypoint : waypoints) points.push_back(point(waypoint));
        lanes.push_back({{"name", throng_rules_get_lane_name(rules, lane)}, {"waypoints", points}});
    }
    return lanes;
}

Json bases_of(const throng_world* world, const throng_rules_info& info) {
    Json bases = Json::array();
    for (uint32_t team = 1; team <= info.team_count; ++team) {
        const auto it = get<throng_team_info>(throng_world_get_team, world, team);
        if (it.crystal != 0) bases.push_back({{"team", team}, {"position", point(it.base)}});
    }
    return bases;
}

Json heights_of(const throng_rules* rules, const throng_world* world) {
    const auto map = get<throng_height_map>(throng_rules_get_height_map, rules);
    if (map.columns == 0) return nullptr;
    const uint32_t skip = (std::max({map.columns, map.rows, 2U}) - 2) / (most_height_points - 1) + 1;
    const uint32_t columns = (map.columns + skip - 2) / skip + 1;
    const uint32_t rows = (map.rows + skip - 2) / skip + 1;
    const float cell = map.cell * static_cast<float>(skip);
    Json points = Json::array();
    for (uint32_t row = 0; row < rows; ++row) {
        for (uint32_t column = 0; column < columns; ++column) {
            float height = 0;
            call(throng_world_get_ground_height, world, map.origin_x + static_cast<float>(column) * cell,
                 map.origin_z + static_cast<float>(row) * cell, &height);
            points.push_back(rounded(height));
        }
    }
    return {{"x", map.origin_x}, {"z", map.origin_z}, {"cell", cell},       {"columns", columns},
            {"rows", rows},      {"points", points},  {"thinned", skip > 1}};
}

Json obstacles_of(const Story& story) {
    Json list = Json::array();
    for (const auto& standing : story.obstacles.all) {
        const throng_obstacle& it = standing.item;
        const throng_vec3& foot = it.position;
        const bool round = it.radius > 0;
        const throng_vec3 least{foot.x - it.radius, foot.y, foot.z - it.radius};
        const throng_vec3 most{foot.x + it.radius, foot.y + it.height, foot.z + it.radius};
        Json outline = Json::array();
        for (const throng_vec2& corner : standing.outline)
            outline.push_back({rounded(corner.x), rounded(corner.z)});
        list.push_back({point(round ? least : it.box_min), point(round ? most : it.box_max), round ? 1 : 0,
                        standing.from, standing.until, standing.name, it.stops, outline});
    }
    return list;
}

Json links_of(const Story& story) {
    Json list = Json::array();
    for (const auto& standing : story.links.all) {
        const throng_link& it = standing.item;
        list.push_back({point(it.from), point(it.to), it.flags & THRONG_LINK_BOTH_WAYS, standing.from,
                        standing.until, standing.name});
    }
    return list;
}

Json materials_of(const throng_rules* rules, const throng_rules_info& info) {
    Json list = Json::array();
    for (uint32_t handle = 1; handle <= info.material_count; ++handle) {
        const auto it = get<throng_material_info>(throng_rules_get_material_info, rules, handle);
        list.push_back({{"liquid", it.liquid != 0},
                        {"seeThrough", it.see_through != 0},
                        {"height", it.solid != 0 ? rounded(it.height) : 1.0}});
    }
    return list;
}

Json moments_of(const Story& story) {
    Json list = Json::array();
    for (const auto& sort : story.moments) {
        for (const throng_event& event : sort.second.items()) {
            list.push_back({event.tick, throng_event_type_get_name(event.type), event.unit, event.unit_type,
                            event.unit_team, event.type == THRONG_EVENT_RELATION ? event.amount : event.other,
                            event.type == THRONG_EVENT_FALL ? event.amount : event.detail});
        }
    }
    return list;
}

Json totals_json(const Story& story) {
    Json totals;
    for (const Totals& now : story.totals) {
        totals["ticks"].push_back(now.tick);
        for (size_t team = 0; team < now.gold.size(); ++team) {
            totals["gold"][team].push_back(now.gold[team]);
            totals["towerHealth"][team].push_back(std::ceil(now.tower_hp[team]));
            totals["units"][team].push_back(now.units[team]);
        }
    }
    return totals;
}

Json words_of(const throng_rules* rules) {
    return {{"teams", team_names(rules)},
            {"states", names(throng_state_get_name)},
            {"stats", names(throng_stat_get_name)},
            {"events", names(throng_event_type_get_name)},
            {"effects", names([&](uint32_t effect) { return throng_rules_get_effect_name(rules, effect); })},
            {"items", names([&](uint32_t item) { return throng_rules_get_item_name(rules, item); })}};
}

}  // namespace

std::string scene_json(const Credits& credits, const throng_world* world, const Story& story,
                       const Film& film) {
    const Owned<throng_rules> owned = create<throng_rules>(throng_rules_create_from_world, world);
    const throng_rules* rules = owned.get();
    const auto info = get<throng_rules_info>(throng_rules_get_info, rules);
    const auto last = get<throng_world_info>(throng_world_get_info, world);
    const Json tables = tables_of(rules);
    const bool has_every_moment = std::all_of(story.moments.begin(), story.moments.end(),
                                              [](const auto& sort) { return sort.second.is_whole(); });
    const Json scene = {
        {"title", credits.title},
        {"overrides", credits.overrides},
        {"seed", std::to_string(last.seed)},
        {"tickRate", info.tick_rate},
        {"firstTick", credits.first_tick},
        {"length", story.length},
        {"isOver", last.winner != THRONG_WINNER_NONE},
        {"winners", winners_of(world, rules)},
        {"cutShort", credits.cut_short},
        {"gap", film.gap()},
        {"hasEveryMoment", has_every_moment},
        {"hasEveryObstacle", story.obstacles.is_whole},
        {"hasEveryLink", story.links.is_whole},
        {"words", words_of(rules)},
        {"types", types_of(rules, tables, film)},
        {"auraRadius", tables.at("wolf_life").at("aura_radius")},
        {"baseRadius", tables.at("economy").at("base_radius")},
        {"maxSlope", tables.at("world").at("max_slope")},
        {"headroom", tables.at("world").at("headroom")},
        {"bounds", {point(info.bounds_min), point(info.bounds_max)}},
        {"visited", {point(story.least), point(story.most)}},
        {"bases", bases_of(world, info)},
        {"lanes", lanes_of(rules, info)},
        {"heights", heights_of(rules, world)},
        {"hasFloors", info.ground == THRONG_GROUND_MESH || info.ground == THRONG_GROUND_BLOCKS},
        {"shapeGrain", story.shapes.grain},
        {"materials", materials_of(rules, info)},
        {"landCell", story.land.cell},
        {"landStopsAt", story.land.stopped_at},
        {"obstacles", obstacles_of(story)},
        {"links", links_of(story)},
        {"weatherChanges", story.weather_changes},
        {"moments", moments_of(story)},
        {"totals", totals_json(story)}};
    // A file's name need not be UTF-8.
    return scene.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace throng::cli
