#include "view/scene.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "teams.hpp"
#include "view/minds.hpp"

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

Json types_of(const throng_rules* rules, const Json& first, const Json& now, const Story& story,
              const Film& film) {
    Json types = Json::array({{{"name", "shot"}, {"kind", "shot"}, {"stats", Json::array()}}});
    for (uint32_t type = 1; type < film.halvings().size(); ++type) {
        const auto info = get<throng_type_info>(throng_rules_get_type_info, rules, type);
        const Json& row = row_of(now.at("tables"), rules, type);
        Json entry = {{"name", throng_rules_get_type_name(rules, type)},
                      {"kind", throng_kind_get_name(info.kind)},
                      {"swims", row.value("moves", "") == "swim"}};
        entry["flies"] = info.flies != 0 && entry["swims"] == false;
        for (const throng_stat& stat : film.row(type)) entry["stats"].push_back({stat.key, stat.value});
        // Nothing tells when `set_table` changed them, and the wrong ones would be worse than none.
        const Json mind = mind_of(now, rules, type);
        if (mind == mind_of(first, story.first_rules.get(), type)) entry["mind"] = mind;
        if (info.kind == THRONG_KIND_WOLF) {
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
        for (const throng_event& event : sort.second.events()) {
            Json entry = {event.tick,
                          event.type,
                          event.unit,
                          event.unit_type,
                          event.unit_team,
                          event.other,
                          event.detail,
                          event.amount,
                          rounded(event.position.x),
                          rounded(event.position.z)};
            const bool has_point = event.type == THRONG_EVENT_CAST || event.type == THRONG_EVENT_SIGNAL ||
                                   event.type == THRONG_EVENT_AREA || event.type == THRONG_EVENT_CHAIN;
            if (has_point) entry.push_back({rounded(event.vector.x), rounded(event.vector.z)});
            if (event.type == THRONG_EVENT_SIGNAL) entry.push_back(std::string(std::data(event.name)));
            list.push_back(std::move(entry));
        }
    }
    return list;
}

// The first that the watcher has kept, and how many there were. Null if there was no watcher.
Json findings_of(const Story& story, int64_t first_tick) {
    if (!story.watcher) return nullptr;
    std::vector<throng_finding> findings;
    refill(findings, [&](throng_finding* list, size_t capacity, size_t* count) {
        return throng_watcher_get_findings(story.watcher.get(), list, sizeof *list, capacity, count, nullptr);
    });
    Json kept = Json::array();
    for (const throng_finding& it : findings) {
        kept.push_back({it.tick - first_tick, it.since - first_tick, it.unit, throng_lapse_get_name(it.lapse),
                        std::string(std::data(it.text)), rounded(it.position.x), rounded(it.position.z)});
    }
    return {{"kept", kept},
            {"count", get<throng_watcher_info>(throng_watcher_get_info, story.watcher.get()).finding_count}};
}

Json counters_of(const throng_rules* rules, const throng_rules_info& info) {
    Json list = Json::array({nullptr});
    for (uint32_t counter = 1; counter <= info.counter_count; ++counter) {
        const throng_counter_info row = get_counter_info(rules, counter);
        Json kinds = Json::array();
        for (uint32_t kind = THRONG_KIND_MINION; kind <= THRONG_KIND_BOID; ++kind) {
            if ((row.kinds >> kind & 1U) != 0) kinds.push_back(throng_kind_get_name(kind));
        }
        list.push_back({{"name", throng_rules_get_counter_name(rules, counter)},
                        {"keeper", throng_keeper_get_name(row.keeper)},
                        {"kinds", kinds},
                        {"perSecond", row.per_second}});
    }
    return list;
}

Json words_of(const throng_rules* rules) {
    return {{"teams", team_names(rules)},
            {"states", names(throng_state_get_name)},
            {"stats", names(throng_stat_get_name)},
            {"events", names(throng_event_type_get_name)},
            {"goals", names(throng_goal_get_name)},
            {"waits", names(throng_wait_get_name)},
            {"verbs", names(throng_verb_get_name)},
            {"refusals", names(throng_refusal_get_name)},
            {"limits", names(throng_limit_get_name)},
            {"damageTypes", names(throng_damage_type_get_name)},
            {"abilities", names([&](uint32_t it) { return throng_rules_get_ability_name(rules, it); })},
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
    const Json tables_and_teams = tables_and_teams_of(rules);
    const Json first = tables_and_teams_of(story.first_rules.get());
    const Json& tables = tables_and_teams.at("tables");
    const Json& aura_radius = tables.at("wolf_life").at("aura_radius");
    const bool keeps_aura_radius = aura_radius == first.at("tables").at("wolf_life").at("aura_radius");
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
        {"behaviour", info.behaviour},
        {"totalsGap", story.totals.gap()},
        {"journals", film.journals()},
        {"hasLateStats", film.has_late_stats()},
        {"hasEveryMoment", has_every_moment},
        {"hasEveryObstacle", story.obstacles.is_whole},
        {"hasEveryLink", story.links.is_whole},
        {"words", words_of(rules)},
        {"types", types_of(rules, first, tables_and_teams, story, film)},
        {"auraRadius", keeps_aura_radius ? aura_radius : Json(0)},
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
        {"findings", findings_of(story, credits.first_tick)},
        {"counters", counters_of(story.first_rules.get(), info)}};
    // A file's name need not be UTF-8.
    return scene.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace throng::cli
