/* Throng: deterministic minions, towers, wolves and flocks. This is the whole C API, in C99.
 * Include this header; those below are its chapters.
 *
 * The short way is four calls: throng_world_create_from_json, throng_world_step,
 * throng_world_get_units and throng_world_destroy.
 *
 * Statuses  A call that can fail returns a throng_status, which is below 0 for an error, and ends in
 *           a `throng_error*`, which may be NULL or else receives the message. A failed call changes
 *           no handle. Nothing throws, aborts, prints or touches a file.
 * Structs   Start from all zeros, which is every default. Each call is told the `size` of your struct,
 *           so that later releases can add fields at the end. Bytes past those that the library
 *           knows are set to zero going out, and must be zero coming in, as must padding.
 * Enums     A number never changes its meaning, but a later release may add values and flags. Pass over
 *           those that you do not know.
 * Text in   A pointer and a length in bytes, in UTF-8, with no NUL needed. It is copied.
 * Lists out `items, size, capacity, count`. `*count` receives how many there are in all. If that is
 *           more than `capacity`, those that fit are written and the status is
 *           THRONG_ERROR_SHORT_BUFFER. Pass NULL and a capacity of 0 to learn only the count.
 * Text out  `text, capacity, length`, likewise. `*length` does not count the closing NUL, so
 *           `capacity` must be at least one more. Text that does not fit is left empty.
 * Memory    You free nothing of ours but handles, each with its `destroy`, in any order.
 * Threads   Any number of threads may make calls that take a `const` handle at once. A call that takes
 *           a handle without `const` must have it to itself. Different handles never interfere.
 * Units     A length is in metres and y is up. Health is in thousandths of a point. Tick N is the step
 *           that leaves the world at N / tick_rate seconds.
 * Floats    Every call sets the rounding and denormal modes that it needs, and restores yours.
 */
#ifndef THRONG_THRONG_H
#define THRONG_THRONG_H

#include "base.h"       /* statuses, versions, the self-test */
#include "commands.h"   /* the only way to change a world */
#include "diffs.h"      /* what diverged */
#include "events.h"     /* what happened */
#include "game.h"       /* counters, abilities and skill shots */
#include "level.h"      /* meshes, blocks, materials and links */
#include "navigation.h" /* floors, paths, slides and rays for a body */
#include "replays.h"    /* recording and playing back */
#include "rules.h"      /* scenarios, tables and maps */
#include "snapshots.h"  /* saving, loading and copying */
#include "teams.h"      /* teams and their relations */
#include "terrain.h"    /* ground, obstacles, sight and paths */
#include "units.h"      /* what is there now */
#include "watch.h"      /* what a player would call a bug */
#include "words.h"      /* kinds, teams, states and their names */
#include "world.h"      /* creating and stepping */

#endif
