/* Handles, statuses, versions and the self-test. Part of throng.h. */
#ifndef THRONG_BASE_H
#define THRONG_BASE_H

#include <stddef.h>
#include <stdint.h>

#if defined(THRONG_BUILDING) && defined(__GNUC__) && !defined(_WIN32)
#define THRONG_API __attribute__((visibility("default")))
#else
#define THRONG_API
#endif

/* The release that this header came with. */
#define THRONG_VERSION_MAJOR 1
#define THRONG_VERSION_MINOR 1
#define THRONG_VERSION_PATCH 0
#define THRONG_ABI_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif

/** A scenario with its tables and map, resolved. It never changes, and any number of worlds may share it. */
typedef struct throng_rules throng_rules;

/** All that changes: units, shots, the tick, and commands that are not yet due. */
typedef struct throng_world throng_world;

/** A unit. Ids rise in order of creation and are never reused; 0 is none. */
typedef uint32_t throng_id;

/** One of enum throng_status_code. Test for an error with `status < 0`. */
typedef int32_t throng_status;

enum throng_status_code {
    THRONG_OK = 0,
    THRONG_FINISHED = 1,            /**< the match is over, so the world no longer changes */
    THRONG_EVENTS_DROPPED = 2,      /**< the events are good, but others did not fit in the queue */
    THRONG_ERROR_ARGUMENT = -1,     /**< NULL, NaN, a wrong size, a value out of range, a malformed command */
    THRONG_ERROR_INPUT = -2,        /**< a mistake in JSON or SNBT text */
    THRONG_ERROR_NOT_FOUND = -3,    /**< no such id or name */
    THRONG_ERROR_LIMIT = -4,        /**< past a documented limit */
    THRONG_ERROR_FILE = -5,         /**< saved bytes are damaged, cut short or not ours */
    THRONG_ERROR_NEWER_FILE = -6,   /**< saved bytes need a later release */
    THRONG_ERROR_STATE = -7,        /**< the call makes no sense for this handle now */
    THRONG_ERROR_SHORT_BUFFER = -8, /**< the count or the length says how much room is needed */
    THRONG_ERROR_MEMORY = -9,       /**< an allocation failed; the call may be tried again */
    THRONG_ERROR_TORN = -10,        /**< a tick failed halfway: restore the world or destroy it */
    THRONG_ERROR_MISMATCH = -11,    /**< a result differs from the one on record */
    THRONG_ERROR_INTERNAL = -12     /**< a bug of ours, or an exception from one of your callbacks */
};

/** Why a call failed. It is written only then. Its size will never change. */
typedef struct throng_error {
    int32_t status;
    char message[1020]; /**< for people, in English and UTF-8, with a closing NUL */
} throng_error;

/** A point or a direction. Its size will never change. */
typedef struct throng_vec3 {
    float x;
    float y;
    float z;
} throng_vec3;

/** A point seen from above. Its size will never change. */
typedef struct throng_vec2 {
    float x;
    float z;
} throng_vec2;

/** One number of a table's row, in the table's units: `hp` is in whole points here, and a flag is 0 or 1.
 *  Its size will never change. */
typedef struct throng_stat {
    uint32_t key; /**< from throng_stat_find */
    uint32_t padding;
    double value;
} throng_stat;

/** The library that is linked, which may be later than this header. */
typedef struct throng_version {
    uint32_t major;
    uint32_t minor;
    uint32_t patch;
    uint32_t abi;         /**< the header suits the library if this is THRONG_ABI_VERSION */
    uint32_t file_format; /**< the latest that it reads, and the one that it writes */
    uint32_t behaviour;   /**< the latest that a scenario's `behaviour` may ask for */
} throng_version;

THRONG_API throng_status throng_version_get(throng_version* version, size_t size, throng_error* error);

/** "ok", "finished", "argument", "short_buffer" and so on. The text is static; it is "" for no status. */
THRONG_API const char* throng_status_get_name(throng_status status);

/** Plays small scenarios of each behaviour on every SIMD path that this machine has, and compares each hash
 *  with the one that all correct builds give. THRONG_ERROR_MISMATCH means that this build would fall out of
 *  step with others. Call it once on each new compiler or platform. */
THRONG_API throng_status throng_self_test(throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
