/* The names that are new, and scenarios that include files. */
#include <string.h>

#include "client_1_1.h"

/* `words` are the names of `first` and of the numbers after it, each followed by a space. */
static void expect_words(const char* (*name_of)(uint32_t), uint32_t first, const char* words) {
    for (; *words != '\0'; words = strchr(words, ' ') + 1) {
        const char* name = name_of(first++);
        if (strncmp(words, name, strlen(name)) != 0 || words[strlen(name)] != ' ')
            fail(words, "the first has a new name");
    }
    EXPECT(*name_of(1000000) == '\0');
}

void tour_words_1_1(client* host) {
    throng_version version;
    CALL(host, throng_version_get, &version, sizeof version);
    EXPECT(version.major == 1 && version.minor >= 1 && version.abi == 1 && version.behaviour >= 2);

    expect_words(throng_verb_get_name, THRONG_VERB_SET_BLOCKS,
                 "set_blocks unload_blocks add_link remove_link hold set_team set_relation set_counter "
                 "add_counter cast signal end_match respawn sleep wake set_table ");
    expect_words(throng_event_type_get_name, THRONG_EVENT_FALL,
                 "fall arrive team relation cast signal area chain cut_off ");
    expect_words(throng_refusal_get_name, THRONG_REFUSAL_WOULD_BLOCK,
                 "would_block no_such_link too_many_links too_many_blocks too_many_orders not_ready "
                 "cannot_pay out_of_range no_such_ability no_such_counter unit_is_alive bad_table "
                 "too_many_changes ");
    expect_words(throng_state_get_name, THRONG_STATE_LINK, "link asleep cast dash ");
    expect_words(throng_goal_get_name, THRONG_GOAL_NONE,
                 "none fight flee approach go_home wander walk_lane follow_owner guard flock panic turn_back "
                 "pace cast ");
    expect_words(throng_wait_get_name, THRONG_WAIT_NOTHING,
                 "nothing respawn waking effect opening swing way path room bodies escape rest pause health "
                 "minions order guide target ");
    expect_words(throng_lapse_get_name, THRONG_LAPSE_STUCK,
                 "stuck flicker tremble deep_overlap lasting_overlap through_wall through_enemy blind_hit ");
    expect_words(throng_limit_get_name, THRONG_LIMIT_REACH, "reach steps skill_shots ");
    expect_words(throng_keeper_get_name, THRONG_KEEPER_UNIT, "unit team world ");
    expect_words(throng_moves_get_name, THRONG_MOVES_WALK, "walk fly swim ");
    expect_words(throng_relation_get_name, THRONG_RELATION_NEUTRAL, "neutral ally enemy ");
    expect_words(throng_winner_get_name, THRONG_WINNER_OTHER, "other ");
    expect_words(throng_simd_get_name, THRONG_SIMD_WASM, "wasm ");
    expect_words(throng_stat_get_name, 50, "height step_up max_drop swim_speed leash mass ");
}

#define OUTER "{\"include\": \"b.json\", \"tick_rate\": 60}"
#define INNER "{\"seed\": 8}"

void tour_includes(client* host) {
    static const char scenario[] = "{\"behaviour\": 2, \"include\": [\"x/a.json\"]}";
    char* names = NULL;
    READ_TEXT(host, names, throng_scenario_get_includes, TEXT(scenario), NULL, 0);
    EXPECT(strcmp(names, "x/a.json\n") == 0);
    READ_TEXT(host, names, throng_scenario_get_includes, TEXT(OUTER), TEXT("x/a.json"));
    EXPECT(strcmp(names, "x/b.json\n") == 0);
    free(names);

    static const char text[] = "x/a.jsonx/b.json" OUTER INNER;
    const throng_included_file files[] = {{{0, 8}, {16, sizeof OUTER - 1}},
                                          {{8, 8}, {16 + sizeof OUTER - 1, sizeof INNER - 1}}};
    throng_rules* rules = NULL;
    throng_rules_info info;
    REFUSED(host, THRONG_ERROR_INPUT, throng_rules_create_with_includes, TEXT(scenario), NULL, 0, files, 1,
            TEXT(text), &rules);
    CALL(host, throng_rules_create_with_includes, TEXT(scenario), NULL, 0, files, 2, TEXT(text), &rules);
    CALL(host, throng_rules_get_info, rules, &info, sizeof info);
    EXPECT(info.behaviour == 2 && info.tick_rate == 60 && info.seed == 8);
    throng_rules_destroy(rules);
}
