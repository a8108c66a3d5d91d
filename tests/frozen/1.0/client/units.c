/* Commands, events and queries. */
#include <string.h>

#include "client.h"

enum { ANN = 1, REX = 2, FORT = 3, GRUNTS = 4 };

static const char camp[] =
    "{\"units\": [{\"name\": \"ann\", \"kind\": \"hero\", \"team\": \"blue\", \"stats\": {\"armour\": 100}},"
    " {\"kind\": \"wolf\", \"owner\": \"ann\", \"position\": [0, 0, -6],"
    "  \"wolf_data\": \"{personality: 2, favorite_treat: 'minecraft:beef', gift_merits: 3}\"},"
    " {\"kind\": \"tower\", \"team\": \"blue\", \"position\": [100, 0, 0]}]}";

static void give_commands(client* host, throng_world* world, uint32_t shield) {
    const throng_command hit = {.verb = THRONG_VERB_DAMAGE, .unit = ANN, .amount = 10000};
    CALL(host, throng_world_submit, world, &hit, sizeof hit);

    const throng_stat stats[] = {{.key = 1, .value = 77}, {.key = 7, .value = 0}};
    const throng_command batch[] = {
        {.verb = THRONG_VERB_SPAWN,
         .tag = 9,
         .kind = THRONG_KIND_MINION,
         .team = THRONG_TEAM_RED,
         .count = 2,
         .position = {106, 0, 0},
         .spread = {1, 0, 1},
         .stats = {0, 2},
         .name = {0, 6}},
        {.verb = THRONG_VERB_ADD_GOLD, .unit_name = {6, 3}, .amount = 500},
        {.verb = THRONG_VERB_ADD_EFFECT, .unit = REX, .other = ANN, .effect = shield, .duration = 60},
        {.verb = THRONG_VERB_SIT, .unit = ANN, .tag = 5},
        {.verb = THRONG_VERB_REMOVE, .unit = ANN, .issuer = 8, .tick = 2},
    };
    CALL(host, throng_world_submit_batch, world, batch, sizeof *batch, 5, TEXT("gruntsann"), stats, 2);
    CALL(host, throng_world_submit_json, world,
         TEXT("{\"do\": \"guard\", \"unit\": 2, \"to\": [0, 0, -20.5]}"));

    size_t cancelled = 0;
    CALL(host, throng_world_cancel, world, 8, 0, &cancelled);
    EXPECT(cancelled == 1);
    const throng_command nothing = {.unit = ANN};
    REFUSED(host, THRONG_ERROR_ARGUMENT, throng_world_submit, world, &nothing, sizeof nothing);
}

static void read_events(client* host, throng_world* world, const throng_rules* rules) {
    throng_event events[64];
    size_t count = 0, met = 0;
    uint64_t dropped = 1;
    CALL(host, throng_world_poll_events, world, events, sizeof *events, 64, &count, &dropped);
    for (const throng_event* event = events; event != events + count; ++event) {
        met += event->type == THRONG_EVENT_DAMAGE && event->unit == ANN && event->amount == 5000;
        met += event->type == THRONG_EVENT_SPAWN && event->tag == 9 && event->unit_team == THRONG_TEAM_RED;
        met += event->type == THRONG_EVENT_REJECTED && event->tag == 5 && event->amount == THRONG_VERB_SIT &&
               event->detail == THRONG_REFUSAL_WRONG_KIND;
    }
    EXPECT(met == 4 && dropped == 0);
    char* text = NULL;
    READ_TEXT(host, text, throng_events_get_json, rules, events, sizeof *events, count);
    EXPECT(strstr(text, "\"wrong_kind\"") != NULL);
    free(text);
}

static void ask_in_bulk(client* host, const throng_world* world) {
    throng_unit units[5];
    size_t count = 0;
    CALL(host, throng_world_get_units, world, THRONG_KIND_ANY, units, sizeof *units, 5, &count);
    EXPECT(count == 5 && units[0].id == ANN && units[0].max_hp - units[0].hp == 5000);
    EXPECT(units[1].owner == ANN && units[1].max_hp == 40000 && units[3].max_hp == 77000 &&
           units[4].tag == 9);
    note(host, units, sizeof units);
    REFUSED(host, THRONG_ERROR_SHORT_BUFFER, throng_world_get_units, world, 0, units, sizeof *units, 2,
            &count);
    EXPECT(count == 5);

    const throng_vec3 centre = {100, 0, 0};
    CALL(host, throng_world_get_units_in_radius, world, THRONG_KIND_ANY, &centre, 10, units, sizeof *units, 5,
         &count);
    EXPECT(count == 3 && units[0].id == FORT);

    throng_transform transform;
    CALL(host, throng_world_get_transforms, world, THRONG_KIND_TOWER, &transform, sizeof transform, 1,
         &count);
    EXPECT(transform.id == FORT && transform.position.x == 100 && transform.team == THRONG_TEAM_BLUE);

    throng_projectile shot;
    CALL(host, throng_world_get_projectiles, world, &shot, sizeof shot, 1, &count);
    EXPECT(count == 1 && shot.source == FORT && shot.speed == 15 && shot.team == THRONG_TEAM_BLUE);
    note(host, &shot, sizeof shot);

    throng_id ids[2];
    CALL(host, throng_world_find_units, world, TEXT("grunts"), ids, 2, &count);
    EXPECT(count == 2 && ids[0] == GRUNTS && ids[1] == GRUNTS + 1);
    CALL(host, throng_world_find_unit, world, TEXT("ann"), ids);
    EXPECT(ids[0] == ANN);
}

static void ask_about_one(client* host, const throng_world* world, uint32_t shield) {
    throng_unit unit;
    CALL(host, throng_world_get_unit, world, FORT, &unit, sizeof unit);
    EXPECT(unit.kind == THRONG_KIND_TOWER && unit.max_hp == 3000000 && unit.radius == 1);
    REFUSED(host, THRONG_ERROR_NOT_FOUND, throng_world_get_unit, world, 99, &unit, sizeof unit);

    throng_hero hero;
    CALL(host, throng_world_get_hero, world, ANN, &hero, sizeof hero);
    EXPECT(hero.gold == 500 && hero.level == 1 && hero.control == THRONG_CONTROL_HOST);

    throng_wolf wolf;
    CALL(host, throng_world_get_wolf, world, REX, &wolf, sizeof wolf);
    EXPECT(wolf.order == THRONG_WOLF_ORDER_GUARD && wolf.post.z == -20.5F && wolf.personality == 2 &&
           wolf.merits == 3);

    throng_effect effect;
    size_t count = 0;
    CALL(host, throng_world_get_unit_effects, world, REX, &effect, sizeof effect, 1, &count);
    EXPECT(count == 1 && effect.effect == shield && effect.source == ANN && effect.until == 61);

    throng_stat stats[256];
    CALL(host, throng_world_get_unit_stats, world, GRUNTS, stats, 256, &count);
    EXPECT(stats[0].value == 77 && stats[6].key == 7 && stats[6].value == 0);

    char* text = NULL;
    READ_TEXT(host, text, throng_world_get_unit_name, world, GRUNTS + 1);
    EXPECT(strcmp(text, "grunts") == 0);
    READ_TEXT(host, text, throng_world_get_wolf_treat, world, REX);
    EXPECT(strcmp(text, "minecraft:beef") == 0);
    free(text);
}

void tour_units(client* host) {
    throng_rules* rules = NULL;
    throng_world* world = NULL;
    throng_world_def def = host->def;
    def.seed = 11;
    uint32_t shield = 0;
    CALL(host, throng_rules_create, TEXT(camp), NULL, 0, &rules);
    CALL(host, throng_rules_find_effect, rules, TEXT("shield"), &shield);
    CALL(host, throng_world_create, rules, &def, sizeof def, &world);
    give_commands(host, world, shield);

    int64_t done = 0;
    throng_world_info info;
    CALL(host, throng_world_step, world, 3, &done);
    CALL(host, throng_world_get_info, world, &info, sizeof info);
    EXPECT(done == 3 && info.tick == 3 && info.seed == 11 && info.unit_count == 5 && info.next_id == 6);
    read_events(host, world, rules);
    ask_in_bulk(host, world);
    ask_about_one(host, world, shield);

    uint64_t times[64];
    size_t count = 0;
    CALL(host, throng_world_reset_profile, world);
    CALL(host, throng_world_get_profile, world, times, 64, &count);
    EXPECT(count > THRONG_PHASE_DEATHS && times[THRONG_PHASE_DEATHS] == 0);
    throng_rules_destroy(rules);
    throng_world_destroy(world);
}
