// The numbers in a type's row, any of which one unit may override. Each field is the table key of
// the same name; stat_table.hpp gives its range, and scenario/stat_keys.cpp its unit and meaning.
#pragma once

#include <cstdint>
#include <string_view>

#include "rules/vocabulary.hpp"

namespace throng {

struct Stats {
    // Every kind
    Milli hp = 0;
    Milli damage = 0;
    int64_t gold = 0;  // paid for its death
    int64_t xp = 0;
    float attack_speed = 0;
    float attack_range = 0;
    float move_speed = 0;
    float armour = 0;
    float magic_resist = 0;
    float radius = 0;
    float windup = 0;
    float knockback = 0;
    float projectile_speed = 0;  // 0: the hit lands at once
    float projectile_height = 0;
    bool homing = false;
    float height = 0;
    float step_up = 0;
    float max_drop = 0;
    float swim_speed = 0;  // times its speed; at 0 it keeps out of liquid
    float leash = 0;       // 0: none
    float mass = 0;        // 0: its radius squared

    // Minions
    float search_factor = 0;  // times attack_range

    // Heroes
    Milli hp_per_level = 0;
    Milli damage_per_level = 0;
    int64_t gold_per_level = 0;
    float respawn_seconds = 0;
    float respawn_seconds_per_level = 0;

    // Monsters and wolves
    float detect_range = 0;
    float follow_start = 0;
    float follow_stop = 0;
    float follow_speed = 0;  // times move_speed

    // Wolves
    Milli health_bonus = 0;
    float sprint_percent = 0;
    float damage_percent = 0;
    float knockback_percent = 0;
    float chase_limit = 0;
    float flee_below_percent = 0;
    float flee_chance_percent = 0;
    float patrol_radius = 0;
    float anxiety = 0;

    // Boids. A wolf's are those of the flock type that wolf_life.pack names.
    float cohesion_radius = 0;
    float separation_radius = 0;
    float max_speed = 0;  // flying: units a step of 1/20 s; walking: times move_speed
    float teleport_distance_squared = 0;
    float start_distance = 0;
    float stop_distance = 0;
    float alignment_weight = 0;
    float cohesion_weight = 0;
    float separation_weight = 0;
    float leader_weight = 0;
    float search_radius = 0;
    float wander_speed = 0;
    float home_radius = 0;
    int32_t max_group_size = 0;
    bool can_teleport = false;

    bool operator==(const Stats&) const = default;
};

// One stat in its table's units: whole health points, and 0 or 1 for a flag.
struct StatValue {
    StatHandle stat = 0;
    double value = 0;
};

// Stat handles run from 1 to stat_count(). A name is static and ends in a NUL; it is empty for no stat.
StatHandle stat_count();
std::string_view stat_name(StatHandle stat);

double read_stat(const Stats& stats, StatHandle stat);
// Clamps to the stat's range, and rounds to what the field can hold.
void write_stat(Stats& stats, StatHandle stat, double value);
bool has_stat(Kind kind, StatHandle stat);

}  // namespace throng
