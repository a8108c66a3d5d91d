/* Finding what a player would call a bug: units that are stuck, tremble, or pass through things. Part of
 * throng.h. */
#ifndef THRONG_WATCH_H
#define THRONG_WATCH_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Judges one world, tick by tick. It only reads that world, is no part of its state, and uses no host's
 * allocator. */
typedef struct throng_watcher throng_watcher;

/** On an error it is set to NULL. */
THRONG_API throng_status throng_watcher_create(throng_watcher** watcher, throng_error* error);

/** NULL is ignored. */
THRONG_API void throng_watcher_destroy(throng_watcher* watcher);

/** Call it after every tick, before you poll that tick's events: some checks need them. If the world has gone
 *  back in time, the watcher starts afresh from there. If it has done more than one tick since the last call,
 *  the status is THRONG_ERROR_STATE. */
THRONG_API throng_status throng_watcher_observe(throng_watcher* watcher, const throng_world* world,
                                                throng_error* error);

/** What has gone wrong with a unit. `other` is that field of throng_finding. */
enum throng_lapse {
    THRONG_LAPSE_STUCK = 1,   /**< it has a way, but has got nowhere for 5 s; other: whom it chases, follows
                                 or flees from */
    THRONG_LAPSE_FLICKER = 2, /**< its state changes more than twice a second; other: its target */
    THRONG_LAPSE_TREMBLE = 3, /**< it turns back five times a second */
    THRONG_LAPSE_DEEP_OVERLAP = 4,    /**< it has walked deep into a friend; other: that friend */
    THRONG_LAPSE_LASTING_OVERLAP = 5, /**< it stays inside another body; other: that body */
    THRONG_LAPSE_THROUGH_WALL = 6,    /**< it has passed through a wall or a floor; other: after a teleport,
                                         whom it follows */
    THRONG_LAPSE_THROUGH_ENEMY = 7,   /**< it has passed through an enemy; other: that enemy */
    THRONG_LAPSE_BLIND_HIT = 8        /**< it has attacked with no clear line; other: its victim */
};
THRONG_API const char* throng_lapse_get_name(uint32_t lapse);

/** One lapse of one unit, reported once however long it lasts. */
typedef struct throng_finding {
    int64_t tick;   /**< when it was found */
    int64_t since;  /**< the tick at which it began */
    uint32_t lapse; /**< enum throng_lapse */
    throng_id unit;
    throng_id other;
    throng_vec3 position; /**< the unit's */
    char text[256];       /**< "zed (monster 42) trembles", with a closing NUL, and cut to fit */
} throng_finding;

typedef struct throng_watcher_info {
    int64_t tick;           /**< the last that it has seen */
    uint64_t finding_count; /**< so far; the first 1000 are kept */
} throng_watcher_info;

THRONG_API throng_status throng_watcher_get_info(const throng_watcher* watcher, throng_watcher_info* info,
                                                 size_t size, throng_error* error);

/** The findings that are kept, oldest first. */
THRONG_API throng_status throng_watcher_get_findings(const throng_watcher* watcher, throng_finding* findings,
                                                     size_t size, size_t capacity, size_t* count,
                                                     throng_error* error);

/** The same as a JSON array, on one line. */
THRONG_API throng_status throng_watcher_get_json(const throng_watcher* watcher, char* text, size_t capacity,
                                                 size_t* length, throng_error* error);

/** The same for people, a line for each. */
THRONG_API throng_status throng_watcher_get_text(const throng_watcher* watcher, char* text, size_t capacity,
                                                 size_t* length, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
