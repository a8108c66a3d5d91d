/* The files that release 1.1 wrote, and the scenarios that it wrote them from. */
#include <string.h>

#include "client_1_1.h"

enum { FEW_UNITS = 128 };

static uint64_t bit(uint32_t number) { return UINT64_C(1) << number; }

static void check_rules(client* host, const golden* known, const throng_world* world, sightings* seen) {
    throng_rules* rules = NULL;
    throng_rules_info info;
    uint64_t fingerprint = 0;
    CALL(host, throng_rules_create_from_world, world, &rules);
    CALL(host, throng_rules_get_fingerprint, rules, &fingerprint);
    CALL(host, throng_rules_get_info, rules, &info, sizeof info);
    throng_rules_destroy(rules);
    if (fingerprint != known->fingerprint) fail(known->name, "its rules have a new fingerprint");
    seen->grounds |= bit(info.ground);
}

static void check_end(client* host, const golden* known, const throng_world* world) {
    throng_world_info info;
    uint64_t hash = 0;
    CALL(host, throng_world_get_info, world, &info, sizeof info);
    CALL(host, throng_world_get_hash, world, &hash);
    EXPECT(info.tick == known->last_tick && info.pending_count == 0);
    if (hash != known->hash) fail(known->name, "it ends on a new hash");
}

uint64_t take_events_1_1(client* host, throng_world* world, sightings* seen) {
    uint64_t sum = 0;
    throng_event events[64];
    size_t count = 0;
    do {
        EXPECT(CALL(host, throng_world_poll_events, world, events, sizeof *events, 64, &count, NULL) ==
               THRONG_OK);
        for (const throng_event* event = events; event != events + count; ++event) {
            if (event->tick == 0 || event->type > THRONG_EVENT_CUT_OFF) continue;
            uint64_t digest = digest_of(1, event, offsetof(throng_event, padding));
            digest = digest_of(digest, &event->command_tag, sizeof event->command_tag);
            sum += digest_of(digest, event->name, strlen(event->name));
            seen->events |= bit(event->type);
            if (event->type == THRONG_EVENT_REJECTED) seen->refusals |= bit(event->detail);
            if (event->type == THRONG_EVENT_MATCH_END) seen->winners |= bit(event->detail);
        }
    } while (count > 0);
    return sum;
}

/* Returns how many there are, or 0 for a crowd. */
static size_t get_few_units(client* host, const throng_world* world, throng_unit* units) {
    size_t count = 0;
    CALL(host, throng_world_get_units, world, THRONG_KIND_ANY, NULL, sizeof *units, 0, &count);
    if (count > FEW_UNITS) return 0;
    CALL(host, throng_world_get_units, world, THRONG_KIND_ANY, units, sizeof *units, FEW_UNITS, &count);
    return count;
}

static void look_at_units(client* host, const throng_world* world, sightings* seen) {
    throng_unit units[FEW_UNITS];
    const size_t count = get_few_units(host, world, units);
    for (size_t i = 0; i < count; ++i) {
        throng_body body;
        CALL(host, throng_world_get_unit_body, world, units[i].id, &body, sizeof body);
        seen->moves |= bit(body.moves);
        seen->states |= bit(units[i].state);
        seen->kinds |= bit(units[i].kind);
        seen->goals |= bit(units[i].goal);
    }
}

static throng_replay* open_recording(client* host, const golden* known, throng_world** world) {
    const file recording = read_file(host, known->name, "replay");
    throng_world_def def = host->def;
    throng_replay* replay = NULL;
    throng_replay_info info;
    def.flags |= THRONG_WORLD_KEEP_ALL_EVENTS;
    CALL(host, throng_replay_create, recording.bytes, recording.length, &def, sizeof def, &replay);
    free(recording.bytes);
    CALL(host, throng_replay_get_info, replay, &info, sizeof info);
    EXPECT(info.kind == THRONG_FILE_RECORDING && info.file_format == 1 && info.behaviour == 2);
    EXPECT(info.first_tick == 0 && info.last_tick == known->last_tick && !info.cut_short);
    CALL(host, throng_replay_get_world, replay, world);
    return replay;
}

/* Without `seen` it is quicker, since it does not look at the units on every tick. */
void play_recording_1_1(client* host, const golden* known, sightings* seen) {
    sightings unused = {0};
    throng_world* world = NULL;
    throng_replay* replay = open_recording(host, known, &world);
    uint64_t events = 0;
    throng_status status = THRONG_OK;
    check_rules(host, known, world, seen != NULL ? seen : &unused);
    while (status == THRONG_OK) {
        status = checked(host, known->name, throng_replay_step(replay, 1, NULL, &host->error));
        events += take_events_1_1(host, world, seen != NULL ? seen : &unused);
        if (seen != NULL) look_at_units(host, world, seen);
    }
    check_end(host, known, world);
    if (events != known->events) fail(known->name, "its recording gives other events");
    throng_replay_destroy(replay);
}

/* Backwards, so that each seek starts from a keyframe. */
void seek_in_recording_1_1(client* host, const golden* known) {
    throng_world* world = NULL;
    throng_replay* replay = open_recording(host, known, &world);
    CALL(host, throng_replay_seek, replay, known->last_tick);
    check_end(host, known, world);
    for (int64_t tick = known->last_tick - 1; tick > 0; tick -= 300)
        CALL(host, throng_replay_seek, replay, tick);
    throng_replay_destroy(replay);
}

/* The scenario leans on the built-in tables and maps, and the recording does not. It is recorded again,
 * and the two recordings must have the same rules, commands and hashes. */
void play_afresh_1_1(client* host, const golden* known) {
    sightings unused = {0};
    throng_world* world = start_golden(host, known->name);
    throng_recorder* recorder = NULL;
    check_rules(host, known, world, &unused);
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
    if (take_events_1_1(host, world, &unused) != known->events)
        fail(known->name, "its scenario gives other events");
    throng_diff_destroy(diff);
    throng_replay_destroy(replay);
    throng_replay_destroy(again);
    throng_world_destroy(world);
}

static void survey(client* host, const throng_world* world, const throng_unit* unit, throng_vec3 goal) {
    throng_body body;
    throng_spot spots[3];
    throng_hit hit;
    throng_bend bends[256];
    size_t count = 0;
    const throng_vec3 eye = {unit->position.x, unit->position.y + 1, unit->position.z};
    CALL(host, throng_world_get_unit_body, world, unit->id, &body, sizeof body);
    CALL(host, throng_world_find_floor, world, &goal, &body, sizeof body, &spots[0], sizeof *spots);
    CALL(host, throng_world_find_body_spot, world, &goal, &body, sizeof body, &spots[1], sizeof *spots);
    CALL(host, throng_world_slide, world, &unit->position, &goal, &body, sizeof body, &spots[2],
         sizeof *spots);
    CALL(host, throng_world_cast_ray, world, &eye, &goal, THRONG_RAY_SOLID, &hit, sizeof hit);
    CALL(host, throng_world_find_body_path, world, &unit->position, &goal, &body, sizeof body, NULL, bends,
         sizeof *bends, 256, &count);
    note(host, unit, sizeof *unit);
    note(host, spots, sizeof spots);
    note(host, &hit, sizeof hit);
    note(host, bends, count * sizeof *bends);
}

void survey_saved_world(client* host, const golden* known) {
    const file saved = read_file(host, known->name, "save");
    throng_world* world = NULL;
    throng_unit units[FEW_UNITS];
    CALL(host, throng_world_create_from_save, saved.bytes, saved.length, &host->def, sizeof host->def,
         &world);
    free(saved.bytes);
    const size_t count = get_few_units(host, world, units);
    for (size_t i = 0; i < count; i += 3) survey(host, world, &units[i], units[count - 1 - i].position);
    throng_world_destroy(world);
}
