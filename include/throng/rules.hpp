// Scenarios, and what can be asked of their tables and maps. Part of throng.hpp.
#pragma once

#include <algorithm>
#include <functional>

#include "commands.hpp"

namespace throng {
inline namespace api {

namespace detail {

inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    for (size_t at = 0; at < text.size(); at += lines.back().size() + 1) {
        lines.push_back(text.substr(at, text.find('\n', at) - at));
    }
    return lines;
}

}  // namespace detail

struct NamedObstacle {
    Obstacle shape{};
    std::string name{};
    std::vector<throng_vec2> points{};  // of a prism
};

struct NamedLink {
    throng_link link{};
    std::string name{};
};

// A box of blocks, with one of `material`, `runs` and `blocks`.
struct BlockVolume {
    throng_block_point min{};
    throng_block_point size{};
    uint32_t material = 0;
    std::span<const throng_block_run> runs{};
    std::span<const uint8_t> blocks{};
};

struct FloorMesh {
    std::vector<Vec3> vertices{};
    std::vector<uint32_t> corners{};
    std::vector<uint32_t> corner_counts{};  // by polygon; with none, all are triangles
    std::vector<uint8_t> materials{};       // by polygon, or empty
    float inset = 0;
};

struct SolidMesh {
    std::vector<Vec3> vertices{};
    std::vector<uint32_t> corners{};  // three for each triangle
};

class Rules : public detail::Handle<throng_rules, throng_rules_destroy> {
public:
    using Handle::Handle;

    explicit Rules(std::string_view json, std::string_view overrides = {})
        : Handle(detail::value<throng_rules*>(throng_rules_create, json.data(), json.size(), overrides.data(),
                                              overrides.size())) {}

    // For a scenario that has `include`. `read` gets a path from the scenario's folder, and gives that file's
    // text.
    static Rules with_includes(std::string_view json,
                               const std::function<std::string(const std::string&)>& read,
                               std::string_view overrides = {}) {
        std::vector<std::string> names;
        const auto note_includes = [&names](std::string_view content, std::string_view name) {
            for (std::string& next :
                 detail::lines_of(detail::text(throng_scenario_get_includes, content.data(), content.size(),
                                               name.data(), name.size()))) {
                if (std::find(names.begin(), names.end(), next) == names.end())
                    names.push_back(std::move(next));
            }
        };
        std::string text;
        const auto add = [&text](std::string_view more) {
            text += more;
            return throng_range{static_cast<uint32_t>(text.size() - more.size()),
                                static_cast<uint32_t>(more.size())};
        };
        std::vector<throng_included_file> files;
        note_includes(json, {});
        while (files.size() < names.size()) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): note_includes adds to `names`
            const std::string name = names[files.size()];
            const std::string content = read(name);
            files.push_back({add(name), add(content)});
            note_includes(content, name);
        }
        return Rules(detail::value<throng_rules*>(throng_rules_create_with_includes, json.data(), json.size(),
                                                  overrides.data(), overrides.size(), files.data(),
                                                  files.size(), text.data(), text.size()));
    }

    // New rules: these with more obstacles, and with this height map unless it has no columns.
    Rules with_terrain(std::span<const NamedObstacle> obstacles, const throng_height_map& map = {},
                       std::span<const float> points = {}) const {
        std::vector<Obstacle> shapes;
        std::string names;
        std::vector<throng_vec2> outlines;
        for (const NamedObstacle& obstacle : obstacles) {
            Obstacle& shape = shapes.emplace_back(obstacle.shape);
            shape.name = detail::append(names, obstacle.name);
            shape.points = detail::append(outlines, obstacle.points);
        }
        return made_by(throng_rules_create_with_prisms, &map, sizeof map, points.data(), points.size(),
                       shapes.data(), sizeof(Obstacle), shapes.size(), names.data(), names.size(),
                       outlines.data(), outlines.size());
    }
    Rules with_mesh(const FloorMesh& floors) const {
        return made_by(throng_rules_create_with_mesh, floors.vertices.data(), floors.vertices.size(),
                       floors.corners.data(), floors.corners.size(), floors.corner_counts.data(),
                       floors.corner_counts.size(), floors.materials.data(), floors.materials.size(),
                       floors.inset);
    }
    Rules with_solids(const SolidMesh& triangles) const {
        return made_by(throng_rules_create_with_solids, triangles.vertices.data(), triangles.vertices.size(),
                       triangles.corners.data(), triangles.corners.size());
    }
    Rules with_blocks(std::span<const BlockVolume> volumes) const {
        std::vector<throng_block_volume> boxes;
        std::vector<throng_block_run> runs;
        std::vector<uint8_t> blocks;
        for (const BlockVolume& volume : volumes) {
            boxes.push_back({volume.min, volume.size, volume.material, detail::append(runs, volume.runs),
                             detail::append(blocks, volume.blocks)});
        }
        return made_by(throng_rules_create_with_blocks, boxes.data(), sizeof(throng_block_volume),
                       boxes.size(), runs.data(), runs.size(), blocks.data(), blocks.size());
    }
    Rules with_links(std::span<const NamedLink> named) const {
        std::vector<throng_link> links;
        std::string names;
        for (const auto& [link, name] : named) links.emplace_back(link).name = detail::append(names, name);
        return made_by(throng_rules_create_with_links, links.data(), sizeof(throng_link), links.size(),
                       names.data(), names.size());
    }

    throng_rules_info info() const { return detail::record<throng_rules_info>(throng_rules_get_info, get()); }
    std::string json() const { return detail::text(throng_rules_get_json, get()); }
    uint64_t fingerprint() const { return detail::value<uint64_t>(throng_rules_get_fingerprint, get()); }

    uint32_t find_type(std::string_view name, throng_kind kind = THRONG_KIND_ANY) const {
        return detail::value<uint32_t>(throng_rules_find_type, get(), kind, name.data(), name.size());
    }
    uint32_t find_lane(std::string_view name) const { return find(throng_rules_find_lane, name); }
    uint32_t find_effect(std::string_view name) const { return find(throng_rules_find_effect, name); }
    uint32_t find_item(std::string_view name) const { return find(throng_rules_find_item, name); }
    uint32_t find_material(std::string_view name) const { return find(throng_rules_find_material, name); }
    uint32_t find_team(std::string_view name) const { return find(throng_rules_find_team, name); }
    uint32_t find_counter(std::string_view name) const { return find(throng_rules_find_counter, name); }
    uint32_t find_ability(std::string_view name) const { return find(throng_rules_find_ability, name); }

    std::string team_name(uint32_t team) const { return name_of(throng_rules_get_team_name, team); }
    std::string type_name(uint32_t type) const { return name_of(throng_rules_get_type_name, type); }
    std::string lane_name(uint32_t lane) const { return name_of(throng_rules_get_lane_name, lane); }
    std::string effect_name(uint32_t effect) const { return name_of(throng_rules_get_effect_name, effect); }
    std::string item_name(uint32_t item) const { return name_of(throng_rules_get_item_name, item); }
    std::string material_name(uint32_t material) const {
        return name_of(throng_rules_get_material_name, material);
    }
    std::string counter_name(uint32_t counter) const {
        return name_of(throng_rules_get_counter_name, counter);
    }
    std::string ability_name(uint32_t ability) const {
        return name_of(throng_rules_get_ability_name, ability);
    }

    throng_type_info type_info(uint32_t type) const {
        return detail::record<throng_type_info>(throng_rules_get_type_info, get(), type);
    }
    std::vector<Stat> type_stats(uint32_t type, uint32_t team = THRONG_TEAM_NONE) const {
        return detail::all<Stat>(throng_rules_get_type_stats, get(), type, team);
    }
    throng_body type_body(uint32_t type, uint32_t team = THRONG_TEAM_NONE) const {
        return detail::record<throng_body>(throng_rules_get_type_body, get(), type, team);
    }
    throng_counter_info counter_info(uint32_t counter, uint32_t team = THRONG_TEAM_NONE) const {
        return detail::record<throng_counter_info>(throng_rules_get_counter_info, get(), counter, team);
    }
    throng_ability_info ability_info(uint32_t ability, uint32_t team = THRONG_TEAM_NONE) const {
        return detail::record<throng_ability_info>(throng_rules_get_ability_info, get(), ability, team);
    }
    std::vector<throng_counter> ability_cost(uint32_t ability, uint32_t team = THRONG_TEAM_NONE) const {
        return detail::all<throng_counter>(throng_rules_get_ability_cost, get(), ability, team);
    }
    throng_material_info material_info(uint32_t material) const {
        return detail::record<throng_material_info>(throng_rules_get_material_info, get(), material);
    }
    throng_lane_info lane_info(uint32_t lane) const {
        return detail::record<throng_lane_info>(throng_rules_get_lane_info, get(), lane);
    }
    std::vector<Vec3> waypoints(uint32_t lane) const {
        return detail::all<Vec3>(throng_rules_get_waypoints, get(), lane);
    }
    throng_height_map height_map() const {
        return detail::record<throng_height_map>(throng_rules_get_height_map, get());
    }
    std::vector<float> heights() const { return detail::all<float>(throng_rules_get_heights, get()); }
    FloorMesh mesh() const {
        return {detail::all<Vec3>(throng_rules_get_mesh_vertices, get()),
                detail::all<uint32_t>(throng_rules_get_mesh_corners, get()),
                detail::all<uint32_t>(throng_rules_get_mesh_corner_counts, get()),
                detail::all<uint8_t>(throng_rules_get_mesh_materials, get()), info().mesh_inset};
    }
    SolidMesh solids() const {
        return {detail::all<Vec3>(throng_rules_get_solid_vertices, get()),
                detail::all<uint32_t>(throng_rules_get_solid_corners, get())};
    }

    std::string events_json(std::span<const throng_event> events) const {
        return detail::text(throng_events_get_json, get(), events.data(), sizeof(throng_event),
                            events.size());
    }

private:
    template <class Function, class... Arguments>
    Rules made_by(Function function, Arguments... arguments) const {
        return Rules(detail::value<throng_rules*>(function, get(), arguments...));
    }

    uint32_t find(decltype(throng_rules_find_lane)* function, std::string_view name) const {
        return detail::value<uint32_t>(function, get(), name.data(), name.size());
    }

    std::string name_of(decltype(throng_rules_get_lane_name)* function, uint32_t handle) const {
        info();  // throws if closed, which the calls for names cannot report
        return function(get(), handle);
    }
};

// The built-in scenarios, and the description of all scenarios.
namespace scenario {

inline std::vector<std::string> names() { return detail::lines_of(detail::text(throng_scenario_get_names)); }
inline std::string json(std::string_view name) {
    return detail::text(throng_scenario_get_json, name.data(), name.size());
}
inline std::string schema() { return detail::text(throng_scenario_get_schema); }
inline std::string reference() { return detail::text(throng_scenario_get_reference); }

}  // namespace scenario
}  // namespace api
}  // namespace throng
