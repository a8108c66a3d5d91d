/* Creating a world, moving it on, and asking about it as a whole. Part of throng.h. */
#ifndef THRONG_WORLD_H
#define THRONG_WORLD_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns `size` bytes aligned to `alignment`, which is a power of two, or NULL. */
typedef void* (*throng_allocate_fn)(void* context, size_t size, size_t alignment);
/** Is given the size and the alignment that the block was allocated with. */
typedef void (*throng_release_fn)(void* context, void* block, size_t size, size_t alignment);

typedef void (*throng_task_fn)(void* data, uint32_t index);
/** Calls `task(data, i)` once for each i below `count`, on any threads and in any order, and returns when
 *  all have returned. It is called only on the thread that is stepping, and never for a small world. */
typedef void (*throng_run_tasks_fn)(void* context, throng_task_fn task, void* data, uint32_t count);

/** Returns a count that never falls, in any unit. */
typedef uint64_t (*throng_clock_fn)(void* context);

/** The instruction sets of the neighbour search. All give the same bits. */
enum throng_simd {
    THRONG_SIMD_BEST = 0,
    THRONG_SIMD_NONE = 1,
    THRONG_SIMD_SSE4 = 2,
    THRONG_SIMD_AVX2 = 3,
    THRONG_SIMD_AVX512 = 4,
    THRONG_SIMD_NEON = 5,
    THRONG_SIMD_WASM = 6
};
THRONG_API const char* throng_simd_get_name(uint32_t simd);
/** 1 if this build has it and this processor runs it, otherwise 0. */
THRONG_API int32_t throng_simd_is_available(uint32_t simd);

enum throng_world_flag {
    THRONG_WORLD_HAS_SEED = 1,       /**< use `seed` even if it is 0 */
    THRONG_WORLD_KEEP_ALL_EVENTS = 2 /**< let the event queue grow without limit; a tick may then allocate */
};

/** How to make a world. Only the seed can show in a result. The callbacks and their contexts must last
 *  as long as the world, and must not call back into it. */
typedef struct throng_world_def {
    uint64_t seed;        /**< replaces the scenario's, unless it is 0 */
    uint32_t flags;       /**< enum throng_world_flag */
    uint32_t simd;        /**< enum throng_simd; one that is not available is an error */
    uint32_t event_limit; /**< how many events may wait to be polled; 0 follows the size of the world */
    uint32_t padding;
    throng_allocate_fn allocate; /**< for the world and all that it holds but the rules; NULL: our own */
    throng_release_fn release;   /**< give both or neither */
    void* allocator_context;
    throng_run_tasks_fn run_tasks; /**< NULL: everything runs on the calling thread */
    void* task_context;
    throng_clock_fn clock; /**< NULL: no profile is kept */
    void* clock_context;
    void* reserved; /**< NULL */
} throng_world_def;

/** A world at tick 0, holding the map's towers and the scenario's units. `def` may be NULL for the
 *  defaults. On an error `*world` is NULL. */
THRONG_API throng_status throng_world_create(const throng_rules* rules, const throng_world_def* def,
                                             size_t size, throng_world** world, throng_error* error);

/** throng_rules_create and throng_world_create in one call, with every default. */
THRONG_API throng_status throng_world_create_from_json(const char* json, size_t json_length,
                                                       throng_world** world, throng_error* error);

/** NULL is ignored. */
THRONG_API void throng_world_destroy(throng_world* world);

/** Does `ticks` ticks, or fewer if the match ends, and returns THRONG_FINISHED if it is then over.
 *  `done`, which may be NULL, receives how many were done, even on an error. THRONG_ERROR_MEMORY leaves
 *  the world whole, at the last tick done. */
THRONG_API throng_status throng_world_step(throng_world* world, int64_t ticks, int64_t* done,
                                           throng_error* error);

/** Turns the `seconds` that a frame took into the `ticks` to step for it.
 *  `*fraction` starts at 0 and is yours to keep between frames. It is the part of a tick that is left
 *  over, from 0 up to but not 1: draw that far from the last tick but one to the last.
 *  Time beyond `max_ticks` is dropped, so that a slow frame does not cause a slower one; 0 is no limit. */
THRONG_API throng_status throng_frame_count_ticks(double seconds, uint32_t tick_rate, int64_t max_ticks,
                                                  double* fraction, int64_t* ticks, throng_error* error);

typedef struct throng_world_info {
    int64_t tick; /**< the last one done; 0 in a new world */
    uint64_t seed;
    uint32_t tick_rate;
    uint32_t winner;     /**< enum throng_winner */
    uint32_t weather;    /**< enum throng_weather */
    uint32_t simd;       /**< enum throng_simd: the one in use, never THRONG_SIMD_BEST */
    uint32_t unit_count; /**< with dead heroes and ruins */
    uint32_t projectile_count;
    uint32_t pending_count; /**< your commands that are not yet due */
    uint32_t event_count;   /**< waiting to be polled */
    throng_id next_id;      /**< what the next unit will get */
    uint32_t winning_team;  /**< enum throng_team: the one that `winner` means, if any */
} throng_world_info;

THRONG_API throng_status throng_world_get_info(const throng_world* world, throng_world_info* info,
                                               size_t size, throng_error* error);

/** A hash of the whole state, the same on every machine, for peers to compare. Events and commands that
 *  are not yet due are left out. It is worked out on each call, in time that grows with the world. */
THRONG_API throng_status throng_world_get_hash(const throng_world* world, uint64_t* hash,
                                               throng_error* error);

/** The state as one line of JSON with no newline: the tick, the hash, every unit and every projectile. */
THRONG_API throng_status throng_world_get_json(const throng_world* world, char* text, size_t capacity,
                                               size_t* length, throng_error* error);

/** The parts of a tick. Path searches count as movement. */
enum throng_phase {
    THRONG_PHASE_COMMANDS = 0,
    THRONG_PHASE_SPAWNS = 1,
    THRONG_PHASE_ELECTIONS = 2,
    THRONG_PHASE_PUSHES = 3,
    THRONG_PHASE_FLOCKS = 4,
    THRONG_PHASE_DECISIONS = 5,
    THRONG_PHASE_MOVEMENT = 6,
    THRONG_PHASE_HITS = 7,
    THRONG_PHASE_DEATHS = 8
};
THRONG_API const char* throng_phase_get_name(uint32_t phase);

/** The time spent in each phase since the last reset, indexed by phase, in the units of the world's clock. */
THRONG_API throng_status throng_world_get_profile(const throng_world* world, uint64_t* times, size_t capacity,
                                                  size_t* count, throng_error* error);
THRONG_API throng_status throng_world_reset_profile(throng_world* world, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
