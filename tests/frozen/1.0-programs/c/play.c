/* The script of ../README.md, in C. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <throng/throng.h>

enum { ROOM = 1 << 20 };

typedef struct cast {
    throng_id ann;
    throng_id rex;
    throng_id zoe;
    uint32_t slow;
} cast;

static void require(int holds, const char* message) {
    if (holds) return;
    fprintf(stderr, "%s\n", message);
    exit(1);
}

#define MUST(function, ...)                                         \
    do {                                                            \
        throng_error error;                                         \
        require(function(__VA_ARGS__, &error) >= 0, error.message); \
    } while (0)

static void submit(throng_world* world, throng_command command, const char* name, const throng_stat* stat) {
    command.name.length = (uint32_t)strlen(name);
    command.stats.length = stat != NULL;
    MUST(throng_world_submit_batch, world, &command, sizeof command, 1, name, command.name.length, stat,
         command.stats.length);
}

static throng_id spawn_zoe(throng_world* world, const throng_rules* rules) {
    throng_command spawn = {
        .verb = THRONG_VERB_SPAWN, .kind = THRONG_KIND_MONSTER, .position = {-8, 0, -24}, .tag = 77};
    throng_stat hp = {.value = 500};
    MUST(throng_rules_find_type, rules, THRONG_KIND_MONSTER, "zombie", 6, &spawn.type);
    MUST(throng_stat_find, "hp", 2, &hp.key);
    submit(world, spawn, "zo\xc3\xab", &hp);
    MUST(throng_world_step, world, 1, NULL);

    throng_event event;
    size_t count;
    do {
        MUST(throng_world_poll_events, world, &event, sizeof event, 1, &count, NULL);
        require(count == 1, "no spawn has the tag");
    } while (event.type != THRONG_EVENT_SPAWN || event.tag != 77);
    return event.unit;
}

static throng_command command_for(int t, cast who) {
    switch (t) {
        case 10:
            return (throng_command){
                .verb = THRONG_VERB_ADD_OBSTACLE, .box_min = {-14, 0, -27}, .box_max = {-13, 3, -22}};
        case 30:
            return (throng_command){.verb = THRONG_VERB_DAMAGE,
                                    .unit = who.zoe,
                                    .amount = 12500,
                                    .other = who.ann,
                                    .damage_type = THRONG_DAMAGE_MAGIC};
        case 60:
            return (throng_command){.verb = THRONG_VERB_ADD_EFFECT,
                                    .unit = who.zoe,
                                    .effect = who.slow,
                                    .duration = 120,
                                    .other = who.ann};
        case 90: return (throng_command){.verb = THRONG_VERB_SIT, .unit = who.rex};
        case 180:
            return (throng_command){.verb = THRONG_VERB_GUARD, .unit = who.rex, .position = {-10, 0, -18}};
        case 210: return (throng_command){.verb = THRONG_VERB_REMOVE_OBSTACLE};
        case 240: return (throng_command){.verb = THRONG_VERB_DAMAGE, .unit = who.ann, .amount = 100000};
        default: return (throng_command){0};
    }
}

static void play(throng_world* world, cast who, int first, int last) {
    for (int t = first; t <= last; ++t) {
        const throng_command place = {
            .verb = THRONG_VERB_PLACE, .unit = who.ann, .position = {-20 + (float)t / 16, 0, -20}};
        const throng_command command = command_for(t, who);
        MUST(throng_world_submit, world, &place, sizeof place);
        if (command.verb != 0) submit(world, command, t == 10 || t == 210 ? "wall" : "", NULL);
        MUST(throng_world_step, world, 1, NULL);
    }
}

static uint64_t replayed_hash(const char* bytes, size_t length) {
    throng_replay* replay;
    throng_world* world;
    uint64_t hash;
    MUST(throng_replay_create, bytes, length, NULL, 0, &replay);
    MUST(throng_replay_step, replay, 150, NULL);
    MUST(throng_replay_get_world, replay, &world);
    MUST(throng_world_get_hash, world, &hash);
    throng_replay_destroy(replay);
    return hash;
}

int main(int argc, char** argv) {
    static char bytes[ROOM];
    require(argc == 3, "usage: play SCENARIO RECORDING");
    FILE* file = fopen(argv[1], "rb");
    require(file != NULL, "cannot open the scenario");
    size_t length = fread(bytes, 1, ROOM, file);
    fclose(file);

    throng_rules* rules;
    throng_world* world;
    const throng_world_def def = {.seed = 42};
    cast who;
    MUST(throng_rules_create, bytes, length, NULL, 0, &rules);
    MUST(throng_world_create, rules, &def, sizeof def, &world);
    MUST(throng_world_find_unit, world, "ann", 3, &who.ann);
    MUST(throng_world_find_unit, world, "rex", 3, &who.rex);
    MUST(throng_rules_find_effect, rules, "slow", 4, &who.slow);
    who.zoe = spawn_zoe(world, rules);
    throng_rules_destroy(rules);
    play(world, who, 2, 150);

    throng_recorder* recorder;
    MUST(throng_world_save, world, bytes, ROOM, &length);
    throng_world_destroy(world);
    MUST(throng_world_create_from_save, bytes, length, NULL, 0, &world);
    MUST(throng_recorder_create, world, NULL, 0, &recorder);
    play(world, who, 151, 300);

    uint64_t hash;
    MUST(throng_recorder_finish, recorder);
    MUST(throng_recorder_read, recorder, bytes, ROOM, &length);
    MUST(throng_world_get_hash, world, &hash);
    throng_recorder_destroy(recorder);
    throng_world_destroy(world);

    file = fopen(argv[2], "wb");
    require(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0,
            "cannot write the recording");
    require(replayed_hash(bytes, length) == hash, "the replay ends on another hash");
    printf("%016" PRIx64 "\n", hash);
    return 0;
}
