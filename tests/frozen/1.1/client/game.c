/* Counters, abilities, skill shots and signals, and the commands that a recording holds. */
#include <string.h>

#include "client_1_1.h"

enum { ANN = 1, BOB = 2 };

static const char scenario[] =
    "{\"behaviour\": 2, \"tables\": {"
    "   \"counters\": {\"mana\": {\"on\": \"hero\", \"start\": 100, \"min\": -5, \"max\": 200},"
    "                \"round\": {\"on\": \"world\", \"per_second\": 3}},"
    "   \"effects\": {\"belt\": {\"add\": {\"hp\": 300}, \"stacks\": 3}},"
    "   \"abilities\": {\"bolt\": {\"cost\": {\"mana\": 60.5}, \"cooldown\": 2, \"range\": 20, \"actions\": ["
    "     {\"do\": \"shoot\", \"speed\": 15, \"range\": 12, \"radius\": 0.25,"
    "      \"actions\": [{\"do\": \"damage\", \"amount\": 250, \"damage_type\": \"true\"}]}]}},"
    "   \"heroes\": {\"hero\": {\"abilities\": [\"bolt\"]}}},"
    " \"teams\": {\"red\": {\"tables\": {\"abilities\": {\"bolt\": {\"cooldown\": 1}}}}},"
    " \"units\": [{\"kind\": \"hero\", \"team\": \"blue\", \"stats\": {\"damage\": 0}},"
    "           {\"kind\": \"hero\", \"team\": \"red\", \"position\": [9, 0, 0], \"stats\": {\"damage\": "
    "0}}]}";

typedef struct handles {
    uint32_t mana, bolt, belt;
} handles;

static handles tour_tables(client* host, const throng_rules* rules) {
    handles of;
    CALL(host, throng_rules_find_counter, rules, TEXT("MANA"), &of.mana);
    CALL(host, throng_rules_find_ability, rules, TEXT("bolt"), &of.bolt);
    CALL(host, throng_rules_find_effect, rules, TEXT("belt"), &of.belt);
    EXPECT(strcmp(throng_rules_get_counter_name(rules, of.mana), "mana") == 0);
    EXPECT(strcmp(throng_rules_get_ability_name(rules, of.bolt), "bolt") == 0);

    throng_counter_info counter;
    throng_ability_info ability;
    throng_counter price;
    size_t count = 0;
    CALL(host, throng_rules_get_counter_info, rules, of.mana, THRONG_TEAM_NONE, &counter, sizeof counter);
    EXPECT(counter.start == 100000 && counter.min == -5000 && counter.max == 200000 &&
           counter.per_second == 0);
    EXPECT(counter.keeper == THRONG_KEEPER_UNIT && counter.kinds == 1U << THRONG_KIND_HERO);
    CALL(host, throng_rules_get_ability_info, rules, of.bolt, THRONG_TEAM_RED, &ability, sizeof ability);
    EXPECT(ability.gold == 0 && ability.cooldown == 30 && ability.windup == 0 && ability.range == 20);
    CALL(host, throng_rules_get_ability_cost, rules, of.bolt, THRONG_TEAM_NONE, &price, sizeof price, 1,
         &count);
    EXPECT(count == 1 && price.counter == of.mana && price.amount == 60500);
    return of;
}

/* On tick 1. */
static void cast_bolt(client* host, throng_world* world, handles of) {
    const throng_command cast = {
        .verb = THRONG_VERB_CAST, .unit = ANN, .other = BOB, .ability = of.bolt, .tag = 9};
    CALL(host, throng_world_submit, world, &cast, sizeof cast);
    const throng_event event = next_event(host, world, THRONG_EVENT_CAST);
    EXPECT(event.unit == ANN && event.other == BOB && event.detail == of.bolt && event.command_tag == 9);

    throng_counter mana[2];
    throng_cooldown cooldown;
    throng_skill_shot shot;
    size_t count = 0;
    CALL(host, throng_world_get_counters, world, of.mana, 0, mana, sizeof *mana, 2, &count);
    EXPECT(count == 2 && mana[0].unit == ANN && mana[0].amount == 39500);
    EXPECT(mana[1].team == THRONG_TEAM_RED && mana[1].amount == 100000);
    CALL(host, throng_world_get_cooldowns, world, ANN, &cooldown, sizeof cooldown, 1, &count);
    EXPECT(count == 1 && cooldown.ability == of.bolt && cooldown.ready == 61 && !cooldown.can_pay);
    CALL(host, throng_world_get_skill_shots, world, &shot, sizeof shot, 1, &count);
    EXPECT(count == 1 && shot.source == ANN && shot.ability == of.bolt && shot.radius == 0.25F);
    EXPECT(shot.left == 12 && shot.reached == 0 && is_near(shot.velocity.x, 15, 0.2F));

    throng_unit bob;
    CALL(host, throng_world_step, world, 29, NULL);
    CALL(host, throng_world_get_unit, world, BOB, &bob, sizeof bob);
    EXPECT(bob.hp == bob.max_hp - 250000);
}

/* On tick 31. */
static void give_commands(client* host, throng_world* world, handles of) {
    const throng_command belt = {
        .verb = THRONG_VERB_ADD_EFFECT, .unit = ANN, .effect = of.belt, .duration = THRONG_FOREVER};
    const throng_command commands[] = {
        belt,
        belt,
        {.verb = THRONG_VERB_SET_TABLE, .path = {4, 24}, .value = {28, 2}},
        {.verb = THRONG_VERB_SIGNAL, .name = {0, 4}, .amount = -500, .tag = 5}};
    CALL(host, throng_world_submit_batch, world, commands, sizeof *commands, 4,
         TEXT("belltables.counters.mana.max30"), NULL, 0);
    const throng_event event = next_event(host, world, THRONG_EVENT_SIGNAL);
    EXPECT(strcmp(event.name, "bell") == 0 && event.amount == -500 && event.tag == 5);

    throng_effect effect;
    throng_counter mana;
    size_t count = 0;
    CALL(host, throng_world_get_unit_effects, world, ANN, &effect, sizeof effect, 1, &count);
    EXPECT(count == 1 && effect.stacks == 2 && effect.until == 0);
    CALL(host, throng_world_get_counters, world, of.mana, BOB, &mana, sizeof mana, 1, &count);
    EXPECT(count == 1 && mana.amount == 30000);
}

void tour_game(client* host) {
    throng_rules* rules = make_rules(host, scenario);
    const handles of = tour_tables(host, rules);
    throng_world* world = make_world(host, rules);
    throng_recorder* recorder = NULL;
    CALL(host, throng_recorder_create, world, NULL, 0, &recorder);
    cast_bolt(host, world, of);
    give_commands(host, world, of);
    throng_world_destroy(world);

    throng_replay* replay = finish_recording(host, recorder);
    char* lines = NULL;
    READ_TEXT(host, lines, throng_replay_get_commands, replay, 2);
    EXPECT(*lines == '\0');
    READ_TEXT(host, lines, throng_replay_get_commands, replay, 1);
    world = make_world(host, make_rules(host, scenario));
    submit_json(host, world, lines);
    EXPECT(next_event(host, world, THRONG_EVENT_CAST).command_tag == 9);
    free(lines);
    throng_replay_destroy(replay);
    throng_world_destroy(world);
}
