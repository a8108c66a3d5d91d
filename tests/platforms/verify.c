/* `verify [--best-simd] FROZEN [LOCALE...]` plays each release's goldens in every way that this build can,
 * or on one SIMD path, and as every kind of host. Its last line is a digest of all that the library said,
 * which must be the same on every target. */
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client_1_1.h"
#include "moods.h"
#include "workers.h"

/* A frozen client, and its goldens. */
typedef struct release {
    const char* number;
    void (*take_tour)(client* host);
    void (*play_recording)(client* host, const golden* known);
    void (*play_afresh)(client* host, const golden* known);
    void (*play_saved_world)(client* host, const golden* known);
    const char* busy_golden; /* which is played in several float modes */
    char folder[1024];
    goldens all;
} release;

static void only_play_recording(client* host, const golden* known) { play_recording_1_1(host, known, NULL); }

/* Playing afresh takes three runs of a golden, so the pins stand in for the longer ones. */
static void play_afresh_if_quick(client* host, const golden* known) {
    if (strcmp(known->name, "orders") == 0 || strcmp(known->name, "actions") == 0)
        play_afresh_1_1(host, known);
}

static void play_and_survey(client* host, const golden* known) {
    play_saved_world(host, known);
    survey_saved_world(host, known);
}

static void say(const char* before, const char* name) {
    printf("%s%s", before, name);
    fflush(stdout);
}

static void play_with_threads(const release* of, const golden* each, uint32_t simd, workers* pool) {
    client host = {.folder = of->folder, .def = {.simd = simd}};
    if (pool->threads > 1) {
        host.def.run_tasks = run_on_workers;
        host.def.task_context = pool;
    }
    of->play_recording(&host, each);
}

static void play_on_paths(const release* of, int only_best) {
    say("SIMD, each with 1, 2 and 7 threads:", "");
    for (uint32_t simd = THRONG_SIMD_BEST; *throng_simd_get_name(simd) != '\0'; ++simd) {
        if ((simd == THRONG_SIMD_BEST) != only_best || !throng_simd_is_available(simd)) continue;
        say(" ", throng_simd_get_name(simd));
        uint32_t most_busy = 0;
        for (const golden* each = of->all.items; each != of->all.items + of->all.count; ++each) {
            workers seven = {.threads = 7, .modes = default_modes};
            play_with_threads(of, each, simd, &seven);
            if (seven.most_busy > most_busy) most_busy = seven.most_busy;
            if (seven.most_busy == 0) continue; /* too small for tasks, so fewer threads would do the same */
            play_with_threads(of, each, simd, &(workers){.threads = 2, .modes = default_modes});
            play_with_threads(of, each, simd, &(workers){.threads = 1, .modes = default_modes});
        }
        EXPECT(most_busy == 7);
    }
    say("\n", "");
}

/* Each callback finds the default modes, and leaves the host's behind it. */
static void meddle(const workers* pool) {
    EXPECT(get_modes() == default_modes);
    set_modes(pool->modes);
}

static void* allocate(void* context, size_t size, size_t alignment) {
    char* raw = malloc(size + alignment + sizeof raw);
    EXPECT(raw != NULL);
    char* block = raw + sizeof raw;
    block += -(uintptr_t)block % alignment;
    memcpy(block - sizeof raw, &raw, sizeof raw);
    meddle(context);
    return block;
}

static void give_back(void* context, void* block, size_t size, size_t alignment) {
    (void)size;
    (void)alignment;
    char* raw;
    memcpy(&raw, (char*)block - sizeof raw, sizeof raw);
    free(raw);
    meddle(context);
}

static uint64_t read_clock(void* context) {
    meddle(context);
    return 0;
}

static void check_modes(void* context, const char* call) {
    if (get_modes() != ((const workers*)context)->modes) fail(call, "it changed the host's float modes");
}

/* Makes every call of the API in these modes, and returns a digest of the answers. */
static uint64_t play_as_host(const release* of, float_modes modes, int with_busy) {
    workers pool = {.threads = 2, .modes = modes};
    client host = {.folder = of->folder,
                   .def = {.allocate = allocate,
                           .release = give_back,
                           .allocator_context = &pool,
                           .run_tasks = run_on_workers,
                           .task_context = &pool,
                           .clock = read_clock,
                           .clock_context = &pool},
                   .after_call = check_modes,
                   .context = &pool};
    set_modes(modes);
    EXPECT(get_modes() == modes);
    of->take_tour(&host);
    of->play_afresh(&host, find_golden(&of->all, "orders"));
    const uint64_t digest = host.digest;
    if (with_busy) of->play_recording(&host, find_golden(&of->all, of->busy_golden));
    check_modes(&pool, "the last call");
    set_modes(default_modes);
    return digest;
}

static void play_as_every_host(const release* of, char** locales) {
    const uint64_t calm = play_as_host(of, default_modes, 0);
    say("Float modes:", moods[0].name == NULL ? " this processor has none" : "");
    for (const mood* each = moods; each->name != NULL; ++each) {
        say(each == moods ? " " : ", ", each->name);
        const float_modes modes = (default_modes & ~each->clear) | each->set;
        EXPECT(play_as_host(of, modes, each == moods || each->clear != 0) == calm);
    }
    say("\nLocales:", *locales == NULL ? " this C library has none with another decimal point" : "");
    for (; *locales != NULL; ++locales) {
        say(" ", *locales);
        if (setlocale(LC_ALL, *locales) == NULL) fail(*locales, "there is no such locale");
        EXPECT(strcmp(localeconv()->decimal_point, ".") != 0);
        EXPECT(play_as_host(of, default_modes, 0) == calm);
    }
    setlocale(LC_ALL, "C");
    say("\n", "");
}

static void verify(client* host, release* of, int only_best, const char* frozen, char** locales) {
    printf("Release %s\n", of->number);
    snprintf(of->folder, sizeof of->folder, "%s/%s/goldens", frozen, of->number);
    host->folder = of->folder;
    of->all = read_goldens(host);
    play_on_paths(of, only_best);
    of->take_tour(host);
    for (const golden* each = of->all.items; each != of->all.items + of->all.count; ++each) {
        of->play_afresh(host, each);
        of->play_saved_world(host, each);
    }
    play_as_every_host(of, locales);
}

int main(int argc, char** argv) {
    static release releases[] = {
        {"1.0", take_tour, play_recording, play_afresh, play_saved_world, .busy_golden = "crowd"},
        {"1.1", take_tour_1_1, only_play_recording, play_afresh_if_quick, play_and_survey,
         .busy_golden = "minds"}};
    const int only_best = argc > 1 && strcmp(argv[1], "--best-simd") == 0;
    char** rest = argv + 1 + only_best;
    if (*rest == NULL) fail("usage", "verify [--best-simd] FROZEN [LOCALE...]");
    set_modes(default_modes);
    client host = {.digest = 0};
    for (size_t i = 0; i < sizeof releases / sizeof *releases; ++i)
        verify(&host, &releases[i], only_best, *rest, rest + 1);
    printf("Digest: %016" PRIx64 "\n", host.digest);
    CALL0(&host, throng_self_test);
    return 0;
}
