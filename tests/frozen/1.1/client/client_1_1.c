#include "client_1_1.h"

#include <string.h>

uint64_t bits_from(uint32_t first, uint32_t last) { return (UINT64_C(2) << last) - (UINT64_C(1) << first); }

throng_rules* make_rules(client* host, const char* scenario) {
    throng_rules* rules = NULL;
    CALL(host, throng_rules_create, scenario, strlen(scenario), NULL, 0, &rules);
    return rules;
}

throng_world* make_world(client* host, throng_rules* rules) {
    throng_world* world = NULL;
    CALL(host, throng_world_create, rules, &host->def, sizeof host->def, &world);
    throng_rules_destroy(rules);
    return world;
}

void submit_json(client* host, throng_world* world, const char* command) {
    CALL(host, throng_world_submit_json, world, command, strlen(command));
}

throng_event next_event(client* host, throng_world* world, uint32_t type) {
    throng_event event, first = {.type = 0};
    size_t count = 0;
    CALL(host, throng_world_step, world, 1, NULL);
    do {
        CALL(host, throng_world_poll_events, world, &event, sizeof event, 1, &count, NULL);
        if (count == 1 && event.type == type && first.type == 0) first = event;
    } while (count > 0);
    if (first.type == 0) fail(throng_event_type_get_name(type), "there was no such event");
    return first;
}

/* From its bits, since a host's modes may trap on any rounding. It is for numbers below 65,536. */
static int64_t thousandths_of(float number) {
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    const int shift = 150 - (int)(bits >> 23 & 255U);
    EXPECT(shift > 7);
    const int64_t size = shift > 40 ? 0 : (int64_t)((bits & 0x7fffffU) | 0x800000U) * 1000 >> shift;
    return bits >> 31 != 0 ? -size : size;
}

int is_near(float found, float expected, float within) {
    return llabs(thousandths_of(found) - thousandths_of(expected)) <= thousandths_of(within);
}

int is_at(throng_vec3 found, float x, float y, float z) {
    return is_near(found.x, x, 0.05F) && is_near(found.y, y, 0.05F) && is_near(found.z, z, 0.05F);
}

void take_tour_1_1(client* host) {
    tour_words_1_1(host);
    tour_includes(host);
    tour_levels(host);
    tour_navigation(host);
    tour_teams(host);
    tour_game(host);
    tour_minds(host);
}
