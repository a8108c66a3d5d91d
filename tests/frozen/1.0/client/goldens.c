/* The files that release 1.0 wrote, and the scenarios that it wrote them from. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"

goldens read_goldens(const client* host) {
    goldens all = {.count = 0};
    const file list = read_file(host, "goldens", "txt");
    for (const char* line = strtok(list.bytes, "\r\n"); line != NULL; line = strtok(NULL, "\r\n")) {
        if (line[0] == '#') continue;
        EXPECT(all.count < sizeof all.items / sizeof *all.items);
        golden* each = &all.items[all.count++];
        EXPECT(sscanf(line, "%31s %" SCNd64 " %" SCNx64 " %" SCNx64 " %" SCNx64, each->name, &each->last_tick,
                      &each->hash, &each->fingerprint, &each->events) == 5);
    }
    free(list.bytes);
    return all;
}

const golden* find_golden(const goldens* all, const char* name) {
    size_t i = 0;
    while (i < all->count && strcmp(all->items[i].name, name) != 0) ++i;
    EXPECT(i < all->count);
    return &all->items[i];
}

static void expect_same(const golden* known, const char* what, uint64_t found, uint64_t expected) {
    char problem[200];
    if (found == expected) return;
    snprintf(problem, sizeof problem, "%s is %016" PRIx64 ", not %016" PRIx64, what, found, expected);
    fail(known->name, problem);
}

static throng_world_def def_of(const client* host) {
    throng_world_def def = host->def;
    def.flags |= THRONG_WORLD_KEEP_ALL_EVENTS;
    return def;
}

static uint64_t hash_of(client* host, const throng_world* world) {
    uint64_t hash = 0;
    CALL(host, throng_world_get_hash, world, &hash);
    return hash;
}

static void check_rules(client* host, const golden* known, const throng_world* world) {
    throng_rules* rules = NULL;
    uint64_t fingerprint = 0;
    CALL(host, throng_rules_create_from_world, world, &rules);
    CALL(host, throng_rules_get_fingerprint, rules, &fingerprint);
    throng_rules_destroy(rules);
    expect_same(known, "the fingerprint of its rules", fingerprint, known->fingerprint);
}

static void check_end(client* host, const golden* known, const throng_world* world) {
    throng_world_info info;
    CALL(host, throng_world_get_info, world, &info, sizeof info);
    EXPECT(info.tick == known->last_tick && info.pending_count == 0);
    expect_same(known, "its last hash", hash_of(host, world), known->hash);
}

throng_world* start_golden(client* host, const char* name) {
    const file scenario = read_file(host, name, "json");
    const file commands = read_file(host, name, "jsonl");
    const throng_world_def def = def_of(host);
    throng_rules* rules = NULL;
    throng_world* world = NULL;
    CALL(host, throng_rules_create, scenario.bytes, scenario.length, NULL, 0, &rules);
    CALL(host, throng_world_create, rules, &def, sizeof def, &world);
    for (const char* line = strtok(commands.bytes, "\r\n"); line != NULL; line = strtok(NULL, "\r\n")) {
        CALL(host, throng_world_submit_json, world, line, strlen(line));
    }
    throng_rules_destroy(rules);
    free(scenario.bytes);
    free(commands.bytes);
    return world;
}

uint64_t take_events(client* host, throng_world* world) {
    uint64_t sum = 0;
    throng_event events[64];
    size_t count = 0;
    do {
        EXPECT(CALL(host, throng_world_poll_events, world, events, sizeof *events, 64, &count, NULL) ==
               THRONG_OK);
        for (const throng_event* event = events; event != events + count; ++event) {
            if (event->tick == 0 || event->type > THRONG_EVENT_BREED) continue;
            sum += digest_of(1, event, offsetof(throng_event, padding));
            host->events |= 1U << event->type;
            if (event->type == THRONG_EVENT_REJECTED) host->refusals |= 1U << event->detail;
            if (event->type == THRONG_EVENT_MATCH_END) host->winners |= 1U << event->detail;
        }
    } while (count > 0);
    return sum;
}

/* A crowd is passed over. */
static void look_at_units(client* host, const throng_world* world) {
    throng_unit units[128];
    size_t count = 0;
    CALL(host, throng_world_get_units, world, THRONG_KIND_ANY, NULL, sizeof *units, 0, &count);
    if (count > 128) return;
    CALL(host, throng_world_get_units, world, THRONG_KIND_ANY, units, sizeof *units, 128, &count);
    for (size_t i = 0; i < count; ++i) {
        host->states |= 1U << units[i].state;
        host->kinds |= 1U << units[i].kind;
    }
    note(host, units, count * sizeof *units);
}

static throng_replay* open_recording(client* host, const golden* known, throng_world** world) {
    const file recording = read_file(host, known->name, "replay");
    const throng_world_def def = def_of(host);
    throng_replay* replay = NULL;
    throng_replay_info info;
    CALL(host, throng_replay_create, recording.bytes, recording.length, &def, sizeof def, &replay);
    free(recording.bytes);
    CALL(host, throng_replay_get_info, replay, &info, sizeof info);
    EXPECT(info.kind == THRONG_FILE_RECORDING && info.file_format == 1 && info.behaviour == 1);
    EXPECT(info.first_tick == 0 && info.last_tick == known->last_tick && !info.cut_short);
    CALL(host, throng_replay_get_world, replay, world);
    return replay;
}

void play_recording(client* host, const golden* known) {
    throng_world* world = NULL;
    throng_replay* replay = open_recording(host, known, &world);
    uint64_t events = 0;
    throng_status status = THRONG_OK;
    while (status == THRONG_OK) {
        status = throng_replay_step(replay, 10, NULL, &host->error);
        checked(host, known->name, status);
        events += take_events(host, world);
        look_at_units(host, world);
    }
    check_end(host, known, world);
    expect_same(known, "the digest of its recording's events", events, known->events);
    throng_replay_destroy(replay);
}

/* Backwards, so that each seek starts from a keyframe. */
void seek_in_recording(client* host, const golden* known) {
    throng_world* world = NULL;
    throng_replay* replay = open_recording(host, known, &world);
    check_rules(host, known, world);
    CALL(host, throng_replay_seek, replay, known->last_tick);
    check_end(host, known, world);
    for (int64_t tick = known->last_tick - 1; tick > 0; tick -= 100)
        CALL(host, throng_replay_seek, replay, tick);
    throng_replay_destroy(replay);
}

void play_saved_world(client* host, const golden* known) {
    const file saved = read_file(host, known->name, "save");
    throng_world* world = NULL;
    throng_world_info info;
    CALL(host, throng_world_create_from_save, saved.bytes, saved.length, &host->def, sizeof host->def,
         &world);
    free(saved.bytes);
    check_rules(host, known, world);
    CALL(host, throng_world_get_info, world, &info, sizeof info);
    EXPECT(info.tick < known->last_tick);
    CALL(host, throng_world_step, world, known->last_tick - info.tick, NULL);
    check_end(host, known, world);
    throng_world_destroy(world);
}

/* The scenario leans on the built-in tables and maps, and the recording does not. It is recorded again,
 * and the two recordings must have the same rules, commands and hashes. */
void play_afresh(client* host, const golden* known) {
    throng_world* world = start_golden(host, known->name);
    throng_recorder* recorder = NULL;
    check_rules(host, known, world);
    CALL(host, throng_recorder_create, world, NULL, 0, &recorder);
    CALL(host, throng_world_step, world, known->last_tick, NULL);
    throng_replay* again = finish_recording(host, recorder);

    throng_world* recorded = NULL;
    throng_replay* replay = open_recording(host, known, &recorded);
    throng_diff* diff = NULL;
    throng_diff_info info;
    CALL(host, throng_diff_create_from_replays, replay, again, &diff);
    CALL(host, throng_diff_get_info, diff, &info, sizeof info);
    if (info.differs) {
        char* report = NULL;
        READ_TEXT(host, report, throng_diff_get_text, diff);
        fail(known->name, report);
    }
    check_end(host, known, world);
    expect_same(known, "the digest of its scenario's events", take_events(host, world), known->events);
    throng_diff_destroy(diff);
    throng_replay_destroy(replay);
    throng_replay_destroy(again);
    throng_world_destroy(world);
}
