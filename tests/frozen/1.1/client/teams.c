/* More than two teams, their relations, and a win that they share. */
#include <string.h>

#include "client_1_1.h"

enum { GOLD = 3, GREEN = 4 }; /* after blue and red, by name */

void tour_teams(client* host) {
    throng_rules* rules = make_rules(host, "{\"behaviour\": 2, \"map\": \"four_corners\"}");
    throng_lane_info lane;
    uint32_t number = 0;
    CALL(host, throng_rules_find_team, rules, TEXT("Green"), &number);
    EXPECT(number == GREEN && strcmp(throng_rules_get_team_name(rules, GOLD), "gold") == 0);
    REFUSED(host, THRONG_ERROR_NOT_FOUND, throng_rules_find_team, rules, TEXT("grey"), &number);
    CALL(host, throng_rules_find_lane, rules, TEXT("south"), &number);
    CALL(host, throng_rules_get_lane_info, rules, number, &lane, sizeof lane);
    EXPECT(lane.from_team == THRONG_TEAM_BLUE && lane.to_team == GREEN);

    throng_world* world = make_world(host, rules);
    throng_team_info blue, green, gold;
    CALL(host, throng_world_get_team, world, THRONG_TEAM_BLUE, &blue, sizeof blue);
    CALL(host, throng_world_get_team, world, GREEN, &green, sizeof green);
    CALL(host, throng_world_get_unit_relation, world, blue.crystal, green.crystal, &number);
    EXPECT(number == THRONG_RELATION_ENEMY && !green.is_out && !green.has_won);

    const throng_command truce = {.verb = THRONG_VERB_SET_RELATION,
                                  .team = GREEN,
                                  .other_team = GOLD,
                                  .relation = THRONG_RELATION_ALLY};
    CALL(host, throng_world_submit, world, &truce, sizeof truce);
    const throng_event event = next_event(host, world, THRONG_EVENT_RELATION);
    EXPECT(event.unit_team == GREEN && event.amount == GOLD && event.detail == THRONG_RELATION_ALLY);
    CALL(host, throng_world_get_team_relation, world, GOLD, GREEN, &number);
    EXPECT(number == THRONG_RELATION_ALLY);

    const throng_command end = {.verb = THRONG_VERB_END_MATCH, .winner = GREEN};
    throng_world_info info;
    CALL(host, throng_world_submit, world, &end, sizeof end);
    EXPECT(next_event(host, world, THRONG_EVENT_MATCH_END).detail == THRONG_WINNER_OTHER);
    CALL(host, throng_world_get_info, world, &info, sizeof info);
    CALL(host, throng_world_get_team, world, GOLD, &gold, sizeof gold);
    EXPECT(info.winner == THRONG_WINNER_OTHER && info.winning_team == GREEN && gold.has_won);
    throng_world_destroy(world);
}
