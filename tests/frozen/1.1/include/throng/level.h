/* Levels: meshes, solids, blocks, materials and links as arrays, in and out. Part of throng.h.
 *
 * Each throng_rules_create_with_* here makes new rules: `base`, which must be of behaviour 2 or later, with
 * one more part of a level. They are what a scenario with that part in its JSON would give, fingerprint
 * included. The arrays are copied, and a pointer may be NULL if its count is 0. On an error `*rules` is NULL,
 * and the message names the item, as in `links[3]`. Each call indexes the whole level again, so add the
 * largest part last. */
#ifndef THRONG_LEVEL_H
#define THRONG_LEVEL_H

#include "base.h"
#include "commands.h"

#ifdef __cplusplus
extern "C" {
#endif

/** From a material's name to its handle, and back, as for the handles in rules.h. Materials' handles run from
 *  1 to at most 255, so each fits a byte. */
THRONG_API throng_status throng_rules_find_material(const throng_rules* rules, const char* name,
                                                    size_t name_length, uint32_t* material,
                                                    throng_error* error);
THRONG_API const char* throng_rules_get_material_name(const throng_rules* rules, uint32_t material);

/** A row of `tables.materials`. */
typedef struct throng_material_info {
    uint32_t solid;       /**< 0 or 1 */
    uint32_t liquid;      /**< 0 or 1 */
    uint32_t see_through; /**< 1 if sight passes although it is solid, otherwise 0 */
    float height;         /**< how high a solid block of it stands: 1 for a cube, 0.5 for a slab */
    float cost;           /**< what a metre over it counts as, when paths are compared */
} throng_material_info;

THRONG_API throng_status throng_rules_get_material_info(const throng_rules* rules, uint32_t material,
                                                        throng_material_info* info, size_t size,
                                                        throng_error* error);

/** Replaces the ground with a mesh of walkable floors. `corners` holds indices into `vertices`, for one
 *  polygon after another. `corner_counts` says how many corners each polygon has; if `polygon_count` is 0,
 *  every three make a triangle. `materials` is empty, or has a material's handle or 0 for each polygon.
 *  `inset` is the radius by which the tool that baked the mesh has already drawn its edges in from the walls,
 *  or 0. */
THRONG_API throng_status throng_rules_create_with_mesh(const throng_rules* base, const throng_vec3* vertices,
                                                       size_t vertex_count, const uint32_t* corners,
                                                       size_t corner_count, const uint32_t* corner_counts,
                                                       size_t polygon_count, const uint8_t* materials,
                                                       size_t material_count, float inset,
                                                       throng_rules** rules, throng_error* error);

/** Replaces the solids: triangles, such as walls and roofs, that stop sight, shots and fliers but not
 *  walkers. `corners` holds three indices into `vertices` for each. */
THRONG_API throng_status throng_rules_create_with_solids(const throng_rules* base,
                                                         const throng_vec3* vertices, size_t vertex_count,
                                                         const uint32_t* corners, size_t corner_count,
                                                         throng_rules** rules, throng_error* error);

/** The arrays of throng_rules_create_with_mesh, read back. The vertices have been rounded to 1/256. Each list
 *  is empty if the ground is not a mesh. */
THRONG_API throng_status throng_rules_get_mesh_vertices(const throng_rules* rules, throng_vec3* vertices,
                                                        size_t capacity, size_t* count, throng_error* error);
THRONG_API throng_status throng_rules_get_mesh_corners(const throng_rules* rules, uint32_t* corners,
                                                       size_t capacity, size_t* count, throng_error* error);
THRONG_API throng_status throng_rules_get_mesh_corner_counts(const throng_rules* rules,
                                                             uint32_t* corner_counts, size_t capacity,
                                                             size_t* count, throng_error* error);
THRONG_API throng_status throng_rules_get_mesh_materials(const throng_rules* rules, uint8_t* materials,
                                                         size_t capacity, size_t* count, throng_error* error);

/** The arrays of throng_rules_create_with_solids, read back. */
THRONG_API throng_status throng_rules_get_solid_vertices(const throng_rules* rules, throng_vec3* vertices,
                                                         size_t capacity, size_t* count, throng_error* error);
THRONG_API throng_status throng_rules_get_solid_corners(const throng_rules* rules, uint32_t* corners,
                                                        size_t capacity, size_t* count, throng_error* error);

/** A box of blocks. Set exactly one of `material`, `runs` and `blocks`. In the last two, x changes fastest,
 *  then z, then y. */
typedef struct throng_block_volume {
    throng_block_point block_min; /**< the block with the least x, y and z */
    throng_block_point block_size;
    uint32_t material;   /**< a handle, which fills the box */
    throng_range runs;   /**< a part of the call's `runs` array, which covers the box exactly */
    throng_range blocks; /**< a part of the call's `blocks` array: a material's handle for each block */
} throng_block_volume;

/** Makes the ground blocks. If `base` has blocks already, `volumes` are laid over them; any other ground is
 *  replaced. Later volumes lie over earlier ones. What no volume covers is not loaded, until a command sets
 *  it. */
THRONG_API throng_status throng_rules_create_with_blocks(const throng_rules* base,
                                                         const throng_block_volume* volumes,
                                                         size_t volume_size, size_t volume_count,
                                                         const throng_block_run* runs, size_t run_count,
                                                         const uint8_t* blocks, size_t block_count,
                                                         throng_rules** rules, throng_error* error);

/** A box that holds all the land that is loaded now, and at most 15 blocks more on each side. With no land,
 *  its size is 0. */
THRONG_API throng_status throng_world_get_block_extent(const throng_world* world,
                                                       throng_block_point* block_min,
                                                       throng_block_point* block_size, throng_error* error);

/** The material's handle of each block in a box as it is now, or 0 where the land is not loaded. In the list,
 *  x changes fastest, then z, then y. */
THRONG_API throng_status throng_world_get_blocks(const throng_world* world,
                                                 const throng_block_point* block_min,
                                                 const throng_block_point* block_size, uint8_t* blocks,
                                                 size_t capacity, size_t* count, throng_error* error);

/** A box of blocks, from its least corner. The struct's size will never change. */
typedef struct throng_block_box {
    throng_block_point block_min;
    throng_block_point block_size;
} throng_block_box;

/** Boxes that hold every block that differs between two worlds, as for redrawing only those. `other` may be
 *  an earlier copy of `world`, or a world with no land. There is at most one box for each chunk of 16 by 16
 *  by 16 blocks, and the call takes time only for the chunks that differ. */
THRONG_API throng_status throng_world_get_block_changes(const throng_world* world, const throng_world* other,
                                                        throng_block_box* boxes, size_t capacity,
                                                        size_t* count, throng_error* error);

/** A way from one point to another that takes a fixed time, whatever lies between: a ladder or a jump. */
typedef struct throng_link {
    throng_vec3 from;
    throng_vec3 to;
    float seconds;     /**< that a crossing takes; 0 asks for the default */
    uint32_t flags;    /**< enum throng_link_flag */
    throng_range name; /**< a part of the text that goes with the links; several may have one name */
} throng_link;

enum throng_link_flag { THRONG_LINK_BOTH_WAYS = 1 };

/** Adds `links` after those that `base` has. Their names are parts of `text`. */
THRONG_API throng_status throng_rules_create_with_links(const throng_rules* base, const throng_link* links,
                                                        size_t link_size, size_t link_count, const char* text,
                                                        size_t text_length, throng_rules** rules,
                                                        throng_error* error);

/** The links that stand now: the scenario's, and then those that commands have added, oldest first. */
THRONG_API throng_status throng_world_get_links(const throng_world* world, throng_link* links, size_t size,
                                                size_t capacity, size_t* count, throng_error* error);

/** The text of which each `name` from throng_world_get_links is a part. */
THRONG_API throng_status throng_world_get_link_names(const throng_world* world, char* text, size_t capacity,
                                                     size_t* length, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
