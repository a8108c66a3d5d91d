/* `PROGRAM GOLDENS` holds the library that it is linked with to what release 1.0 promised. */
#include <stdio.h>
#include <string.h>

#include "client.h"

static uint32_t bits(uint32_t first, uint32_t last) { return (2U << last) - (1U << first); }

/* A scenario's commands are stored as JSON, and a host's as records, so both must have every verb. */
static void expect_every_verb(const client* host, const goldens* all, const char* extension) {
    uint32_t verbs = 0;
    for (size_t i = 0; i < all->count; ++i) {
        const file text = read_file(host, all->items[i].name, extension);
        for (uint32_t verb = THRONG_VERB_SPAWN; verb <= THRONG_VERB_REMOVE_OBSTACLE; ++verb) {
            char key[64];
            snprintf(key, sizeof key, "\"do\": \"%s\"", throng_verb_get_name(verb));
            if (strstr(text.bytes, key) != NULL) verbs |= 1U << verb;
        }
        free(text.bytes);
    }
    EXPECT(verbs == bits(THRONG_VERB_SPAWN, THRONG_VERB_REMOVE_OBSTACLE));
}

static void expect_everything_seen(const client* host) {
    EXPECT(host->events == bits(THRONG_EVENT_SPAWN, THRONG_EVENT_BREED));
    EXPECT(host->states == bits(THRONG_STATE_IDLE, THRONG_STATE_DESTROYED));
    EXPECT(host->kinds == bits(THRONG_KIND_MINION, THRONG_KIND_BOID));
    EXPECT(host->winners == bits(THRONG_WINNER_BLUE, THRONG_WINNER_DRAW));
    /* The last takes a quarter of a million obstacles. */
    EXPECT(host->refusals == bits(THRONG_REFUSAL_NO_SUCH_UNIT, THRONG_REFUSAL_TOO_MANY_OBSTACLES - 1));
}

int main(int argc, char** argv) {
    if (argc != 2) fail("usage", "give the folder of the goldens");
    client host = {.folder = argv[1]};
    const goldens all = read_goldens(&host);
    for (const golden* each = all.items; each != all.items + all.count; ++each) {
        puts(each->name);
        play_recording(&host, each);
        seek_in_recording(&host, each);
        play_saved_world(&host, each);
        play_afresh(&host, each);
    }
    expect_everything_seen(&host);
    expect_every_verb(&host, &all, "json");
    expect_every_verb(&host, &all, "jsonl");
    take_tour(&host);
    CALL0(&host, throng_self_test);
    return 0;
}
