/* Saying exactly what diverged. Part of throng.h. */
#ifndef THRONG_DIFFS_H
#define THRONG_DIFFS_H

#include "base.h"
#include "replays.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A finished report on two things, A and B. It needs neither of them any more, and uses no host's allocator.
 *  Events and pending commands are never compared. On an error, each `create` sets it to NULL. */
typedef struct throng_diff throng_diff;

THRONG_API throng_status throng_diff_create_from_worlds(const throng_world* a, const throng_world* b,
                                                        throng_diff** diff, throng_error* error);

/** Finds the first tick that differs among those that both have, wherever the replays stand.
 *  Either may have been made from a saved world. */
THRONG_API throng_status throng_diff_create_from_replays(const throng_replay* a, const throng_replay* b,
                                                         throng_diff** diff, throng_error* error);

/** After a replay gave THRONG_ERROR_MISMATCH. A is its next keyframe, if it has one, and B is how that
 *  tick comes out here. */
THRONG_API throng_status throng_diff_create_from_mismatch(const throng_replay* replay, throng_diff** diff,
                                                          throng_error* error);

/** After a world's sync test gave THRONG_ERROR_MISMATCH. A is the world, and B the one that was loaded. */
THRONG_API throng_status throng_diff_create_from_sync_test(const throng_world* world, throng_diff** diff,
                                                           throng_error* error);

/** NULL is ignored. */
THRONG_API void throng_diff_destroy(throng_diff* diff);

/** What was not the same going in. */
enum throng_cause {
    THRONG_CAUSE_TABLES = 1,
    THRONG_CAUSE_SCENARIO = 2, /**< the map, the units, the tick rate or the like */
    THRONG_CAUSE_SEED = 4,
    THRONG_CAUSE_COMMAND = 8,
    THRONG_CAUSE_LENGTH = 16,    /**< one recording ends sooner, or the two have no tick in common */
    THRONG_CAUSE_SIMULATION = 32 /**< nothing was: two builds disagree, or a file was edited */
};

typedef struct throng_diff_info {
    int64_t tick;         /**< the first whose states differ or that only one has; or the last compared */
    int64_t fields_tick;  /**< where the fields were read: `tick`, or later if only a keyframe could tell */
    uint64_t field_count; /**< how many differ; the first 1000 are kept */
    uint32_t differs;     /**< 1 if any field differs or there is any cause, otherwise 0 */
    uint32_t causes;      /**< enum throng_cause */
} throng_diff_info;

THRONG_API throng_status throng_diff_get_info(const throng_diff* diff, throng_diff_info* info, size_t size,
                                              throng_error* error);

/** Each text has a closing NUL, and is cut to fit. */
typedef struct throng_difference {
    double a_number; /**< the value as a number: health in points, an id, a handle; 0 for text or a record */
    double b_number;
    throng_id unit; /**< 0 for a field of the world */
    uint32_t padding;
    char subject[96]; /**< "zed (monster 42)" */
    char field[64];   /**< "hp", "position.x", "hero.gold", "effects[0].until", or "exists" */
    char a[160];      /**< "19", "chase", "ann (hero 21)", or "absent" for an item that only B has */
    char b[160];
} throng_difference;

/** The fields that differ: the world's, and then each unit's in id order. */
THRONG_API throng_status throng_diff_get_fields(const throng_diff* diff, throng_difference* fields,
                                                size_t size, size_t capacity, size_t* count,
                                                throng_error* error);

/** The report for people: the tick, the first fields with both values, and the causes. */
THRONG_API throng_status throng_diff_get_text(const throng_diff* diff, char* text, size_t capacity,
                                              size_t* length, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
