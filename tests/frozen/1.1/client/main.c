/* `PROGRAM GOLDENS` holds the library that it is linked with to what release 1.1 promised. */
#include <stdio.h>
#include <string.h>

#include "client_1_1.h"

static int has_do(const char* text, const char* word) {
    char key[64];
    snprintf(key, sizeof key, "\"do\": \"%s\"", word);
    return text != NULL && strstr(text, key) != NULL;
}

/* Those that the text has. */
static uint64_t verbs_in(const char* text) {
    uint64_t verbs = 0;
    for (uint32_t verb = THRONG_VERB_SPAWN; verb <= THRONG_VERB_SET_TABLE; ++verb) {
        if (has_do(text, throng_verb_get_name(verb))) verbs |= bits_from(verb, verb);
    }
    return verbs;
}

/* A scenario's commands are stored as JSON, and a host's as records, so both must have every verb. */
static void expect_every_command(const client* host, const goldens* all) {
    uint64_t of_scenarios = 0, of_hosts = 0;
    for (const golden* each = all->items; each != all->items + all->count; ++each) {
        const file scenario = read_file(host, each->name, "json");
        const file commands = read_file(host, each->name, "jsonl");
        of_scenarios |= verbs_in(strstr(scenario.bytes, "\"commands\""));
        of_hosts |= verbs_in(commands.bytes);
        free(scenario.bytes);
        free(commands.bytes);
    }
    EXPECT(of_scenarios == bits_from(THRONG_VERB_SPAWN, THRONG_VERB_SET_TABLE));
    EXPECT(of_hosts == of_scenarios);
}

/* The tables of `actions` have every action, and it casts each of its abilities with nothing refused. */
static void expect_every_action(client* host, const golden* known) {
    const uint64_t only_commands =
        bits_from(THRONG_VERB_CAST, THRONG_VERB_CAST) | bits_from(THRONG_VERB_SLEEP, THRONG_VERB_SET_TABLE);
    const file tables = read_file(host, known->name, "json");
    *strstr(tables.bytes, "\"units\"") = '\0';
    EXPECT((verbs_in(tables.bytes) | only_commands) == bits_from(THRONG_VERB_SPAWN, THRONG_VERB_SET_TABLE));
    EXPECT(has_do(tables.bytes, "area") && has_do(tables.bytes, "chain"));
    EXPECT(has_do(tables.bytes, "shoot") && has_do(tables.bytes, "dash"));
    free(tables.bytes);

    throng_world* world = start_golden(host, known->name);
    throng_rules* rules = NULL;
    throng_rules_info info;
    throng_event event;
    uint64_t cast = 0;
    CALL(host, throng_rules_create_from_world, world, &rules);
    CALL(host, throng_rules_get_info, rules, &info, sizeof info);
    CALL(host, throng_world_step, world, known->last_tick, NULL);
    for (size_t count = 1; count > 0;) {
        CALL(host, throng_world_poll_events, world, &event, sizeof event, 1, &count, NULL);
        EXPECT(event.type != THRONG_EVENT_REJECTED);
        if (event.type == THRONG_EVENT_CAST) cast |= bits_from(event.detail, event.detail);
    }
    EXPECT(cast == bits_from(1, info.ability_count));
    throng_rules_destroy(rules);
    throng_world_destroy(world);
}

static void expect_each(const char* (*name_of)(uint32_t), uint64_t seen, uint32_t first, uint32_t last) {
    for (uint32_t number = first; number <= last; ++number) {
        if ((seen >> number & 1U) == 0) fail(name_of(number), "no golden shows it");
    }
}

static void expect_everything_seen(const sightings* seen) {
    expect_each(throng_event_type_get_name, seen->events, THRONG_EVENT_SPAWN, THRONG_EVENT_CUT_OFF);
    expect_each(throng_state_get_name, seen->states, THRONG_STATE_IDLE, THRONG_STATE_DASH);
    expect_each(throng_kind_get_name, seen->kinds, THRONG_KIND_MINION, THRONG_KIND_BOID);
    expect_each(throng_moves_get_name, seen->moves, THRONG_MOVES_WALK, THRONG_MOVES_SWIM);
    expect_each(throng_winner_get_name, seen->winners, THRONG_WINNER_BLUE, THRONG_WINNER_OTHER);
    /* A `cast` takes no time, so it is never the goal that is running. Only it can cast the toad's `spit`. */
    expect_each(throng_goal_get_name, seen->goals, THRONG_GOAL_FIGHT, THRONG_GOAL_PACE);
    EXPECT(seen->grounds == bits_from(THRONG_GROUND_PLAIN, THRONG_GROUND_BLOCKS));

    const uint64_t at_limits =
        bits_from(THRONG_REFUSAL_TOO_MANY_OBSTACLES, THRONG_REFUSAL_TOO_MANY_OBSTACLES) |
        bits_from(THRONG_REFUSAL_TOO_MANY_LINKS, THRONG_REFUSAL_TOO_MANY_LINKS) |
        bits_from(THRONG_REFUSAL_TOO_MANY_CHANGES, THRONG_REFUSAL_TOO_MANY_CHANGES);
    expect_each(throng_refusal_get_name, seen->refusals | at_limits, THRONG_REFUSAL_NO_SUCH_UNIT,
                THRONG_REFUSAL_TOO_MANY_CHANGES);
}

int main(int argc, char** argv) {
    if (argc != 2) fail("usage", "give the folder of the goldens");
    client host = {.folder = argv[1]};
    sightings seen = {0};
    const goldens all = read_goldens(&host);
    for (const golden* each = all.items; each != all.items + all.count; ++each) {
        puts(each->name);
        play_recording_1_1(&host, each, &seen);
        seek_in_recording_1_1(&host, each);
        play_saved_world(&host, each);
        survey_saved_world(&host, each);
        play_afresh_1_1(&host, each);
    }
    expect_everything_seen(&seen);
    expect_every_command(&host, &all);
    expect_every_action(&host, find_golden(&all, "actions"));
    take_tour_1_1(&host);
    reach_limits(&host);
    return 0;
}
