/* The enumerations that rules, commands, queries and events share. Part of throng.h. */
#ifndef THRONG_WORDS_H
#define THRONG_WORDS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each `get_name` gives the word that JSON uses. The text is static; it is "" for an unknown number. */

enum throng_kind {
    THRONG_KIND_ANY = 0, /**< in a query, every kind; in an event, no unit */
    THRONG_KIND_MINION = 1,
    THRONG_KIND_TOWER = 2,
    THRONG_KIND_HERO = 3,
    THRONG_KIND_MONSTER = 4,
    THRONG_KIND_WOLF = 5,
    THRONG_KIND_BOID = 6
};
THRONG_API const char* throng_kind_get_name(uint32_t kind);

/** The teams that all rules have. teams.h has the rest. */
enum throng_team { THRONG_TEAM_NONE = 0, THRONG_TEAM_BLUE = 1, THRONG_TEAM_RED = 2 };
THRONG_API const char* throng_team_get_name(uint32_t team);

/** Where an alliance wins, this is the first of its teams that still has a crystal. */
enum throng_winner {
    THRONG_WINNER_NONE = 0, /**< the match goes on */
    THRONG_WINNER_BLUE = 1,
    THRONG_WINNER_RED = 2,
    THRONG_WINNER_DRAW = 3,
    THRONG_WINNER_OTHER = 4 /**< a team that is neither blue nor red */
};
THRONG_API const char* throng_winner_get_name(uint32_t winner);

enum throng_weather { THRONG_WEATHER_CLEAR = 0, THRONG_WEATHER_THUNDER = 1 };
THRONG_API const char* throng_weather_get_name(uint32_t weather);

enum throng_moves {
    THRONG_MOVES_WALK = 0,
    THRONG_MOVES_FLY = 1,
    THRONG_MOVES_SWIM = 2 /**< on all three axes, and only in liquid */
};
THRONG_API const char* throng_moves_get_name(uint32_t moves);

enum throng_control {
    THRONG_CONTROL_HOST = 0, /**< the hero does only what commands say */
    THRONG_CONTROL_BOT = 1   /**< it plays its lane */
};
THRONG_API const char* throng_control_get_name(uint32_t control);

enum throng_damage_type {
    THRONG_DAMAGE_PHYSICAL = 0, /**< lessened by `armour` */
    THRONG_DAMAGE_MAGIC = 1,    /**< lessened by `magic_resist` */
    THRONG_DAMAGE_TRUE = 2      /**< lessened by neither */
};
THRONG_API const char* throng_damage_type_get_name(uint32_t damage_type);

/** What a unit is doing, for choosing its animation. */
enum throng_state {
    THRONG_STATE_IDLE = 0,
    THRONG_STATE_MOVE = 1,
    THRONG_STATE_CHASE = 2,
    THRONG_STATE_ATTACK = 3,
    THRONG_STATE_FOLLOW = 4,
    THRONG_STATE_RETURN = 5,
    THRONG_STATE_FLEE = 6,
    THRONG_STATE_SIT = 7,
    THRONG_STATE_GUARD = 8,
    THRONG_STATE_ANXIOUS = 9,
    THRONG_STATE_WANDER = 10,
    THRONG_STATE_DEAD = 11,      /**< a hero, or a monster that will respawn; other dead units are gone */
    THRONG_STATE_DESTROYED = 12, /**< a tower's ruin */
    THRONG_STATE_LINK = 13,      /**< crossing a link, such as a ladder */
    THRONG_STATE_ASLEEP = 14,    /**< in land that is not loaded, or by a `sleep` command */
    THRONG_STATE_CAST = 15,      /**< winding up an ability */
    THRONG_STATE_DASH = 16
};
THRONG_API const char* throng_state_get_name(uint32_t state);

/** What a goal in a type's `goals` does. */
enum throng_goal {
    THRONG_GOAL_NONE = 0,
    THRONG_GOAL_FIGHT = 1,
    THRONG_GOAL_FLEE = 2,
    THRONG_GOAL_APPROACH = 3,
    THRONG_GOAL_GO_HOME = 4,
    THRONG_GOAL_WANDER = 5,
    THRONG_GOAL_WALK_LANE = 6,
    THRONG_GOAL_FOLLOW_OWNER = 7,
    THRONG_GOAL_GUARD = 8,
    THRONG_GOAL_FLOCK = 9,
    THRONG_GOAL_PANIC = 10,
    THRONG_GOAL_TURN_BACK = 11,
    THRONG_GOAL_PACE = 12,
    THRONG_GOAL_CAST = 13
};
THRONG_API const char* throng_goal_get_name(uint32_t goal);

enum throng_wolf_order {
    THRONG_WOLF_ORDER_FOLLOW = 0,
    THRONG_WOLF_ORDER_SIT = 1,
    THRONG_WOLF_ORDER_GUARD = 2
};
THRONG_API const char* throng_wolf_order_get_name(uint32_t order);

/** The key of a stat such as "move_speed". Keys are the same for all rules, and never change.
 *  They count from 1, up to the last that has a name. */
THRONG_API throng_status throng_stat_find(const char* name, size_t name_length, uint32_t* key,
                                          throng_error* error);
THRONG_API const char* throng_stat_get_name(uint32_t key);

#ifdef __cplusplus
}
#endif

#endif
