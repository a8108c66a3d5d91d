#include "client.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail(const char* subject, const char* problem) {
    fflush(stdout);
    fprintf(stderr, "\n%s: %s\n", subject, problem);
    exit(1);
}

throng_status checked(client* host, const char* call, throng_status status) {
    if (host->after_call != NULL) host->after_call(host->context, call);
    if (status < 0) fail(call, host->error.message);
    return status;
}

void refused(client* host, const char* call, throng_status expected, throng_status status) {
    if (host->after_call != NULL) host->after_call(host->context, call);
    if (status != expected) fail(call, status < 0 ? host->error.message : "it was not refused");
    EXPECT(host->error.status == expected && host->error.message[0] != '\0');
    for (const char* at = host->error.message; *at != '\0'; ++at) note(host, at, 1);
}

uint64_t digest_of(uint64_t digest, const void* bytes, size_t length) {
    for (size_t i = 0; i < length; ++i) digest = (digest ^ ((const uint8_t*)bytes)[i]) * 0x100000001b3U;
    return digest;
}

void note(client* host, const void* bytes, size_t length) {
    host->digest = digest_of(host->digest, bytes, length);
}

file read_file(const client* host, const char* name, const char* extension) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s", host->folder, name, extension);
    FILE* stream = fopen(path, "rb");
    if (stream == NULL && strcmp(extension, "jsonl") == 0) return (file){calloc(1, 1), 0};
    if (stream == NULL || fseek(stream, 0, SEEK_END) != 0) fail(path, "it cannot be read");
    file whole = {NULL, (size_t)ftell(stream)};
    whole.bytes = calloc(whole.length + 1, 1);
    rewind(stream);
    EXPECT(whole.bytes != NULL && fread(whole.bytes, 1, whole.length, stream) == whole.length);
    fclose(stream);
    return whole;
}

throng_replay* finish_recording(client* host, throng_recorder* recorder) {
    enum { PIECE = 16384 };
    file whole = {NULL, 0};
    CALL(host, throng_recorder_finish, recorder);
    for (size_t length = 1; length > 0; whole.length += length) {
        EXPECT((whole.bytes = realloc(whole.bytes, whole.length + PIECE)) != NULL);
        CALL(host, throng_recorder_read, recorder, whole.bytes + whole.length, PIECE, &length);
    }
    throng_recorder_destroy(recorder);
    note(host, whole.bytes, whole.length);
    throng_replay* replay = NULL;
    CALL(host, throng_replay_create, whole.bytes, whole.length, &host->def, sizeof host->def, &replay);
    free(whole.bytes);
    return replay;
}

void take_tour(client* host) {
    tour_words(host);
    tour_rules(host);
    tour_units(host);
    tour_terrain(host);
    tour_files(host);
}
