/* Terrain: giving it as arrays, and asking about the ground, sight and paths. Part of throng.h.
 * Every query works in a world without terrain too, where the ground is flat at y = 0. From behaviour 2, a
 * query that takes a radius answers as navigation.h does for a throng_body with only its radius set. */
#ifndef THRONG_TERRAIN_H
#define THRONG_TERRAIN_H

#include "base.h"
#include "commands.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Where a grid of heights lies. The heights themselves go row by row: rows run along z, and each row
 *  along x. Between points the ground is interpolated, and beyond the grid it keeps its edge's height. */
typedef struct throng_height_map {
    float origin_x; /**< of the first point */
    float origin_z;
    float cell;       /**< metres between points; 0 is 1 */
    uint32_t columns; /**< points along x, up to 2,049; 0 for no height map */
    uint32_t rows;    /**< points along z, likewise */
} throng_height_map;

/** An upright cylinder if `radius` is above 0, and otherwise a box. The other one's fields are zero.
 *  From behaviour 2, one with `points` is a prism: that outline, from `box_min.y` up to `box_max.y`. The x
 *  and z of its box are ignored when you give it. When you get it back, they enclose the outline. */
typedef struct throng_obstacle {
    throng_vec3 box_min;
    throng_vec3 box_max;
    throng_vec3 position; /**< the centre of a cylinder's foot */
    float radius;
    float height;
    throng_range name; /**< in the text that goes with the obstacles; several may share one */
    uint32_t stops;    /**< enum throng_stops */
    throng_range
        points; /**< in the points that go with the obstacles: any outline that does not cross itself */
} throng_obstacle;

/** Makes new rules: `base` with more terrain. A `height_map` replaces the ground of `base`, and `obstacles`
 *  come after those that it has. Each pointer but `base` may be NULL if its count is 0. All is copied.
 *  On an error `*rules` is NULL, and the message names the item, as in `obstacles[3]`. */
THRONG_API throng_status throng_rules_create_with_terrain(
    const throng_rules* base, const throng_height_map* height_map, size_t height_map_size,
    const float* heights, size_t height_count, const throng_obstacle* obstacles, size_t obstacle_size,
    size_t obstacle_count, const char* text, size_t text_length, throng_rules** rules, throng_error* error);

/** As throng_rules_create_with_terrain, with an array of `points` that holds the outlines of prisms. */
THRONG_API throng_status throng_rules_create_with_prisms(
    const throng_rules* base, const throng_height_map* height_map, size_t height_map_size,
    const float* heights, size_t height_count, const throng_obstacle* obstacles, size_t obstacle_size,
    size_t obstacle_count, const char* text, size_t text_length, const throng_vec2* points,
    size_t point_count, throng_rules** rules, throng_error* error);

/** All zeros where there is none. */
THRONG_API throng_status throng_rules_get_height_map(const throng_rules* rules, throng_height_map* height_map,
                                                     size_t size, throng_error* error);

/** Its `columns` times `rows` heights. */
THRONG_API throng_status throng_rules_get_heights(const throng_rules* rules, float* heights, size_t capacity,
                                                  size_t* count, throng_error* error);

/** The obstacles that stand now: the scenario's, and then those that commands have added, oldest first. */
THRONG_API throng_status throng_world_get_obstacles(const throng_world* world, throng_obstacle* obstacles,
                                                    size_t size, size_t capacity, size_t* count,
                                                    throng_error* error);

/** The text in which their names lie, one after another. */
THRONG_API throng_status throng_world_get_obstacle_names(const throng_world* world, char* text,
                                                         size_t capacity, size_t* length,
                                                         throng_error* error);

/** The array of which each `points` from throng_world_get_obstacles is a part. */
THRONG_API throng_status throng_world_get_obstacle_points(const throng_world* world, throng_vec2* points,
                                                          size_t capacity, size_t* count,
                                                          throng_error* error);

/** The y of the ground, or of the highest floor. Obstacles do not count: nothing stands on them.
 *  Where a mesh or blocks have no floor, it is THRONG_ERROR_NOT_FOUND. */
THRONG_API throng_status throng_world_get_ground_height(const throng_world* world, float x, float z,
                                                        float* height, throng_error* error);

/** `*visible` is 1 if the straight line passes through no obstacle and no ground, and otherwise 0.
 *  Give the places of eyes, not of feet. Units hide nothing. */
THRONG_API throng_status throng_world_get_line_of_sight(const throng_world* world, const throng_vec3* start,
                                                        const throng_vec3* end, uint32_t* visible,
                                                        throng_error* error);

/** The nearest place on the ground where a body of this radius is clear of obstacles and steep slopes.
 *  On a level with no such place, it is THRONG_ERROR_NOT_FOUND. */
THRONG_API throng_status throng_world_find_free_spot(const throng_world* world, const throng_vec3* position,
                                                     float radius, throng_vec3* spot, throng_error* error);

/** Where a path ends. */
enum throng_path_end {
    THRONG_PATH_END_GOAL = 0,
    THRONG_PATH_END_NEAREST = 1, /**< there is no way, so it ends at the nearest point */
    THRONG_PATH_END_STAGE = 2    /**< the goal is beyond the search's reach: ask again from there */
};

/** The way that a body of this radius would walk: its corners after `start`, on the ground, the last
 *  being where it ends. `ending`, which may be NULL, receives one of enum throng_path_end. Behaviour 1
 * ignores the y of `start` and `goal`. A search takes its memory from the C++ runtime. */
THRONG_API throng_status throng_world_find_path(const throng_world* world, const throng_vec3* start,
                                                const throng_vec3* goal, float radius, uint32_t* ending,
                                                throng_vec3* corners, size_t capacity, size_t* count,
                                                throng_error* error);

/** The corners that a unit has yet to walk to, the next one first. There are none while it walks straight. */
THRONG_API throng_status throng_world_get_unit_path(const throng_world* world, throng_id id,
                                                    throng_vec3* corners, size_t capacity, size_t* count,
                                                    throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
