/* A game's own rules: counters, abilities and skill shots. Behaviour 1 has none. Part of throng.h. */
#ifndef THRONG_GAME_H
#define THRONG_GAME_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** From a counter's or an ability's name to its handle, and back, as for the handles in rules.h. */
THRONG_API throng_status throng_rules_find_counter(const throng_rules* rules, const char* name,
                                                   size_t name_length, uint32_t* counter,
                                                   throng_error* error);
THRONG_API throng_status throng_rules_find_ability(const throng_rules* rules, const char* name,
                                                   size_t name_length, uint32_t* ability,
                                                   throng_error* error);
THRONG_API const char* throng_rules_get_counter_name(const throng_rules* rules, uint32_t counter);
THRONG_API const char* throng_rules_get_ability_name(const throng_rules* rules, uint32_t ability);

/** Who has a counter: each unit of some kinds, each team, or the world. */
enum throng_keeper { THRONG_KEEPER_UNIT = 0, THRONG_KEEPER_TEAM = 1, THRONG_KEEPER_WORLD = 2 };
THRONG_API const char* throng_keeper_get_name(uint32_t keeper);

typedef struct throng_counter_info {
    int64_t start; /**< in thousandths, as are the next three */
    int64_t min;
    int64_t max;
    int64_t per_second;
    uint32_t keeper; /**< enum throng_keeper */
    uint32_t kinds;  /**< of the units that have it: bit N stands for number N of enum throng_kind */
} throng_counter_info;

/** A counter's row in one team's tables, or with THRONG_TEAM_NONE in the shared ones. */
THRONG_API throng_status throng_rules_get_counter_info(const throng_rules* rules, uint32_t counter,
                                                       uint32_t team, throng_counter_info* info, size_t size,
                                                       throng_error* error);

typedef struct throng_ability_info {
    int64_t gold;     /**< that it costs */
    int64_t cooldown; /**< in ticks */
    int64_t windup;   /**< in ticks */
    float range;      /**< 0 is no limit */
    uint32_t padding;
} throng_ability_info;

/** An ability's row in one team's tables, or with THRONG_TEAM_NONE in the shared ones. */
THRONG_API throng_status throng_rules_get_ability_info(const throng_rules* rules, uint32_t ability,
                                                       uint32_t team, throng_ability_info* info, size_t size,
                                                       throng_error* error);

typedef struct throng_counter {
    int64_t amount;   /**< in thousandths */
    uint32_t counter; /**< a handle */
    throng_id unit;   /**< that has it; 0 for a team's or the world's */
    uint32_t team;    /**< enum throng_team: the one that has it, or else its unit's */
    uint32_t padding;
} throng_counter;

/** What an ability costs apart from gold: one item for each counter that pays, with only `amount` and
 *  `counter` set. */
THRONG_API throng_status throng_rules_get_ability_cost(const throng_rules* rules, uint32_t ability,
                                                       uint32_t team, throng_counter* prices, size_t size,
                                                       size_t capacity, size_t* count, throng_error* error);

/** The world's and the teams' counters, and then the units', in id order. A `counter` other than 0 asks for
 * that one alone. A `unit` other than 0 asks only for that unit's own. */
THRONG_API throng_status throng_world_get_counters(const throng_world* world, uint32_t counter,
                                                   throng_id unit, throng_counter* counters, size_t size,
                                                   size_t capacity, size_t* count, throng_error* error);

/** Whether one unit can cast one of its abilities. */
typedef struct throng_cooldown {
    int64_t ready; /**< the first tick after its cooldown; 0 if that is over by the next tick */
    int64_t lands; /**< the tick on which the windup under way ends; 0 if there is none */
    throng_id unit;
    uint32_t ability; /**< a handle */
    uint32_t can_pay; /**< 1 if it has the gold and the counters that this costs, otherwise 0 */
    uint32_t padding;
} throng_cooldown;

/** Every ability of every unit, in id order and then as its type lists them. A `unit` other than 0 asks only
 * for that unit's. */
THRONG_API throng_status throng_world_get_cooldowns(const throng_world* world, throng_id unit,
                                                    throng_cooldown* cooldowns, size_t size, size_t capacity,
                                                    size_t* count, throng_error* error);

/** What a `shoot` action has fired. */
typedef struct throng_skill_shot {
    uint64_t id;      /**< from the same series as projectiles' ids, and never reused */
    throng_id source; /**< the unit that fired it, which may be gone */
    uint32_t team;    /**< enum throng_team: its source's */
    uint32_t ability; /**< a handle, or 0 if a trigger such as `on_hit` fired it */
    throng_vec3 position;
    throng_vec3 velocity; /**< metres a second */
    float radius;
    float left;       /**< how far it can still fly */
    uint32_t reached; /**< how many units it has passed through */
} throng_skill_shot;

/** Those in flight, in id order. */
THRONG_API throng_status throng_world_get_skill_shots(const throng_world* world, throng_skill_shot* shots,
                                                      size_t size, size_t capacity, size_t* count,
                                                      throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
