/* Queries about units and projectiles. None changes the world. Part of throng.h. */
#ifndef THRONG_UNITS_H
#define THRONG_UNITS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum throng_unit_flag {
    THRONG_UNIT_JUMPED = 1, /**< it got here this tick without travelling: do not interpolate */
    THRONG_UNIT_FLIES = 2,
    THRONG_UNIT_NO_MOVE = 4, /**< by an effect, as are the next three */
    THRONG_UNIT_NO_ATTACK = 8,
    THRONG_UNIT_UNTARGETABLE = 16,
    THRONG_UNIT_INVULNERABLE = 32,
    THRONG_UNIT_SHELTERED = 64, /**< a map's tower that cannot be hurt while another stands */
    THRONG_UNIT_KNOCKED_BACK = 128,
    THRONG_UNIT_HAS_NAME = 256,
    THRONG_UNIT_NO_CAST = 512 /**< it has abilities, and is stunned or silenced */
};

typedef struct throng_unit {
    int64_t hp; /**< in thousandths */
    int64_t max_hp;
    uint64_t tag;
    int64_t next_attack; /**< the first tick on which it will be ready to attack; 0 if it never attacks */
    int64_t strike;      /**< the tick on which the swing under way lands; 0 if there is none */
    throng_id id;
    throng_id target;
    throng_id owner;
    throng_id leader; /**< 0 for a leader itself */
    throng_vec3 position;
    throng_vec3 velocity; /**< metres a second */
    throng_vec3 heading;  /**< of length 1 */
    float radius;         /**< of its body */
    uint32_t kind;        /**< enum throng_kind */
    uint32_t type;        /**< a handle */
    uint32_t team;        /**< enum throng_team */
    uint32_t state;       /**< enum throng_state */
    uint32_t lane;        /**< a handle, or 0 */
    uint32_t flags;       /**< enum throng_unit_flag */
    uint32_t effect_count;
    uint32_t follower_count;
    uint32_t goal;        /**< enum throng_goal: the one that is running. Behaviour 1 has none. */
    uint32_t goal_number; /**< its place in the type's `goals`, from 1; 0 for none */
    uint32_t target_rule; /**< likewise, the rule in `targets` that chose its target */
    throng_id goal_other; /**< whom it flees or approaches; it may be gone */
} throng_unit;

/** Every unit of a kind, or of THRONG_KIND_ANY, in id order. Dead heroes and ruins are among them. */
THRONG_API throng_status throng_world_get_units(const throng_world* world, uint32_t kind, throng_unit* units,
                                                size_t size, size_t capacity, size_t* count,
                                                throng_error* error);

/** The same, of those whose centres are at most `radius` from `centre`: on x and z, or for units that
 *  fly on all three axes. The first call after a step indexes every unit, in memory from the C++ runtime.
 *  Later ones read only those that are near. Threads that ask at once take turns. */
THRONG_API throng_status throng_world_get_units_in_radius(const throng_world* world, uint32_t kind,
                                                          const throng_vec3* centre, float radius,
                                                          throng_unit* units, size_t size, size_t capacity,
                                                          size_t* count, throng_error* error);

/** One unit. An id that has gone, or never was, is THRONG_ERROR_NOT_FOUND here and in the calls below. */
THRONG_API throng_status throng_world_get_unit(const throng_world* world, throng_id id, throng_unit* unit,
                                               size_t size, throng_error* error);

/** The lowest id with exactly this name, or THRONG_ERROR_NOT_FOUND. */
THRONG_API throng_status throng_world_find_unit(const throng_world* world, const char* name,
                                                size_t name_length, throng_id* id, throng_error* error);

/** Every id with exactly this name, rising. There may be none. */
THRONG_API throng_status throng_world_find_units(const throng_world* world, const char* name,
                                                 size_t name_length, throng_id* ids, size_t capacity,
                                                 size_t* count, throng_error* error);

/** What instanced drawing needs, in 32 bytes. Its size will never change. */
typedef struct throng_transform {
    throng_vec3 position;
    throng_id id;
    throng_vec3 heading;
    uint16_t type;
    uint8_t team;
    uint8_t jumped; /**< 0 or 1 */
} throng_transform;

/** Like throng_world_get_units. Transforms are written `stride` bytes apart and the bytes between are
 *  left alone, so they can go straight into a buffer of instances. */
THRONG_API throng_status throng_world_get_transforms(const throng_world* world, uint32_t kind,
                                                     throng_transform* transforms, size_t stride,
                                                     size_t capacity, size_t* count, throng_error* error);

/** Empty if it has none. */
THRONG_API throng_status throng_world_get_unit_name(const throng_world* world, throng_id id, char* text,
                                                    size_t capacity, size_t* length, throng_error* error);

/** Every stat that its kind has, by key, as it stands after its level, `set_stats` and effects. */
THRONG_API throng_status throng_world_get_unit_stats(const throng_world* world, throng_id id,
                                                     throng_stat* stats, size_t capacity, size_t* count,
                                                     throng_error* error);

typedef struct throng_effect {
    int64_t until;   /**< the first tick without it; 0 if it lasts until it is removed */
    int64_t shield;  /**< what is left, in thousandths */
    uint32_t effect; /**< a handle */
    throng_id source;
    uint32_t stacks; /**< 1 or more */
    uint32_t padding;
} throng_effect;

/** The effects on a unit, in order of name. */
THRONG_API throng_status throng_world_get_unit_effects(const throng_world* world, throng_id id,
                                                       throng_effect* effects, size_t size, size_t capacity,
                                                       size_t* count, throng_error* error);

/** A `move`, an `attack` or a `hold` that a command gave. */
typedef struct throng_unit_order {
    uint32_t verb;    /**< enum throng_verb */
    uint32_t engage;  /**< 0 or 1 */
    throng_id target; /**< of an attack; it may be gone */
    throng_vec3 goal; /**< of a move */
} throng_unit_order;

/** The order that a unit is carrying out, and then those in its queue. There may be none. */
THRONG_API throng_status throng_world_get_unit_orders(const throng_world* world, throng_id id,
                                                      throng_unit_order* orders, size_t size, size_t capacity,
                                                      size_t* count, throng_error* error);

/** What a unit is waiting for. If several apply, only one is given. */
enum throng_wait {
    THRONG_WAIT_NOTHING = 0,
    THRONG_WAIT_RESPAWN = 1,
    THRONG_WAIT_WAKING = 2,
    THRONG_WAIT_EFFECT = 3,   /**< the end of an effect that stuns or roots it */
    THRONG_WAIT_OPENING = 4,  /**< a way out: it has been walled in */
    THRONG_WAIT_SWING = 5,    /**< its next attack: it is in range, but not ready */
    THRONG_WAIT_WAY = 6,      /**< a way on: it is as near to its goal as the level lets it come */
    THRONG_WAIT_PATH = 7,     /**< a path: it is in the queue for a search */
    THRONG_WAIT_ROOM = 8,     /**< a free place beside its target */
    THRONG_WAIT_BODIES = 9,   /**< other units to move, who have held it up for a quarter of a second */
    THRONG_WAIT_ESCAPE = 10,  /**< somewhere to flee to: it is cornered */
    THRONG_WAIT_REST = 11,    /**< the end of its rest after a kill */
    THRONG_WAIT_PAUSE = 12,   /**< the end of a pause between two walks of a `wander` */
    THRONG_WAIT_HEALTH = 13,  /**< its health to come back: it is a bot that has retreated */
    THRONG_WAIT_MINIONS = 14, /**< minions to go ahead of it: it is a bot on a lane */
    THRONG_WAIT_ORDER = 15,   /**< a command: it is a hero of the host's, is stopped, or sits */
    THRONG_WAIT_GUIDE = 16,   /**< its owner or its leader to move on */
    THRONG_WAIT_TARGET = 17
};
THRONG_API const char* throng_wait_get_name(uint32_t wait);

/** Why a unit is doing what it does, beyond its goal, target, orders and path. It is for debugging tools. */
typedef struct throng_intent {
    int64_t until;            /**< the first tick after its wait; 0 if that is not known */
    uint32_t waits_for;       /**< enum throng_wait */
    uint32_t has_destination; /**< 1 if it makes for a place and not a unit, otherwise 0 */
    throng_vec3 destination;
    throng_id left_alone; /**< a target that it has lately given up on; it may be gone */
    uint32_t retreats;    /**< 1 if it is a bot that is going home to heal, otherwise 0 */
    uint32_t padding;
} throng_intent;

THRONG_API throng_status throng_world_get_unit_intent(const throng_world* world, throng_id id,
                                                      throng_intent* intent, size_t size,
                                                      throng_error* error);

typedef struct throng_hero {
    int64_t gold;
    int64_t xp;      /**< in total */
    int64_t respawn; /**< the tick of its return; 0 while it lives, or where it cannot respawn */
    uint32_t level;
    uint32_t control; /**< enum throng_control */
} throng_hero;

/** A unit of another kind is THRONG_ERROR_ARGUMENT, here and for wolves. */
THRONG_API throng_status throng_world_get_hero(const throng_world* world, throng_id id, throng_hero* hero,
                                               size_t size, throng_error* error);

typedef struct throng_wolf {
    int64_t next_gift;    /**< it gives no gift before this tick */
    uint32_t order;       /**< enum throng_wolf_order */
    uint32_t personality; /**< its stored id: 0 normal, 1 aggressive, 2 pacifist */
    throng_vec3 post;     /**< while it guards */
    float scale;
    uint32_t treat; /**< its favourite: an item's handle, or 0 for one in no table */
    int32_t merits;
    throng_id first_parent; /**< 0 unless it was bred in this world */
    throng_id second_parent;
    uint32_t inbred; /**< 0 or 1 */
    uint32_t padding;
} throng_wolf;

THRONG_API throng_status throng_world_get_wolf(const throng_world* world, throng_id id, throng_wolf* wolf,
                                               size_t size, throng_error* error);

/** The name of a wolf's favourite treat, whether or not it is in a table. */
THRONG_API throng_status throng_world_get_wolf_treat(const throng_world* world, throng_id id, char* text,
                                                     size_t capacity, size_t* length, throng_error* error);

/** A wolf's stored data as SNBT, which a spawn's `wolf_data` reads back. */
THRONG_API throng_status throng_world_get_wolf_data(const throng_world* world, throng_id id, char* text,
                                                    size_t capacity, size_t* length, throng_error* error);

typedef struct throng_projectile {
    uint64_t id;      /**< counted apart from units, and never reused */
    throng_id source; /**< it may be gone */
    throng_id target;
    throng_vec3 position;
    throng_vec3 aim; /**< the point that it is flying to */
    float speed;     /**< metres a second */
    uint32_t team;   /**< enum throng_team: its source's */
} throng_projectile;

/** The shots in flight, in id order. */
THRONG_API throng_status throng_world_get_projectiles(const throng_world* world,
                                                      throng_projectile* projectiles, size_t size,
                                                      size_t capacity, size_t* count, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
