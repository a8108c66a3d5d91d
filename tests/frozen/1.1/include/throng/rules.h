/* Scenarios, and what can be asked of their tables and maps. Part of throng.h. */
#ifndef THRONG_RULES_H
#define THRONG_RULES_H

#include "base.h"
#include "commands.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Reads a scenario as it was saved: UTF-8 or UTF-16, with or without comments and trailing commas.
 *  `overrides` edits it first, and may be NULL. Each of its lines is `path=value`, such as
 *  `tables.minions.melee.hp=450`, where the value is JSON or else a bare string.
 *  On an error `*rules` is NULL, and the message gives the key's path or the line and column. */
THRONG_API throng_status throng_rules_create(const char* json, size_t json_length, const char* overrides,
                                             size_t overrides_length, throng_rules** rules,
                                             throng_error* error);

/** A file that a scenario includes. Both are ranges of the text that goes with the files.
 *  Its size will never change. */
typedef struct throng_included_file {
    throng_range name;    /**< as throng_scenario_get_includes gives it */
    throng_range content; /**< the file's bytes, in any encoding that a scenario may have */
} throng_included_file;

/** The names of the files that `json` includes, each followed by a newline. They are paths from the
 *  scenario's folder, with `/` between their parts. Call it first for the scenario, with an empty `name`. An
 *  included file may include more, so then call it for each of those, with its text as `json` and its own
 *  `name`. A mistake in `json` shows only when the rules are created. */
THRONG_API throng_status throng_scenario_get_includes(const char* json, size_t json_length, const char* name,
                                                      size_t name_length, char* text, size_t capacity,
                                                      size_t* length, throng_error* error);

/** As throng_rules_create, for a scenario that has `include`. The library reads no file, so you give it their
 *  contents. `files` may be in any order, and those that nothing includes are ignored. The rules hold all
 *  that they need, so a saved world or a recording loads without the files. */
THRONG_API throng_status throng_rules_create_with_includes(const char* json, size_t json_length,
                                                           const char* overrides, size_t overrides_length,
                                                           const throng_included_file* files,
                                                           size_t file_count, const char* text,
                                                           size_t text_length, throng_rules** rules,
                                                           throng_error* error);

/** A new handle to the rules that a world is using, as any `set_table` has left them. Nothing is copied. */
THRONG_API throng_status throng_rules_create_from_world(const throng_world* world, throng_rules** rules,
                                                        throng_error* error);

/** Worlds made from these rules live on. NULL is ignored. */
THRONG_API void throng_rules_destroy(throng_rules* rules);

/** What the floors are made of. Obstacles and links go on any. */
enum throng_ground {
    THRONG_GROUND_PLAIN = 0, /**< flat, at y = 0 */
    THRONG_GROUND_HEIGHTS = 1,
    THRONG_GROUND_MESH = 2,
    THRONG_GROUND_BLOCKS = 3
};

typedef struct throng_rules_info {
    uint64_t seed;
    int64_t time_limit; /**< the tick on which the match is drawn, or 0 if it may run for ever */
    uint32_t tick_rate; /**< ticks a second */
    uint32_t behaviour;
    uint32_t max_units;
    uint32_t has_map;    /**< 0 or 1 */
    uint32_t type_count; /**< handles run from 1 to their count */
    uint32_t lane_count;
    uint32_t effect_count;
    uint32_t item_count;
    throng_vec3 bounds_min;
    throng_vec3 bounds_max;
    throng_vec3 blue_base; /**< zero if it has none */
    throng_vec3 red_base;
    uint32_t ground; /**< enum throng_ground */
    uint32_t material_count;
    float mesh_inset;    /**< a mesh's `inset`: see throng_rules_create_with_mesh */
    uint32_t team_count; /**< with blue and red */
    uint32_t counter_count;
    uint32_t ability_count;
} throng_rules_info;

THRONG_API throng_status throng_rules_get_info(const throng_rules* rules, throng_rules_info* info,
                                               size_t size, throng_error* error);

/** The scenario with every table and default written out, as text. It loads to the same rules. */
THRONG_API throng_status throng_rules_get_json(const throng_rules* rules, char* text, size_t capacity,
                                               size_t* length, throng_error* error);

/** A hash of everything in the rules but the seed, for peers to compare before they play.
 *  The same rules have the same one in every release. */
THRONG_API throng_status throng_rules_get_fingerprint(const throng_rules* rules, uint64_t* fingerprint,
                                                      throng_error* error);

/* Handles. One means the same to every team and to every world with these rules, but not to other rules.
 * A `find` takes any letter case, and its error suggests the nearest name. A name lives as long as
 * `rules` does, and is "" for no such handle. */

/** `kind` may be THRONG_KIND_ANY if no two kinds have a type of this name. */
THRONG_API throng_status throng_rules_find_type(const throng_rules* rules, uint32_t kind, const char* name,
                                                size_t name_length, uint32_t* type, throng_error* error);
THRONG_API throng_status throng_rules_find_lane(const throng_rules* rules, const char* name,
                                                size_t name_length, uint32_t* lane, throng_error* error);
THRONG_API throng_status throng_rules_find_effect(const throng_rules* rules, const char* name,
                                                  size_t name_length, uint32_t* effect, throng_error* error);
THRONG_API throng_status throng_rules_find_item(const throng_rules* rules, const char* name,
                                                size_t name_length, uint32_t* item, throng_error* error);

THRONG_API const char* throng_rules_get_type_name(const throng_rules* rules, uint32_t type);
THRONG_API const char* throng_rules_get_lane_name(const throng_rules* rules, uint32_t lane);
THRONG_API const char* throng_rules_get_effect_name(const throng_rules* rules, uint32_t effect);
THRONG_API const char* throng_rules_get_item_name(const throng_rules* rules, uint32_t item);

typedef struct throng_type_info {
    uint32_t kind;  /**< enum throng_kind */
    uint32_t flies; /**< 0 or 1 */
} throng_type_info;

THRONG_API throng_status throng_rules_get_type_info(const throng_rules* rules, uint32_t type,
                                                    throng_type_info* info, size_t size, throng_error* error);

/** A type's row in one team's tables: every stat that its kind has, by key. */
THRONG_API throng_status throng_rules_get_type_stats(const throng_rules* rules, uint32_t type, uint32_t team,
                                                     throng_stat* stats, size_t capacity, size_t* count,
                                                     throng_error* error);

/** A lane's waypoints, from the end of its `from` team, which is blue unless the lane names another. */
THRONG_API throng_status throng_rules_get_waypoints(const throng_rules* rules, uint32_t lane,
                                                    throng_vec3* waypoints, size_t capacity, size_t* count,
                                                    throng_error* error);

/** The names of the built-in scenarios, each followed by a newline. */
THRONG_API throng_status throng_scenario_get_names(char* text, size_t capacity, size_t* length,
                                                   throng_error* error);

/** The text of a built-in scenario, for throng_rules_create or for a designer to start from. */
THRONG_API throng_status throng_scenario_get_json(const char* name, size_t name_length, char* text,
                                                  size_t capacity, size_t* length, throng_error* error);

/** The JSON Schema of a scenario, for editors. */
THRONG_API throng_status throng_scenario_get_schema(char* text, size_t capacity, size_t* length,
                                                    throng_error* error);

/** Every key of a scenario with its unit, range and meaning, in Markdown. */
THRONG_API throng_status throng_scenario_get_reference(char* text, size_t capacity, size_t* length,
                                                       throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
