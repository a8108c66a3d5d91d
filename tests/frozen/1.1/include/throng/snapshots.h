/* Saving, loading and copying worlds. Part of throng.h.
 *
 * To restore a world is to load or copy into it. Its state and its pending commands are replaced, its
 * events are cleared, and a torn world is mended. It keeps its allocator, tasks, recorder and sync test. */
#ifndef THRONG_SNAPSHOTS_H
#define THRONG_SNAPSHOTS_H

#include "base.h"
#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The world with its rules and pending commands, as bytes that load on any machine and in any later
 *  release. They go out as a list does, but all or none. Asking for the length costs a whole save, so keep
 *  your buffer. */
THRONG_API throng_status throng_world_save(const throng_world* world, void* bytes, size_t capacity,
                                           size_t* length, throng_error* error);

/** Restores a world from saved bytes, whatever rules it had. They are checked first, and need not be
 *  trusted. Handles of types, lanes, effects and items stay valid only if the rules are the same. */
THRONG_API throng_status throng_world_load(throng_world* world, const void* bytes, size_t length,
                                           throng_error* error);

/** Restores `target` to be as `source` is: the quick way, for rollback. It allocates only if `target` has
 *  never held so large a world. */
THRONG_API throng_status throng_world_copy(throng_world* target, const throng_world* source,
                                           throng_error* error);

/** A new world from saved bytes. `def` may be NULL, and must not give a seed.
 *  On an error `*world` is NULL. */
THRONG_API throng_status throng_world_create_from_save(const void* bytes, size_t length,
                                                       const throng_world_def* def, size_t size,
                                                       throng_world** world, throng_error* error);

/** The same from another world, such as a replay's, to keep as a snapshot or to play on from. */
THRONG_API throng_status throng_world_create_from_world(const throng_world* source,
                                                        const throng_world_def* def, size_t size,
                                                        throng_world** world, throng_error* error);

/** While `enabled` is 1, each tick is done twice: by the world, and by one that was saved from it and loaded
 *  a moment before, with no caches, tasks or SIMD. If they differ, throng_world_step stops after that tick
 *  with THRONG_ERROR_MISMATCH and names the first field. It is slow and allocates: use it in testing. */
THRONG_API throng_status throng_world_set_sync_test(throng_world* world, uint32_t enabled,
                                                    throng_error* error);

enum throng_file_kind {
    THRONG_FILE_OTHER = 0, /**< not ours; it may be a scenario */
    THRONG_FILE_SAVED_WORLD = 1,
    THRONG_FILE_RECORDING = 2
};

/** Reads only the header, which is the first 28 bytes. Ours, if damaged or newer, is an error. */
THRONG_API throng_status throng_file_get_kind(const void* bytes, size_t length, uint32_t* kind,
                                              throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
