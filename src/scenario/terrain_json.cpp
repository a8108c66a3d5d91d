// Terrain from JSON, and back.
#include "scenario/level_checks.hpp"
#include "scenario/level_json.hpp"
#include "scenario/readers.hpp"
#include "scenario/terrain_checks.hpp"
#include "scenario/terrain_keys.hpp"

namespace throng {
namespace {

float float_of(const Json& number) { return narrowed(number.number.value); }
Json json_of(float value) { return Json::of_number(widened(value)); }

HeightMap read_heights(const Json& json) {
    HeightMap map;
    if (const Json* origin = json.find("origin"))
        map.origin = {float_of(origin->items[0]), float_of(origin->items[1])};
    if (const Json* cell = json.find("cell")) map.cell = float_of(*cell);
    const std::vector<Json>& rows = json["rows"].items;
    const size_t columns = rows.front().items.size();
    map.rows = static_cast<int32_t>(rows.size());
    map.columns = static_cast<int32_t>(columns);
    map.points.reserve(rows.size() * columns);
    for (const Json& row : rows) {
        if (row.items.size() != columns) {
            throw Mistake(row, "has " + std::to_string(row.items.size()) +
                                   " heights, but the first row has " + std::to_string(columns) +
                                   "; every row must be as long");
        }
        for (const Json& height : row.items) map.points.push_back(float_of(height));
    }
    return map;
}

Json heights_to_json(const HeightMap& map) {
    Json json;
    json.add("origin", Json::list()).items = {json_of(map.origin.x), json_of(map.origin.y)};
    json.add("cell", json_of(map.cell));
    Json& rows = json.add("rows", Json::list());
    for (int32_t row = 0; row < map.rows; ++row) {
        Json heights = Json::list();
        for (int32_t column = 0; column < map.columns; ++column)
            heights.items.push_back(json_of(map.point(column, row)));
        rows.items.push_back(preformatted(heights));
    }
    return json;
}

// Null if the object has none of these keys.
const Json* only_member_of(const Json& object, std::initializer_list<std::string_view> keys) {
    const Json* found = nullptr;
    for (const std::string_view key : keys) {
        const Json* member = object.find(key);
        if (member == nullptr) continue;
        if (found != nullptr) {
            throw Mistake(
                object, "expected a " + in_quotes(found->key) + " or a " + in_quotes(key) + ", but not both");
        }
        found = member;
    }
    return found;
}

void read_ground(Rules& rules, const Json& json) {
    Terrain& terrain = rules.backdrop->terrain;
    if (json.key == "heights") {
        choose_ground(terrain, Ground::heights);
        terrain.heights = read_heights(json);
    } else if (json.key == "mesh") {
        choose_ground(terrain, Ground::mesh);
        terrain.mesh = read_mesh(rules, json);
    } else {
        choose_ground(terrain, Ground::blocks);
        const size_t count = terrain.volumes.size() + json.items.size();
        blaming(json, [count] { check_count(count, limits::block_volumes, "volumes"); });
        for (const Json& volume : json.items)
            terrain.volumes.push_back(read_block_volume(rules, volume, rules.backdrop->heap));
    }
}

const Json* ground_in(const Json& terrain) {
    const Json* found = nullptr;
    for (const std::string_view key : ground_keys) {
        const Json* ground = terrain.find(key);
        if (ground != nullptr && found != nullptr) {
            throw Mistake(*ground, "a terrain has one ground, but this has " + in_quotes(found->key) +
                                       " and " + in_quotes(key));
        }
        if (ground != nullptr) found = ground;
    }
    return found;
}

Json obstacle_to_json(const Obstacle& obstacle, const Heap& heap) {
    const auto& [volume, name, outline, stops] = obstacle;
    Json json;
    if (!name.empty()) json.add("name", Json::of_text(heap.text(name)));
    if (outline.empty()) {
        json.add(volume.is_cylinder() ? "cylinder" : "box", volume_to_json(volume));
    } else {
        json.add("prism", prism_to_json(volume, heap.view(outline)));
    }
    if (stops != Stops::both) json.add("stops", stops_to_json(stops));
    return json;
}

template <class Items, class Write>
Json line_for_each(const Items& items, const Write& write) {
    Json list = Json::list();
    for (const auto& item : items) list.items.push_back(preformatted(write(item)));
    return list;
}

}  // namespace

Obstacle read_obstacle(const Rules& rules, const Json& json, Heap& heap) {
    const Json* form = only_member_of(json, {"box", "cylinder", "prism"});
    if (form == nullptr) {
        const bool has_prisms = level_key::prism.since <= rules.behaviour;
        throw Mistake(json, has_prisms ? R"(expected a "box", a "cylinder" or a "prism")"
                                       : R"(expected a "box" or a "cylinder")");
    }
    const Json& sizes = *form;
    Obstacle obstacle;
    obstacle.stops = read_stops(json["stops"]);
    if (sizes.key == "prism") {
        read_prism(sizes, obstacle, heap);
        return obstacle;
    }
    obstacle.volume = sizes.key == "box" ? Volume{sizes["min"].vector(), sizes["max"].vector()}
                                         : cylinder(sizes["position"].vector(), float_of(sizes["radius"]),
                                                    float_of(sizes["height"]));
    blaming(sizes, [&] { check_volume(obstacle.volume); });
    return obstacle;
}

void read_terrain(Rules& rules, const Json& json) {
    Terrain& terrain = rules.backdrop->terrain;
    if (const Json* ground = ground_in(json)) read_ground(rules, *ground);
    if (const Json* solids = json.find("solids")) terrain.solids = read_solids(*solids);
    const Json& obstacles = json["obstacles"];
    blaming(obstacles, [&] { check_obstacle_count(terrain.obstacles.size() + obstacles.items.size()); });
    for (const Json& item : obstacles.items) {
        Obstacle& obstacle = terrain.obstacles.emplace_back(read_obstacle(rules, item, rules.backdrop->heap));
        rules.backdrop->heap.assign(obstacle.name, item["name"].text);
    }
    const Json& links = json["links"];
    blaming(links, [&] { check_count(terrain.links.size() + links.items.size(), limits::links, "links"); });
    for (const Json& item : links.items) {
        terrain.links.push_back({read_link(item), {}});
        rules.backdrop->heap.assign(terrain.links.back().name, item["name"].text);
    }
}

Json volume_to_json(const Volume& volume) {
    Json json;
    json.add(volume.is_cylinder() ? "position" : "min", Json::of_vector(volume.min));
    if (volume.is_cylinder()) {
        json.add("radius", json_of(volume.radius));
        json.add("height", json_of(volume.height));
    } else {
        json.add("max", Json::of_vector(volume.max));
    }
    return json;
}

Json terrain_to_json(const Rules& rules) {
    const Terrain& terrain = rules.terrain;
    const Heap& heap = rules.heap;
    Json json;
    json.add("obstacles", line_for_each(terrain.obstacles,
                                        [&](const Obstacle& one) { return obstacle_to_json(one, heap); }));
    if (!terrain.heights.empty()) json.add("heights", heights_to_json(terrain.heights));
    if (terrain.ground == Ground::mesh) json.add("mesh", mesh_to_json(terrain));
    if (terrain.ground == Ground::blocks) {
        json.add("blocks", line_for_each(terrain.volumes, [&](const BlockVolume& one) {
                     return block_volume_to_json(terrain, one, heap);
                 }));
    }
    if (!terrain.solids.empty()) json.add("solids", solids_to_json(terrain.solids));
    if (!terrain.links.empty())
        json.add("links",
                 line_for_each(terrain.links, [&](const NamedLink& one) { return link_to_json(one, heap); }));
    return json;
}

}  // namespace throng
