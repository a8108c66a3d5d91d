/* What happened, for sounds, particles and scores. Events are output, not state. Part of throng.h. */
#ifndef THRONG_EVENTS_H
#define THRONG_EVENTS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Each comment says what the fields mean beyond `unit`, which is whom the event is about. */
enum throng_event_type {
    THRONG_EVENT_SPAWN = 1, /**< other: its owner */
    THRONG_EVENT_REMOVE = 2,
    THRONG_EVENT_ATTACK = 3, /**< a swing, or a shot fired; other: its target */
    THRONG_EVENT_DAMAGE = 4, /**< other: the source; amount: the hit after armour and shields, which can be
                                more than the health that was left; detail: enum throng_damage_type */
    THRONG_EVENT_DEATH = 5,  /**< other: the killer */
    THRONG_EVENT_RESPAWN = 6,
    THRONG_EVENT_KNOCKBACK = 7, /**< other: the source; vector: the whole displacement */
    THRONG_EVENT_HEAL = 8,      /**< other: the source; amount: health gained */
    THRONG_EVENT_GOLD = 9,      /**< other: whose death paid it; amount: gold */
    THRONG_EVENT_LEVEL_UP = 10, /**< amount: the new level */
    THRONG_EVENT_FLEE = 11,     /**< other: its last attacker */
    THRONG_EVENT_WHINE = 12,
    THRONG_EVENT_GIFT = 13,      /**< other: its owner; detail: the item */
    THRONG_EVENT_TELEPORT = 14,  /**< other: whom it follows; position: where it lands */
    THRONG_EVENT_LEADER = 15,    /**< other: its new leader, or 0 */
    THRONG_EVENT_REJECTED = 16,  /**< tag: the command's; amount: its verb; detail: enum throng_refusal */
    THRONG_EVENT_WAVE = 17,      /**< no unit; amount: its number, from 1 */
    THRONG_EVENT_MATCH_END = 18, /**< no unit; detail: enum throng_winner; unit_team: the team, if
                                    that is THRONG_WINNER_OTHER */
    THRONG_EVENT_ORDER = 19,     /**< detail: enum throng_wolf_order; vector: a guard's post */
    THRONG_EVENT_TAME = 20,      /**< other: its new owner */
    THRONG_EVENT_FEED = 21,   /**< detail: the item, or 0 for one in no table; amount: 1 for its favourite */
    THRONG_EVENT_BREED = 22,  /**< unit: the pup; other: its first parent; amount: its second parent's id */
    THRONG_EVENT_FALL = 23,   /**< it has landed; amount: the height of the fall, in thousandths */
    THRONG_EVENT_ARRIVE = 24, /**< detail: the lane whose end it has reached, or 0 for the goal of a move */
    THRONG_EVENT_TEAM = 25,   /**< it has changed team, or its owner has; amount: the team that it has left */
    THRONG_EVENT_RELATION = 26, /**< no unit; unit_team and amount: two teams; detail: enum throng_relation */
    THRONG_EVENT_CAST = 27,     /**< other: its target; detail: the ability; vector: the point aimed at */
    THRONG_EVENT_SIGNAL = 28,   /**< name, tag and amount: the command's; other: its target;
                                   vector: its point */
    THRONG_EVENT_AREA = 29,     /**< an `area` action; vector: its centre; amount: its radius, in thousandths;
                                   detail: its ability, or 0 */
    THRONG_EVENT_CHAIN = 30,    /**< a `chain` action has reached the unit; other: the unit that ran it;
                                   vector: where it jumped from; detail: its ability, or 0 */
    THRONG_EVENT_CUT_OFF = 31   /**< some of the unit's actions did not run; detail: enum throng_limit */
};
THRONG_API const char* throng_event_type_get_name(uint32_t type);

/** What has cut actions short. */
enum throng_limit {
    THRONG_LIMIT_REACH = 1,      /**< one area, shot or dash would have reached too many units */
    THRONG_LIMIT_STEPS = 2,      /**< the tick has run as many actions as it may, and drops the rest */
    THRONG_LIMIT_SKILL_SHOTS = 3 /**< there are too many in flight */
};
THRONG_API const char* throng_limit_get_name(uint32_t limit);

/** Why a command could not be carried out. */
enum throng_refusal {
    THRONG_REFUSAL_NO_SUCH_UNIT = 1,
    THRONG_REFUSAL_UNIT_IS_DEAD = 2,
    THRONG_REFUSAL_WRONG_KIND = 3,
    THRONG_REFUSAL_NO_SUCH_OTHER = 4, /**< the target, owner, partner or leader is gone or dead */
    THRONG_REFUSAL_WRONG_OTHER = 5,   /**< it is the unit itself, or of a kind or a side that will not do */
    THRONG_REFUSAL_WOULD_CHAIN = 6,   /**< it would make a chain of leaders, or a cycle of owners */
    THRONG_REFUSAL_TOO_MANY_UNITS = 7,
    THRONG_REFUSAL_IS_CRYSTAL = 8,
    THRONG_REFUSAL_CANNOT_MOVE = 9,
    THRONG_REFUSAL_CANNOT_ATTACK = 10,
    THRONG_REFUSAL_NOT_TAMED = 11,
    THRONG_REFUSAL_NO_SUCH_STAT = 12, /**< not one that the unit's kind has */
    THRONG_REFUSAL_NO_SUCH_OBSTACLE = 13,
    THRONG_REFUSAL_TOO_MANY_OBSTACLES = 14,
    THRONG_REFUSAL_WOULD_BLOCK = 15, /**< with keep_open: a lane would have no way left */
    THRONG_REFUSAL_NO_SUCH_LINK = 16,
    THRONG_REFUSAL_TOO_MANY_LINKS = 17,
    THRONG_REFUSAL_TOO_MANY_BLOCKS = 18,
    THRONG_REFUSAL_TOO_MANY_ORDERS = 19, /**< the unit has 64 in its queue */
    THRONG_REFUSAL_NOT_READY = 20,       /**< by a cooldown, a windup, a stun or sleep */
    THRONG_REFUSAL_CANNOT_PAY = 21,
    THRONG_REFUSAL_OUT_OF_RANGE = 22,    /**< or the target is out of sight */
    THRONG_REFUSAL_NO_SUCH_ABILITY = 23, /**< not one that the unit's type lists */
    THRONG_REFUSAL_NO_SUCH_COUNTER = 24, /**< not one that the unit or its team has */
    THRONG_REFUSAL_UNIT_IS_ALIVE = 25,
    THRONG_REFUSAL_BAD_TABLE = 26, /**< set_table: the value conflicts with one set since it was given */
    THRONG_REFUSAL_TOO_MANY_CHANGES = 27 /**< set_table has set 1,024 other paths */
};
THRONG_API const char* throng_refusal_get_name(uint32_t refusal);

/** It describes its unit, because the unit may be gone by the time that you read it. */
typedef struct throng_event {
    int64_t tick;
    uint64_t tag;   /**< the unit's */
    int64_t amount; /**< health is in thousandths, after armour and effects */
    uint32_t type;  /**< enum throng_event_type */
    uint32_t detail;
    throng_id unit;
    throng_id other;
    uint32_t unit_kind;   /**< enum throng_kind */
    uint32_t unit_type;   /**< a handle */
    uint32_t unit_team;   /**< enum throng_team */
    throng_vec3 position; /**< the unit's */
    throng_vec3 vector;
    uint32_t padding;
    uint64_t command_tag; /**< of the command that caused it, if that was in this tick */
    char name[64];        /**< of a signal, ending in a NUL */
} throng_event;

/** Takes the oldest events, up to `capacity`, out of the world's queue. Here `*count` is how many were
 *  written: call again until it is 0. If the queue was ever full since the last call, the status is
 *  THRONG_EVENTS_DROPPED, and `dropped`, which may be NULL, receives how many new events were lost. */
THRONG_API throng_status throng_world_poll_events(throng_world* world, throng_event* events, size_t size,
                                                  size_t capacity, size_t* count, uint64_t* dropped,
                                                  throng_error* error);

/** Events of a world with these rules as JSON Lines: one object and a newline for each. */
THRONG_API throng_status throng_events_get_json(const throng_rules* rules, const throng_event* events,
                                                size_t size, size_t count, char* text, size_t capacity,
                                                size_t* length, throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
