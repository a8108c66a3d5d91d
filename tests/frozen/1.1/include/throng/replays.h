/* Recording a world, and playing it back. Part of throng.h. */
#ifndef THRONG_REPLAYS_H
#define THRONG_REPLAYS_H

#include "base.h"
#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Turns a world's ticks into the bytes of a recording. For threads, it and its world count as one handle.
 *  It uses the world's allocator, which must last as long as it does. */
typedef struct throng_recorder throng_recorder;

enum throng_recorder_flag {
    /** For rollback: a tick is confirmed by throng_recorder_confirm, not as soon as it is done. */
    THRONG_RECORDER_HOST_CONFIRMS = 1
};

typedef struct throng_recorder_def {
    uint32_t flags;       /**< enum throng_recorder_flag */
    uint32_t block_ticks; /**< how many ticks come out at a time, and a crash may lose; 0 is a second's */
    /** Ticks between keyframes: fewer make seeks quicker and files larger. 0 means 1200, with extra
     *  keyframes if the world is so large that a seek would be slow. */
    uint32_t keyframe_ticks;
    uint32_t padding;
} throng_recorder_def;

/** Starts recording at the world's tick, whatever that is. `def` may be NULL. A world has one recorder at a
 *  time. While it has, restoring it drops the unconfirmed ticks after the one restored. It is
 *  THRONG_ERROR_STATE to restore to before the confirmed tick, or to a state that was not recorded. */
THRONG_API throng_status throng_recorder_create(throng_world* world, const throng_recorder_def* def,
                                                size_t size, throng_recorder** recorder, throng_error* error);

/** Before or after its world. Bytes that were not read are lost. NULL is ignored. */
THRONG_API void throng_recorder_destroy(throng_recorder* recorder);

/** Promises that the world will not be restored to before `tick`, which it must have reached.
 *  An earlier tick than the last one confirmed changes nothing. */
THRONG_API throng_status throng_recorder_confirm(throng_recorder* recorder, int64_t tick,
                                                 throng_error* error);

/** Takes the next bytes of the file, up to `capacity`. Here `*length` is how many were written: append them
 *  to your file, and call again until it is 0. Only whole blocks of confirmed ticks come out. */
THRONG_API throng_status throng_recorder_read(throng_recorder* recorder, void* bytes, size_t capacity,
                                              size_t* length, throng_error* error);

/** Ends the block under way, so that every confirmed tick can be read now. */
THRONG_API throng_status throng_recorder_flush(throng_recorder* recorder, throng_error* error);

/** Ends the recording at the confirmed tick, and lets go of the world. Read the last bytes afterwards:
 *  without them the file still plays, but says that it was cut short. */
THRONG_API throng_status throng_recorder_finish(throng_recorder* recorder, throng_error* error);

typedef struct throng_recorder_info {
    int64_t first_tick;
    int64_t confirmed_tick;
    int64_t last_tick; /**< confirmed or not */
    uint32_t finished; /**< 0 or 1 */
    uint32_t padding;
} throng_recorder_info;

THRONG_API throng_status throng_recorder_get_info(const throng_recorder* recorder, throng_recorder_info* info,
                                                  size_t size, throng_error* error);

/** A recording, and a world that plays it. For threads, the two count as one handle. */
typedef struct throng_replay throng_replay;

/** Checks every byte, keeps a copy, and stands at the first tick. A recording that was cut short has the
 *  ticks of its whole blocks. A saved world opens as a recording of one moment.
 *  `def` is for its world: it may be NULL, and must not give a seed. On an error `*replay` is NULL. */
THRONG_API throng_status throng_replay_create(const void* bytes, size_t length, const throng_world_def* def,
                                              size_t size, throng_replay** replay, throng_error* error);

/** Its world goes with it. NULL is ignored. */
THRONG_API void throng_replay_destroy(throng_replay* replay);

/** The world that shows the replay's tick. It is always the same, and belongs to the replay. Query it, poll
 *  its events and save it like any other. To play on from it, use throng_world_create_from_world: stepping,
 *  commanding or restoring this one is THRONG_ERROR_STATE, and destroying it does nothing. */
THRONG_API throng_status throng_replay_get_world(throng_replay* replay, throng_world** world,
                                                 throng_error* error);

/** As throng_world_step, with THRONG_FINISHED at the end of the recording. It verifies each tick. After one
 *  that does not come out as it was recorded, it stops there with THRONG_ERROR_MISMATCH. */
THRONG_API throng_status throng_replay_step(throng_replay* replay, int64_t ticks, int64_t* done,
                                            throng_error* error);

/** Goes forwards or backwards to any of its ticks, and clears the world's events. It plays and verifies only
 *  from the keyframe before. On THRONG_ERROR_MISMATCH or _MEMORY it stands at a tick on the way. */
THRONG_API throng_status throng_replay_seek(throng_replay* replay, int64_t tick, throng_error* error);

/** The commands that applied on a tick, which must be after the replay's first. They are in the order in
 *  which they applied: the scenario's, and then the host's. The text is JSON Lines, each line as
 *  throng_world_submit_json takes it. The replay stays at the tick where it is. */
THRONG_API throng_status throng_replay_get_commands(const throng_replay* replay, int64_t tick, char* text,
                                                    size_t capacity, size_t* length, throng_error* error);

typedef struct throng_replay_info {
    int64_t tick; /**< where it stands */
    int64_t first_tick;
    int64_t last_tick;
    int64_t first_bad_tick; /**< the earliest that failed to verify so far, or 0 */
    uint64_t seed;
    uint64_t command_count; /**< the host's: those recorded, or those pending in a saved world */
    uint32_t kind;          /**< enum throng_file_kind */
    uint32_t file_format;
    uint32_t behaviour;
    uint32_t tick_rate;
    uint32_t winner;         /**< enum throng_winner, at the last tick */
    uint32_t cut_short;      /**< 1 if its end is missing, otherwise 0 */
    uint32_t keyframe_count; /**< with the first tick's */
    uint32_t winning_team;   /**< enum throng_team: the one that `winner` means, if any */
} throng_replay_info;

THRONG_API throng_status throng_replay_get_info(const throng_replay* replay, throng_replay_info* info,
                                                size_t size, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
