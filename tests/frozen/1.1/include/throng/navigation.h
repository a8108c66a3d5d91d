/* Where a body can stand and go, on any ground. Part of throng.h.
 *
 * These need behaviour 2 or later, and return THRONG_ERROR_STATE in an earlier world. None changes the world.
 * Obstacles and towers are in a body's way, but other units are not. A position is that of a body's feet.
 * Where floors lie over each other, a walker's position means the highest floor that is below it or no more
 * than `step_up` above it. If there is none, it means the lowest floor above. */
#ifndef THRONG_NAVIGATION_H
#define THRONG_NAVIGATION_H

#include "base.h"
#include "commands.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A zero in throng_body asks for that field's default. To give a real zero, set the field's flag too. */
enum throng_body_flag {
    THRONG_BODY_HAS_HEIGHT = 1,
    THRONG_BODY_HAS_STEP_UP = 2,
    THRONG_BODY_HAS_MAX_DROP = 4,
    THRONG_BODY_HAS_SWIM_SPEED = 8
};

/** The shape of a body, and how it gets about. Each number means what a unit's stat of that name does. All
 *  zeros is a walker of a person's height, with no width. */
typedef struct throng_body {
    float radius;
    float height;     /**< by default 1.8 */
    float step_up;    /**< by default 1 */
    float max_drop;   /**< by default 3 */
    float swim_speed; /**< by default 0.5; at 0 a walker keeps out of water */
    uint32_t moves;   /**< enum throng_moves */
    uint32_t flags;   /**< enum throng_body_flag */
} throng_body;

/** A unit's body as it stands now, with every flag set. */
THRONG_API throng_status throng_world_get_unit_body(const throng_world* world, throng_id id,
                                                    throng_body* body, size_t size, throng_error* error);

/** The body of a type, as one team's tables have it, with every flag set. */
THRONG_API throng_status throng_rules_get_type_body(const throng_rules* rules, uint32_t type, uint32_t team,
                                                    throng_body* body, size_t size, throng_error* error);

/** Where a body is, and what is under it. */
typedef struct throng_spot {
    uint32_t found;       /**< 1 if there is such a spot, otherwise 0 */
    throng_vec3 position; /**< of its feet; if none was found, the position that was asked about */
    uint32_t has_floor;   /**< 1 if it is on a floor, as a walker always is, otherwise 0 */
    float floor_height;   /**< the y of that floor; a walker in liquid floats below it */
    uint32_t material;    /**< a handle, or 0: what that floor is made of */
} throng_spot;

/** The floor that a position means, as the top of this file says. Floors on which the walker has no headroom
 *  are passed over, and obstacles are ignored. For a flier it is whatever lies straight below, which may be
 *  an obstacle or a solid. For a swimmer it is the bed of the liquid. */
THRONG_API throng_status throng_world_find_floor(const throng_world* world, const throng_vec3* position,
                                                 const throng_body* body, size_t body_size, throng_spot* spot,
                                                 size_t size, throng_error* error);

/** The nearest spot within the bounds where the body fits. It is across a wall or a floor from `position`
 * only if that cannot be helped. */
THRONG_API throng_status throng_world_find_body_spot(const throng_world* world, const throng_vec3* position,
                                                     const throng_body* body, size_t body_size,
                                                     throng_spot* spot, size_t size, throng_error* error);

/** Moves a body from `start` towards `goal`, sliding along what it meets, and gives where it ends. This is
 *  one step of a character that the host moves. A walker ignores the goal's y, climbs steps, drops no more
 *  than `max_drop` at an edge, and takes no link. If its floor has gone it falls to the next at once, and
 *  with none below `found` is 0. If something has been built on it, it is first put beside or on top of
 *  that. */
THRONG_API throng_status throng_world_slide(const throng_world* world, const throng_vec3* start,
                                            const throng_vec3* goal, const throng_body* body,
                                            size_t body_size, throng_spot* spot, size_t size,
                                            throng_error* error);

/** A corner of a path, or its end. */
typedef struct throng_bend {
    throng_vec3 position;
    float link_seconds; /**< if a link leads here from the bend before, that link's time; otherwise 0 */
} throng_bend;

/** The way that a body would walk, fly or swim: its bends after `start`, the last being where it ends.
 *  `ending`, which may be NULL, receives one of enum throng_path_end. If you ask for the count first, or your
 *  buffer is too short, asking the same again does not repeat the search. A search takes its memory from the
 *  C++ runtime, and keeps what it learns of the level for later ones. Threads that ask at once do not wait
 *  for each other, so each has to learn the level for itself. */
THRONG_API throng_status throng_world_find_body_path(const throng_world* world, const throng_vec3* start,
                                                     const throng_vec3* goal, const throng_body* body,
                                                     size_t body_size, uint32_t* ending, throng_bend* bends,
                                                     size_t size, size_t capacity, size_t* count,
                                                     throng_error* error);

/** What stops a ray. Units and liquids stop neither kind. */
enum throng_ray {
    THRONG_RAY_SIGHT = 0, /**< what cannot be seen through */
    THRONG_RAY_SOLID = 1  /**< what cannot be flown through, which includes glass */
};

/** What a ray has met. */
enum throng_struck {
    THRONG_STRUCK_NOTHING = 0,
    THRONG_STRUCK_GROUND = 1, /**< also a block, or one of the solids */
    THRONG_STRUCK_OBSTACLE = 2,
    THRONG_STRUCK_UNLOADED = 3 /**< land that is not loaded */
};

typedef struct throng_hit {
    uint32_t found; /**< 1 if the ray meets anything, otherwise 0 */
    float fraction; /**< of the way from its start to its end; 0 if it begins inside, and 1 for a miss */
    throng_vec3 position;     /**< the point at that fraction */
    throng_vec3 normal;       /**< of the surface: of length 1, towards the side that the ray comes from */
    uint32_t struck;          /**< enum throng_struck */
    uint32_t material;        /**< a handle, or 0: what the block or the mesh's floor is made of */
    throng_block_point block; /**< which one, if it is a block or unloaded land */
} throng_hit;

/** The first thing on the straight line from `start` to `end`. `ray` is one of enum throng_ray. To test a
 *  whole body and not a line, call throng_world_slide with a body that flies. */
THRONG_API throng_status throng_world_cast_ray(const throng_world* world, const throng_vec3* start,
                                               const throng_vec3* end, uint32_t ray, throng_hit* hit,
                                               size_t size, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
