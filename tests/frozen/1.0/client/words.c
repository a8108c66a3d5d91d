/* Names and versions. */
#include <string.h>

#include "client.h"

/* `words` are the names of `first` and of the numbers after it, each followed by a space. */
static void expect_names(const char* (*name_of)(uint32_t), uint32_t first, const char* words) {
    for (uint32_t number = first; *words != '\0'; ++number) {
        const size_t length = strcspn(words, " ");
        const char* name = name_of(number);
        if (strlen(name) != length || memcmp(name, words, length) != 0)
            fail(words, "the first has a new name");
        words += length + 1;
    }
    EXPECT(*name_of(1000000) == '\0');
}

static const char* success_name(uint32_t number) { return throng_status_get_name((throng_status)number); }
static const char* error_name(uint32_t number) { return throng_status_get_name(-(throng_status)number); }

static void expect_every_name(void) {
    expect_names(success_name, 0, "ok finished events_dropped ");
    expect_names(
        error_name, 1,
        "argument input not_found limit file newer_file state short_buffer memory torn mismatch internal ");
    expect_names(throng_kind_get_name, 1, "minion tower hero monster wolf boid ");
    expect_names(throng_team_get_name, 0, "none blue red ");
    expect_names(throng_winner_get_name, 0, "none blue red draw ");
    expect_names(throng_weather_get_name, 0, "clear thunder ");
    expect_names(throng_control_get_name, 0, "host bot ");
    expect_names(throng_damage_type_get_name, 0, "physical magic true ");
    expect_names(throng_wolf_order_get_name, 0, "follow sit guard ");
    expect_names(throng_simd_get_name, 0, "best none sse4 avx2 avx512 neon ");
    expect_names(throng_phase_get_name, 0,
                 "commands spawns elections pushes flocks decisions movement hits deaths ");
    expect_names(throng_state_get_name, 0,
                 "idle move chase attack follow return flee sit guard anxious wander dead destroyed ");
    expect_names(throng_verb_get_name, 1,
                 "spawn remove stop move place attack damage heal add_gold add_xp add_effect remove_effect "
                 "knockback set_stats set_leader weather sit follow guard tame feed breed add_obstacle "
                 "remove_obstacle ");
    expect_names(throng_event_type_get_name, 1,
                 "spawn remove attack damage death respawn knockback heal gold level_up flee whine gift "
                 "teleport leader rejected wave match_end order tame feed breed ");
    expect_names(throng_refusal_get_name, 1,
                 "no_such_unit unit_is_dead wrong_kind no_such_other wrong_other would_chain too_many_units "
                 "is_crystal cannot_move cannot_attack not_tamed no_such_stat no_such_obstacle "
                 "too_many_obstacles ");
    expect_names(throng_stat_get_name, 1,
                 "hp damage gold xp attack_speed attack_range move_speed armour magic_resist radius windup "
                 "knockback projectile_speed projectile_height homing search_factor hp_per_level "
                 "damage_per_level gold_per_level respawn_seconds respawn_seconds_per_level detect_range "
                 "follow_start follow_stop follow_speed health_bonus sprint_percent damage_percent "
                 "knockback_percent chase_limit flee_below_percent flee_chance_percent patrol_radius anxiety "
                 "cohesion_radius separation_radius max_speed teleport_distance_squared start_distance "
                 "stop_distance alignment_weight cohesion_weight separation_weight leader_weight "
                 "search_radius wander_speed home_radius max_group_size can_teleport ");
}

void tour_words(client* host) {
    expect_every_name();
    EXPECT(throng_simd_is_available(THRONG_SIMD_NONE) == 1);

    uint32_t key = 0;
    CALL(host, throng_stat_find, TEXT("move_speed"), &key);
    EXPECT(key == 7);

    throng_version version;
    CALL(host, throng_version_get, &version, sizeof version);
    EXPECT(version.abi == THRONG_ABI_VERSION && version.file_format >= 1 && version.behaviour >= 1);

    double fraction = 0.5;
    int64_t ticks = 0;
    CALL(host, throng_frame_count_ticks, 0.125, 30, 0, &fraction, &ticks);
    EXPECT(ticks == 4 && fraction == 0.25);
    CALL(host, throng_frame_count_ticks, 0.1, 11, 0, &fraction, &ticks);
    note(host, &fraction, sizeof fraction);
}
