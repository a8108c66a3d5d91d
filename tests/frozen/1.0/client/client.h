/* A C99 program written against release 1.0, which sees only that release's header. */
#ifndef CLIENT_H
#define CLIENT_H

#include <stdlib.h>

#include "../include/throng/throng.h"

typedef struct client {
    const char* folder;   /* of the goldens */
    throng_world_def def; /* for every world */
    void (*after_call)(void* context, const char* call);
    void* context;
    uint64_t digest; /* of the library's answers; a later release may give another, but only one */
    uint32_t events, refusals, states, kinds, winners; /* a bit for each value seen in a recording */
    throng_error error;
} client;

/* Each ends the program if it does not hold. */
#define EXPECT(condition) ((condition) ? (void)0 : fail(__func__, "expected " #condition))
#define CALL(host, function, ...) checked(host, #function, function(__VA_ARGS__, &(host)->error))
#define CALL0(host, function) checked(host, #function, function(&(host)->error))
#define REFUSED(host, expected, function, ...) \
    refused(host, #function, expected, function(__VA_ARGS__, &(host)->error))

void fail(const char* subject, const char* problem);
throng_status checked(client* host, const char* call, throng_status status);
void refused(client* host, const char* call, throng_status expected, throng_status status);

/* FNV-1a, going on from `digest`. */
uint64_t digest_of(uint64_t digest, const void* bytes, size_t length);
void note(client* host, const void* bytes, size_t length);

/* Sets `text`, which is NULL or from malloc, to what a function gives as text, and notes it. */
#define READ_TEXT(host, text, function, ...)                            \
    do {                                                                \
        size_t length_ = 0;                                             \
        CALL(host, function, __VA_ARGS__, NULL, 0, &length_);           \
        EXPECT(((text) = realloc(text, length_ + 1)) != NULL);          \
        CALL(host, function, __VA_ARGS__, text, length_ + 1, &length_); \
        note(host, text, length_);                                      \
    } while (0)

/* Destroys the recorder, notes what it recorded, and opens that. */
throng_replay* finish_recording(client* host, throng_recorder* recorder);

/* A string literal or an array, as a pointer and a length. */
#define TEXT(literal) (literal), sizeof(literal) - 1

typedef struct file {
    char* bytes; /* with a NUL after them; yours to free */
    size_t length;
} file;

/* FOLDER/NAME.EXTENSION. Only a `jsonl` may be missing, and is then empty. */
file read_file(const client* host, const char* name, const char* extension);

/* A line of goldens.txt. NAME.json is its scenario, NAME.jsonl the host's commands, NAME.replay its
 * recording, and NAME.save its world at a tick on the way. */
typedef struct golden {
    char name[32];
    int64_t last_tick;
    uint64_t hash;        /* at the last tick */
    uint64_t fingerprint; /* of its rules */
    uint64_t events;      /* the sum of their digests, so that their order within a tick is free */
} golden;

typedef struct goldens {
    golden items[16];
    size_t count;
} goldens;

goldens read_goldens(const client* host);
const golden* find_golden(const goldens* all, const char* name);

/* At tick 0, with the host's commands pending. */
throng_world* start_golden(client* host, const char* name);
/* Empties the queue, and returns the sum of the digests. */
uint64_t take_events(client* host, throng_world* world);

void play_recording(client* host, const golden* known);
void seek_in_recording(client* host, const golden* known);
void play_saved_world(client* host, const golden* known);
void play_afresh(client* host, const golden* known);

/* Calls every function but the self-test, and expects what the rules say. */
void take_tour(client* host);
void tour_words(client* host);
void tour_rules(client* host);
void tour_units(client* host);
void tour_terrain(client* host);
void tour_files(client* host);

#endif
