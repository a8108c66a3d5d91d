/* Teams, and how they stand to each other. Part of throng.h.
 *
 * A team is a number: THRONG_TEAM_BLUE, THRONG_TEAM_RED, and then those that the scenario names, in order of
 * name, up to `team_count` of throng_rules_info. Any of these may stand wherever a comment says
 * `enum throng_team`. */
#ifndef THRONG_TEAMS_H
#define THRONG_TEAMS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a team or a unit is to another. It is mutual. */
enum throng_relation { THRONG_RELATION_NEUTRAL = 0, THRONG_RELATION_ALLY = 1, THRONG_RELATION_ENEMY = 2 };
THRONG_API const char* throng_relation_get_name(uint32_t relation);

/** From a team's name to its number, and back, as for the handles in rules.h. "none" is THRONG_TEAM_NONE. */
THRONG_API throng_status throng_rules_find_team(const throng_rules* rules, const char* name,
                                                size_t name_length, uint32_t* team, throng_error* error);
THRONG_API const char* throng_rules_get_team_name(const throng_rules* rules, uint32_t team);

typedef struct throng_lane_info {
    uint32_t from_team; /**< enum throng_team: the one at its first waypoint */
    uint32_t to_team;   /**< enum throng_team: the one at its last */
} throng_lane_info;

THRONG_API throng_status throng_rules_get_lane_info(const throng_rules* rules, uint32_t lane,
                                                    throng_lane_info* info, size_t size, throng_error* error);

typedef struct throng_team_info {
    throng_id crystal; /**< 0 for a team with no base */
    throng_vec3 base;  /**< where its heroes start, heal and respawn */
    uint32_t is_out;   /**< 1 if its crystal has fallen, otherwise 0 */
    uint32_t has_won;  /**< 1 if it is in the alliance that has won, otherwise 0 */
} throng_team_info;

THRONG_API throng_status throng_world_get_team(const throng_world* world, uint32_t team,
                                               throng_team_info* info, size_t size, throng_error* error);

/** `relation` receives an enum throng_relation. A team is its own ally, and THRONG_TEAM_NONE is neutral. */
THRONG_API throng_status throng_world_get_team_relation(const throng_world* world, uint32_t team,
                                                        uint32_t other, uint32_t* relation,
                                                        throng_error* error);

/** The same for two units. From behaviour 2, a unit with no team is an ally of its owner, of its own summons
 *  and of its owner's other summons. */
THRONG_API throng_status throng_world_get_unit_relation(const throng_world* world, throng_id unit,
                                                        throng_id other, uint32_t* relation,
                                                        throng_error* error);

#ifdef __cplusplus
}
#endif

#endif
