/* Commands: the only way to change a world, so that a recording misses nothing. Part of throng.h. */
#ifndef THRONG_COMMANDS_H
#define THRONG_COMMANDS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a command does. Each comment lists the fields that the verb takes; those in brackets may be zero. */
enum throng_verb {
    THRONG_VERB_SPAWN = 1,  /**< kind, [type, name, team, position, velocity, other: its owner, leader, lane,
                                 control, amount: its health, stats, count, spread, wolf_data] */
    THRONG_VERB_REMOVE = 2, /**< unit */
    THRONG_VERB_STOP = 3,   /**< unit */
    THRONG_VERB_MOVE = 4,   /**< unit, position: where it walks to */
    THRONG_VERB_PLACE = 5,  /**< unit, position, [heading, velocity] */
    THRONG_VERB_ATTACK = 6, /**< unit, other: its target */
    THRONG_VERB_DAMAGE = 7, /**< unit, amount, [other: the source, damage_type] */
    THRONG_VERB_HEAL = 8,   /**< unit, amount */
    THRONG_VERB_ADD_GOLD = 9,       /**< unit, amount */
    THRONG_VERB_ADD_XP = 10,        /**< unit, amount */
    THRONG_VERB_ADD_EFFECT = 11,    /**< unit, effect, duration, [other: the source] */
    THRONG_VERB_REMOVE_EFFECT = 12, /**< unit, effect */
    THRONG_VERB_KNOCKBACK = 13,     /**< unit, position: the displacement */
    THRONG_VERB_SET_STATS = 14,     /**< unit, stats */
    THRONG_VERB_SET_LEADER = 15,    /**< unit, other: its leader */
    THRONG_VERB_WEATHER = 16,       /**< weather */
    THRONG_VERB_SIT = 17,           /**< unit */
    THRONG_VERB_FOLLOW = 18,        /**< unit */
    THRONG_VERB_GUARD = 19,         /**< unit, [position: its post; otherwise where it stands] */
    THRONG_VERB_TAME = 20,          /**< unit, other: its owner */
    THRONG_VERB_FEED = 21,          /**< unit, and item, or name for an item that is in no table */
    THRONG_VERB_BREED = 22,         /**< unit, other: its partner, [name: the pup's] */
    THRONG_VERB_ADD_OBSTACLE =
        23, /**< box_min and box_max, or position, radius and height; [name, stops, points] */
    THRONG_VERB_REMOVE_OBSTACLE = 24, /**< name: every obstacle that has it */
    THRONG_VERB_SET_BLOCKS = 25,      /**< block_min, block_size, and one of material, runs and blocks; from
                                         behaviour 2, as are the rest */
    THRONG_VERB_UNLOAD_BLOCKS = 26,   /**< block_min, block_size */
    THRONG_VERB_ADD_LINK = 27,        /**< link_from, link_to, [link_seconds, name] */
    THRONG_VERB_REMOVE_LINK = 28,     /**< name: every link that has it */
    THRONG_VERB_HOLD = 29,            /**< unit */
    THRONG_VERB_SET_TEAM = 30,        /**< unit, [team] */
    THRONG_VERB_SET_RELATION = 31,    /**< team, other_team, [relation] */
    THRONG_VERB_SET_COUNTER = 32,     /**< counter, [amount, and the unit or team that has the counter] */
    THRONG_VERB_ADD_COUNTER = 33,     /**< the same */
    THRONG_VERB_CAST = 34,            /**< unit, ability, [other: its target, position: the point aimed at] */
    THRONG_VERB_SIGNAL = 35,          /**< name, [unit, other, position, amount] */
    THRONG_VERB_END_MATCH = 36,       /**< [winner] */
    THRONG_VERB_RESPAWN = 37,         /**< unit, [position] */
    THRONG_VERB_SLEEP = 38,           /**< unit */
    THRONG_VERB_WAKE = 39,            /**< unit */
    THRONG_VERB_SET_TABLE = 40        /**< path, value */
};
THRONG_API const char* throng_verb_get_name(uint32_t verb);

/** An optional vector counts as given if it is not zero. To give one that may be zero, set its flag. */
enum throng_command_flag {
    THRONG_COMMAND_HAS_POSITION = 1,
    THRONG_COMMAND_HAS_HEADING = 2,
    THRONG_COMMAND_HAS_VELOCITY = 4,
    THRONG_COMMAND_INBRED = 8,     /**< spawn an inbred wolf */
    THRONG_COMMAND_KEEP_OPEN = 16, /**< refuse a spawn or an obstacle that would leave a lane no way */
    THRONG_COMMAND_BOTH_WAYS = 32, /**< add a link that can be crossed from either end */
    THRONG_COMMAND_ENGAGE = 64,    /**< move, but fight what is met on the way */
    THRONG_COMMAND_QUEUE = 128,    /**< move, attack or hold after the unit's other orders */
    THRONG_COMMAND_MUST_PAY = 256  /**< refuse to take more gold, or more of a counter, than there is */
};

/** From behaviour 2, the duration of an effect that lasts until it is removed. */
#define THRONG_FOREVER (-1)

/** Part of the text, or of an array, that goes with a batch of structs. Its size will never change. */
typedef struct throng_range {
    uint32_t start; /**< in bytes of text, or in items */
    uint32_t length;
} throng_range;

/** What an obstacle stops: bodies (WALK), sight, or both. All but the first need behaviour 2. */
enum throng_stops { THRONG_STOPS_BOTH = 0, THRONG_STOPS_WALK = 1, THRONG_STOPS_SIGHT = 2 };

/** The coordinates of a block, which fills the cube from there to one more on each axis. Also the size of a
 *  box of blocks. The struct's size will never change. */
typedef struct throng_block_point {
    int32_t x;
    int32_t y;
    int32_t z;
} throng_block_point;

/** So many blocks of one material. Its size will never change. */
typedef struct throng_block_run {
    uint32_t count;
    uint32_t material; /**< a handle */
} throng_block_run;

/** Leave zero whatever the verb does not take. */
typedef struct throng_command {
    int64_t tick; /**< when it applies; 0 is the next tick, and a past one is an error */
    uint64_t tag; /**< yours: it comes back in the events that it causes, and a spawn's stays on its units */
    int64_t amount;   /**< whole gold or XP, or else thousandths: of health, a counter or a signal */
    int64_t duration; /**< in ticks, or THRONG_FOREVER */
    uint32_t verb;    /**< enum throng_verb */
    uint32_t issuer;  /**< yours: a tick applies the scenario's commands, then by issuer, then as given */
    uint32_t flags;   /**< enum throng_command_flag */
    throng_id unit;
    throng_id other;
    throng_vec3 position;
    throng_vec3 heading;
    throng_vec3 velocity; /**< metres a second */
    uint32_t damage_type; /**< enum throng_damage_type */
    uint32_t weather;     /**< enum throng_weather */
    uint32_t effect;      /**< a handle */
    uint32_t item;        /**< a handle */

    /* For a spawn. */
    uint32_t kind;    /**< enum throng_kind */
    uint32_t type;    /**< a handle; 0 is the kind's usual type, or for a wolf a roll */
    uint32_t team;    /**< enum throng_team */
    uint32_t control; /**< enum throng_control */
    uint32_t lane;    /**< a handle */
    uint32_t count;   /**< 0 is one */
    throng_id leader;
    throng_vec3 spread; /**< the size of the box round `position` that the units fill */

    /* For an obstacle, as in throng_obstacle. So are `position`, `stops` and `points`. */
    throng_vec3 box_min;
    throng_vec3 box_max;
    float radius;
    float height;

    /* Only in a batch: parts of its `stats` and of its `text`. */
    throng_range stats;
    throng_range name; /**< of the units spawned or bred, the item fed, or the obstacle, link or signal */
    throng_range unit_name;   /**< in place of `unit`: every unit with this name when the command applies */
    throng_range other_name;  /**< in place of `other`: the first with this name */
    throng_range leader_name; /**< in place of `leader`: the first with this name */
    throng_range wolf_data;   /**< SNBT with the component betterdogs:wolf_data */

    /* From behaviour 2. Blocks are as in throng_block_volume, and a link as in throng_link. */
    uint32_t stops;    /**< enum throng_stops */
    uint32_t material; /**< a handle */
    throng_block_point block_min;
    throng_block_point block_size;
    throng_vec3 link_from;
    throng_vec3 link_to;
    float link_seconds;
    uint32_t counter; /**< a handle */

    /* Only in throng_world_submit_level_batch: parts of its arrays that have these names. */
    throng_range points;
    throng_range runs;
    throng_range blocks;

    /* For set_relation, with `team`. */
    uint32_t other_team; /**< enum throng_team */
    uint32_t relation;   /**< enum throng_relation */

    uint32_t ability; /**< a handle */
    uint32_t winner;  /**< enum throng_team; THRONG_TEAM_NONE for a draw */

    /* For set_table, and only in a batch: parts of its `text`. */
    throng_range path;
    throng_range value; /**< JSON, or a bare word */
} throng_command;

/** Keeps a copy of a command until its tick. A malformed one is an error now. One that cannot be carried
 *  out when its tick comes changes nothing, and gives a `rejected` event. A spawn gets its ids then too,
 *  in `spawn` events that carry its tag. A finished match keeps nothing, and returns THRONG_FINISHED. */
THRONG_API throng_status throng_world_submit(throng_world* world, const throng_command* command, size_t size,
                                             throng_error* error);

/** The same for `count` commands: all are kept, or on an error none. Their ranges lie in `text` and
 *  `stats`, each of which may be NULL if its length is 0. */
THRONG_API throng_status throng_world_submit_batch(throng_world* world, const throng_command* commands,
                                                   size_t size, size_t count, const char* text,
                                                   size_t text_length, const throng_stat* stats,
                                                   size_t stat_count, throng_error* error);

/** As throng_world_submit_batch, with three more arrays for commands that change the level: `points` for the
 *  outlines of prisms, and `runs` and `blocks` for set_blocks. */
THRONG_API throng_status throng_world_submit_level_batch(throng_world* world, const throng_command* commands,
                                                         size_t size, size_t count, const char* text,
                                                         size_t text_length, const throng_stat* stats,
                                                         size_t stat_count, const throng_vec2* points,
                                                         size_t point_count, const throng_block_run* runs,
                                                         size_t run_count, const uint8_t* blocks,
                                                         size_t block_count, throng_error* error);

/** The same for one command as a scenario writes it: {"do": "move", "unit": "ann", "to": [4, 0, 2]}.
 *  A unit is a name or an id. It may also have `tick` or `at`, `issuer` and `tag`. */
THRONG_API throng_status throng_world_submit_json(throng_world* world, const char* json, size_t json_length,
                                                  throng_error* error);

/** Drops an issuer's pending commands for `from_tick` and later; 0 drops them all.
 *  `cancelled`, which may be NULL, receives how many there were. */
THRONG_API throng_status throng_world_cancel(throng_world* world, uint32_t issuer, int64_t from_tick,
                                             size_t* cancelled, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
