/* Saving, rolling back, recording and comparing. */
#include <string.h>

#include "client.h"

static const char birds[] =
    "{\"units\": [{\"kind\": \"hero\"}, {\"kind\": \"boid\", \"count\": 9, \"position\": [0, 9, 0], "
    "\"spread\": [4, 4, 4]}]}";

static int are_equal(client* host, const throng_world* a, const throng_world* b) {
    uint64_t first = 0, second = 0;
    CALL(host, throng_world_get_hash, a, &first);
    CALL(host, throng_world_get_hash, b, &second);
    return first == second;
}

static void tour_diff(client* host, throng_world* world, throng_world* twin) {
    const throng_command hit = {
        .verb = THRONG_VERB_DAMAGE, .unit = 1, .amount = 1500, .damage_type = THRONG_DAMAGE_TRUE};
    CALL(host, throng_world_submit, twin, &hit, sizeof hit);
    CALL(host, throng_world_step, world, 1, NULL);
    CALL(host, throng_world_step, twin, 1, NULL);

    throng_diff* diff = NULL;
    throng_diff_info info;
    throng_difference field;
    size_t count = 0;
    char* text = NULL;
    REFUSED(host, THRONG_ERROR_STATE, throng_diff_create_from_sync_test, world, &diff);
    CALL(host, throng_diff_create_from_worlds, world, twin, &diff);
    CALL(host, throng_diff_get_info, diff, &info, sizeof info);
    CALL(host, throng_diff_get_fields, diff, &field, sizeof field, 1, &count);
    READ_TEXT(host, text, throng_diff_get_text, diff);
    EXPECT(info.differs && info.field_count == 1 && field.unit == 1 && strcmp(field.field, "hp") == 0);
    EXPECT(field.a_number == 2000 && field.b_number == 1998.5 && strstr(text, "1998.5") != NULL);
    free(text);
    throng_diff_destroy(diff);
}

static void tour_saves(client* host, throng_world* world) {
    enum { ROOM = 1 << 16 };
    char* bytes = malloc(ROOM);
    size_t length = 0;
    uint32_t kind = 0;
    EXPECT(bytes != NULL);
    CALL(host, throng_world_save, world, bytes, ROOM, &length);
    CALL(host, throng_file_get_kind, bytes, length, &kind);
    EXPECT(kind == THRONG_FILE_SAVED_WORLD);
    note(host, bytes, length);

    throng_world* twin = NULL;
    CALL(host, throng_world_create_from_save, bytes, length, &host->def, sizeof host->def, &twin);
    CALL(host, throng_world_set_sync_test, world, 1);
    tour_diff(host, world, twin);
    CALL(host, throng_world_set_sync_test, world, 0);
    EXPECT(!are_equal(host, world, twin));
    CALL(host, throng_world_load, twin, bytes, length);
    CALL(host, throng_world_step, twin, 1, NULL);
    EXPECT(are_equal(host, world, twin));
    bytes[length / 2] ^= 1;
    REFUSED(host, THRONG_ERROR_FILE, throng_world_load, twin, bytes, length);
    free(bytes);
    throng_world_destroy(twin);
}

static void tour_rollback(client* host, throng_world* world) {
    const throng_recorder_def def = {
        .flags = THRONG_RECORDER_HOST_CONFIRMS, .block_ticks = 4, .keyframe_ticks = 8};
    throng_recorder* recorder = NULL;
    throng_world* snapshot = NULL;
    CALL(host, throng_recorder_create, world, &def, sizeof def, &recorder);
    CALL(host, throng_world_step, world, 10, NULL);
    CALL(host, throng_world_create_from_world, world, &host->def, sizeof host->def, &snapshot);
    CALL(host, throng_recorder_confirm, recorder, 10);
    CALL(host, throng_world_step, world, 5, NULL);
    CALL(host, throng_recorder_flush, recorder);

    throng_recorder_info info;
    CALL(host, throng_recorder_get_info, recorder, &info, sizeof info);
    EXPECT(info.first_tick == 0 && info.confirmed_tick == 10 && info.last_tick == 15 && !info.finished);
    CALL(host, throng_world_copy, world, snapshot);
    throng_replay* replay = finish_recording(host, recorder);

    throng_world* shown = NULL;
    throng_diff* diff = NULL;
    int64_t done = 0;
    CALL(host, throng_replay_get_world, replay, &shown);
    EXPECT(CALL(host, throng_replay_step, replay, 99, &done) == THRONG_FINISHED && done == 10);
    CALL(host, throng_replay_seek, replay, 3);
    CALL(host, throng_replay_seek, replay, 10);
    EXPECT(are_equal(host, shown, world));
    REFUSED(host, THRONG_ERROR_STATE, throng_world_step, shown, 1, NULL);
    REFUSED(host, THRONG_ERROR_STATE, throng_diff_create_from_mismatch, replay, &diff);
    throng_replay_destroy(replay);
    throng_world_destroy(snapshot);
}

void tour_files(client* host) {
    throng_world* world = NULL;
    CALL(host, throng_world_create_from_json, TEXT(birds), &world);
    tour_rollback(host, world);
    tour_saves(host, world);
    throng_world_destroy(world);
}
