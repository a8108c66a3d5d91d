// Height maps and obstacles as arrays, into rules and out of them.
#include "handles.hpp"
#include "scenario/level_checks.hpp"
#include "scenario/terrain_checks.hpp"
#include "terrain_records.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

HeightMap height_map_in(const throng_height_map& given, std::span<const float> heights) {
    HeightMap map;
    map.origin = Vec2(given.origin_x, given.origin_z) + 0.0F;
    map.cell = given.cell == 0 ? 1 : given.cell;
    map.columns = static_cast<int32_t>(lesser<uint32_t>(given.columns, INT32_MAX));
    map.rows = static_cast<int32_t>(lesser<uint32_t>(given.rows, INT32_MAX));
    naming("height_map", [&] { check_grid(map); });
    if (const size_t count = size_t{given.columns} * given.rows; heights.size() != count) {
        refuse_argument("heights: expected columns times rows, which is " + std::to_string(count) +
                        ", but got " + std::to_string(heights.size()));
    }
    map.points.reserve(heights.size());
    for (const float height : heights) {
        naming_item("heights", map.points.size(), [height] { check_height(height); });
        map.points.push_back(height + 0.0F);
    }
    return map;
}

void add_obstacle(Rules& rules, const throng_obstacle& given, std::string_view text,
                  std::span<const throng_vec2> points) {
    Obstacle obstacle{volume_in(given), name_in(text, given.name, rules.backdrop->heap),
                      outline_in(points, given.points, rules.backdrop->heap),
                      enum_in(given.stops, Stops::sight, "stops")};
    if (obstacle.stops != Stops::both) require_level(rules, "stops");
    if (obstacle.outline.empty()) {
        check_volume(obstacle.volume);
    } else {
        require_level(rules, "prism");
        check_prism(obstacle.volume, obstacle.outline, rules.backdrop->heap);
    }
    if (!obstacle.volume.is_cylinder() && !is_zero(vector_in(given.position, "position"))) {
        refuse_argument("a box takes no position; a cylinder needs a radius and a height");
    }
    rules.backdrop->terrain.obstacles.push_back(obstacle);
}

}  // namespace

throng_status throng_rules_create_with_terrain(const throng_rules* base, const throng_height_map* height_map,
                                               size_t height_map_size, const float* heights,
                                               size_t height_count, const throng_obstacle* obstacles,
                                               size_t obstacle_size, size_t obstacle_count, const char* text,
                                               size_t text_length, throng_rules** rules,
                                               throng_error* error) {
    return throng_rules_create_with_prisms(base, height_map, height_map_size, heights, height_count,
                                           obstacles, obstacle_size, obstacle_count, text, text_length,
                                           nullptr, 0, rules, error);
}

throng_status throng_rules_create_with_prisms(const throng_rules* base, const throng_height_map* height_map,
                                              size_t height_map_size, const float* heights,
                                              size_t height_count, const throng_obstacle* obstacles,
                                              size_t obstacle_size, size_t obstacle_count, const char* text,
                                              size_t text_length, const throng_vec2* points,
                                              size_t point_count, throng_rules** rules, throng_error* error) {
    return create_with(base, rules, error, [&](Rules& made) {
        const throng_height_map grid = height_map == nullptr
                                           ? throng_height_map{}
                                           : record_in(height_map, height_map_size, "height_map");
        if (grid.columns != 0 || grid.rows != 0 || height_count != 0) {
            choose_ground(made.backdrop->terrain, Ground::heights);
            made.backdrop->terrain.heights = height_map_in(grid, list_in(heights, height_count, "heights"));
        }
        check_array(obstacles, obstacle_size, obstacle_count, "obstacles");
        naming("obstacles",
               [&] { check_obstacle_count(made.backdrop->terrain.obstacles.size() + obstacle_count); });
        const std::string_view names = text_in(text, text_length, "text");
        const std::span outlines = list_in(points, point_count, "points");
        for (size_t index = 0; index < obstacle_count; ++index) {
            naming_item("obstacles", index, [&] {
                add_obstacle(made, record_in(obstacles, obstacle_size, "an obstacle", index), names,
                             outlines);
            });
        }
    });
}

throng_status throng_rules_get_height_map(const throng_rules* rules, throng_height_map* height_map,
                                          size_t size, throng_error* error) {
    return guard(error, [&] {
        const HeightMap& map = rules_of(rules).terrain.heights;
        const throng_height_map record{map.origin.x, map.origin.y, map.empty() ? 0 : map.cell,
                                       static_cast<uint32_t>(map.columns), static_cast<uint32_t>(map.rows)};
        record_out(record, height_map, size, "height_map");
    });
}

throng_status throng_rules_get_heights(const throng_rules* rules, float* heights, size_t capacity,
                                       size_t* count, throng_error* error) {
    return guard(error, [&] {
        const HeightMap& map = rules_of(rules).terrain.heights;
        list_out(map.points, ListOut(heights, capacity, count, "heights"));
    });
}
