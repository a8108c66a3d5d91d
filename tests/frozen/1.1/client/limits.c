/* Each limit is reached by commands, and the one after it is refused. */
#include <stdio.h>

#include "client_1_1.h"

static void expect_last_refused(client* host, throng_world* world, uint32_t refusal, uint64_t tag) {
    const throng_event event = next_event(host, world, THRONG_EVENT_REJECTED);
    EXPECT(event.detail == refusal && event.tag == tag);
    throng_world_destroy(world);
}

/* Each lies a little beyond the last. */
static void add_too_many(client* host, uint32_t verb, uint32_t most, uint32_t refusal) {
    throng_world* world = make_world(host, make_rules(host, "{\"behaviour\": 2}"));
    for (uint32_t number = 0; number <= most; ++number) {
        const throng_vec3 near = {(float)(number % 512 * 2), 0, (float)(number / 512 * 2)};
        const throng_vec3 far = {near.x + 1, 1, near.z + 1};
        const throng_command link = {.verb = verb, .tag = number, .link_from = near, .link_to = far};
        const throng_command box = {.verb = verb, .tag = number, .box_min = near, .box_max = far};
        CALL(host, throng_world_submit, world, verb == THRONG_VERB_ADD_LINK ? &link : &box, sizeof box);
    }
    expect_last_refused(host, world, refusal, most);
}

/* A path is a stat of a type in one team's tables. */
static void change_too_much(client* host) {
    enum { MOST = 1024, STATS = 8 };
    static const char* const stats[STATS] = {"hp",     "damage", "gold",   "xp",
                                             "armour", "radius", "height", "move_speed"};
    char text[8192];
    int length = sprintf(text, "{\"behaviour\": 2, \"tables\": {\"minions\": {");
    for (int type = 0; type <= MOST / STATS; ++type)
        length += sprintf(text + length, "\"m%d\": {\"extends\": \"melee\"},", type);
    sprintf(text + length, "}}}");
    throng_world* world = make_world(host, make_rules(host, text));
    for (int number = 0; number <= MOST; ++number) {
        sprintf(text,
                "{\"do\": \"set_table\", \"path\": \"tables.minions.m%d.%s\", \"value\": 2, \"tag\": %d}",
                number / STATS, stats[number % STATS], number);
        submit_json(host, world, text);
    }
    expect_last_refused(host, world, THRONG_REFUSAL_TOO_MANY_CHANGES, MOST);
}

void reach_limits(client* host) {
    add_too_many(host, THRONG_VERB_ADD_OBSTACLE, 250000, THRONG_REFUSAL_TOO_MANY_OBSTACLES);
    add_too_many(host, THRONG_VERB_ADD_LINK, 65536, THRONG_REFUSAL_TOO_MANY_LINKS);
    change_too_much(host);
}
