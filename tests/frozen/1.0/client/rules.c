/* Scenarios, tables, and numbers as text. */
#include <string.h>

#include "client.h"

static void tour_tables(client* host) {
    throng_rules* rules = NULL;
    CALL(host, throng_rules_create, TEXT("{\"map\": \"three_lanes\"} // a comment"),
         TEXT("seed=7\nteams.red.tables.minions.melee.hp=450.5"), &rules);
    throng_rules_info info;
    CALL(host, throng_rules_get_info, rules, &info, sizeof info);
    EXPECT(info.seed == 7 && info.tick_rate == 30 && info.time_limit == 3600 * 30 && info.behaviour == 1);
    EXPECT(info.has_map && info.lane_count == 3 && info.effect_count == 7 && info.bounds_max.x == 65536);

    uint32_t melee = 0, mid = 0, stun = 0, bone = 0;
    CALL(host, throng_rules_find_type, rules, THRONG_KIND_ANY, TEXT("Melee"), &melee);
    CALL(host, throng_rules_find_lane, rules, TEXT("MID"), &mid);
    CALL(host, throng_rules_find_effect, rules, TEXT("stun"), &stun);
    CALL(host, throng_rules_find_item, rules, TEXT("minecraft:bone"), &bone);
    EXPECT(strcmp(throng_rules_get_type_name(rules, melee), "melee") == 0);
    EXPECT(strcmp(throng_rules_get_lane_name(rules, mid), "mid") == 0);
    EXPECT(strcmp(throng_rules_get_effect_name(rules, stun), "stun") == 0);
    EXPECT(strcmp(throng_rules_get_item_name(rules, bone), "minecraft:bone") == 0);
    REFUSED(host, THRONG_ERROR_NOT_FOUND, throng_rules_find_lane, rules, TEXT("jungle"), &mid);

    throng_type_info type;
    CALL(host, throng_rules_get_type_info, rules, melee, &type, sizeof type);
    EXPECT(type.kind == THRONG_KIND_MINION && !type.flies);

    throng_stat stats[256];
    size_t count = 0;
    CALL(host, throng_rules_get_type_stats, rules, melee, THRONG_TEAM_RED, stats, 256, &count);
    EXPECT(count >= 16 && stats[0].key == 1 && stats[0].value == 450.5 && stats[1].value == 12);
    note(host, stats, count * sizeof *stats);

    throng_vec3 waypoints[2];
    CALL(host, throng_rules_find_lane, rules, TEXT("mid"), &mid);
    CALL(host, throng_rules_get_waypoints, rules, mid, waypoints, 2, &count);
    EXPECT(count == 2 && waypoints[0].x == -waypoints[1].x && waypoints[0].x < 0);
    throng_rules_destroy(rules);
}

/* Each is as near as text can come to showing a rounding mode, a flushed denormal or a locale. */
static const char hard_numbers[] =
    "{\"units\": [{\"kind\": \"boid\", \"position\": [1e-40, 5.00000023841857910156250001, -1.4e-45],"
    " \"velocity\": [0.1, 3.3e-39, 1.17549435e-38],"
    " \"stats\": {\"armour\": 0.30000000000000004, \"radius\": "
    "1.00000000000000011102230246251565404236316680908203125,"
    " \"magic_resist\": 0.1234567890123456789012345, \"windup\": 2.2250738585072011e-308,"
    " \"knockback\": 4.9e-324, \"home_radius\": 98765.4321098765432e-3}},"
    " {\"kind\": \"wolf\", \"tag\": 18446744073709551615, \"wolf_data\": \"{scale: 1.2345678f, collar: "
    "0.5d}\"}]}";

static void tour_numbers(client* host) {
    throng_world* world = NULL;
    throng_rules *rules = NULL, *again = NULL;
    char* text = NULL;
    CALL(host, throng_world_create_from_json, TEXT(hard_numbers), &world);
    CALL(host, throng_rules_create_from_world, world, &rules);
    READ_TEXT(host, text, throng_rules_get_json, rules);
    EXPECT(strstr(text, "3.0000000000000004e-1") != NULL && strstr(text, "1e-40") != NULL);
    EXPECT(strstr(text, "1.2345678901234568e-1") != NULL && strstr(text, "2.225073858507201e-308") != NULL);

    uint64_t first = 0, second = 0;
    CALL(host, throng_rules_create, text, strlen(text), NULL, 0, &again);
    CALL(host, throng_rules_get_fingerprint, rules, &first);
    CALL(host, throng_rules_get_fingerprint, again, &second);
    EXPECT(first == second);
    throng_rules_destroy(again);

    READ_TEXT(host, text, throng_world_get_json, world);
    CALL(host, throng_world_step, world, 3, NULL);
    READ_TEXT(host, text, throng_world_get_json, world);
    READ_TEXT(host, text, throng_world_get_wolf_data, world, 2);
    EXPECT(strstr(text, "1.2345678f") != NULL && strstr(text, "0.5d") != NULL);

    REFUSED(host, THRONG_ERROR_INPUT, throng_rules_create, TEXT("{\"time_limit\": 1.5e999}"), NULL, 0,
            &again);
    REFUSED(host, THRONG_ERROR_INPUT, throng_rules_create, TEXT("{\"tick_rate\": 30.5}"), NULL, 0, &again);
    REFUSED(host, THRONG_ERROR_INPUT, throng_rules_create, TEXT("{\"time_limit\": 1,5}"), NULL, 0, &again);
    free(text);
    throng_rules_destroy(rules);
    throng_world_destroy(world);
}

static void tour_built_in_texts(client* host) {
    static const char* const names[] = {"bot_match", "everything", "flocks",
                                        "self_test", "village",    "wolves"};
    char* text = NULL;
    for (size_t i = 0; i < sizeof names / sizeof *names; ++i) {
        READ_TEXT(host, text, throng_scenario_get_json, names[i], strlen(names[i]));
        EXPECT(strstr(text, "\"units\"") != NULL);
    }
    enum { ROOM = 1 << 20 };
    size_t length = 0;
    EXPECT((text = realloc(text, ROOM)) != NULL);
    CALL(host, throng_scenario_get_names, text, ROOM, &length);
    EXPECT(strstr(text, "everything\n") != NULL);
    CALL(host, throng_scenario_get_schema, text, ROOM, &length);
    EXPECT(strstr(text, "\"tick_rate\"") != NULL);
    note(host, text, length);
    CALL(host, throng_scenario_get_reference, text, ROOM, &length);
    EXPECT(strstr(text, "`tick_rate`") != NULL);
    note(host, text, length);
    free(text);
}

void tour_rules(client* host) {
    tour_tables(host);
    tour_numbers(host);
    tour_built_in_texts(host);
}
