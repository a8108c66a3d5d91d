// Each stat's member, its range, and the kinds that have it.
#pragma once

#include <array>
#include <string_view>

#include "rules/limits.hpp"
#include "rules/number_field.hpp"
#include "rules/stats.hpp"

namespace throng {

struct StatInfo {
    std::string_view name;
    NumberField field;
    double low = 0;  // in a table's units: whole health points, and 0 or 1 for a flag
    double high = 0;
    Cases kinds = every_case;
    int32_t since = 1;  // the first behaviour that has it
};

// Stat N is at N - 1. Handles are permanent, so add only at the end.
inline constexpr auto stat_table = [] {
    constexpr Cases minions = cases_of(Kind::minion);
    constexpr Cases heroes = cases_of(Kind::hero);
    constexpr Cases pets = cases_of(Kind::monster, Kind::wolf);
    constexpr Cases wolves = cases_of(Kind::wolf);
    constexpr Cases boids = cases_of(Kind::boid);
    return std::array{
        StatInfo{"hp", milli_field<&Stats::hp>, 0.001, limits::health},
        StatInfo{"damage", milli_field<&Stats::damage>, 0, limits::health},
        StatInfo{"gold", field<&Stats::gold>, 0, limits::bounty},
        StatInfo{"xp", field<&Stats::xp>, 0, limits::bounty},
        StatInfo{"attack_speed", field<&Stats::attack_speed>, 0, limits::attack_speed},
        StatInfo{"attack_range", field<&Stats::attack_range>, 0, limits::distance},
        StatInfo{"move_speed", field<&Stats::move_speed>, 0, limits::speed},
        StatInfo{"armour", field<&Stats::armour>, limits::lowest_armour, 1e6},
        StatInfo{"magic_resist", field<&Stats::magic_resist>, limits::lowest_armour, 1e6},
        StatInfo{"radius", field<&Stats::radius>, 0, limits::radius},
        StatInfo{"windup", field<&Stats::windup>, 0, limits::seconds},
        StatInfo{"knockback", field<&Stats::knockback>, 0, limits::distance},
        StatInfo{"projectile_speed", field<&Stats::projectile_speed>, 0, limits::speed},
        StatInfo{"projectile_height", field<&Stats::projectile_height>, 0, limits::radius},
        StatInfo{"homing", field<&Stats::homing>, 0, 1},

        StatInfo{"search_factor", field<&Stats::search_factor>, 0, 100, minions},

        StatInfo{"hp_per_level", milli_field<&Stats::hp_per_level>, 0, limits::health, heroes},
        StatInfo{"damage_per_level", milli_field<&Stats::damage_per_level>, 0, limits::health, heroes},
        StatInfo{"gold_per_level", field<&Stats::gold_per_level>, 0, limits::bounty, heroes},
        StatInfo{"respawn_seconds", field<&Stats::respawn_seconds>, 0, limits::seconds, heroes},
        StatInfo{"respawn_seconds_per_level", field<&Stats::respawn_seconds_per_level>, 0, 1e6, heroes},

        StatInfo{"detect_range", field<&Stats::detect_range>, 0, limits::distance, pets},
        StatInfo{"follow_start", field<&Stats::follow_start>, 0, limits::distance, pets},
        StatInfo{"follow_stop", field<&Stats::follow_stop>, 0, limits::distance, pets},
        StatInfo{"follow_speed", field<&Stats::follow_speed>, 0, 100, pets},

        StatInfo{"health_bonus", milli_field<&Stats::health_bonus>, -limits::health, limits::health, wolves},
        StatInfo{"sprint_percent", field<&Stats::sprint_percent>, -100, 10'000, wolves},
        StatInfo{"damage_percent", field<&Stats::damage_percent>, -100, 10'000, wolves},
        StatInfo{"knockback_percent", field<&Stats::knockback_percent>, -100, 10'000, wolves},
        StatInfo{"chase_limit", field<&Stats::chase_limit>, 0, limits::distance, wolves},
        StatInfo{"flee_below_percent", field<&Stats::flee_below_percent>, 0, 100, wolves},
        StatInfo{"flee_chance_percent", field<&Stats::flee_chance_percent>, 0, 100, wolves},
        StatInfo{"patrol_radius", field<&Stats::patrol_radius>, 0, limits::distance, wolves},
        StatInfo{"anxiety", field<&Stats::anxiety>, 0, 100, wolves},

        StatInfo{"cohesion_radius", field<&Stats::cohesion_radius>, 0, limits::radius, boids},
        StatInfo{"separation_radius", field<&Stats::separation_radius>, 0, limits::radius, boids},
        StatInfo{"max_speed", field<&Stats::max_speed>, 0, limits::speed / 20, boids},
        StatInfo{"teleport_distance_squared", field<&Stats::teleport_distance_squared>, 0, 1e12, boids},
        StatInfo{"start_distance", field<&Stats::start_distance>, 0, limits::distance, boids},
        StatInfo{"stop_distance", field<&Stats::stop_distance>, 0, limits::distance, boids},
        StatInfo{"alignment_weight", field<&Stats::alignment_weight>, 0, 100, boids},
        StatInfo{"cohesion_weight", field<&Stats::cohesion_weight>, 0, 100, boids},
        StatInfo{"separation_weight", field<&Stats::separation_weight>, 0, 100, boids},
        StatInfo{"leader_weight", field<&Stats::leader_weight>, 0, 100, boids},
        StatInfo{"search_radius", field<&Stats::search_radius>, 0, limits::distance, boids},
        StatInfo{"wander_speed", field<&Stats::wander_speed>, 0, 1, boids},
        StatInfo{"home_radius", field<&Stats::home_radius>, 0, limits::distance, boids},
        StatInfo{"max_group_size", field<&Stats::max_group_size>, 1, limits::units, boids},
        StatInfo{"can_teleport", field<&Stats::can_teleport>, 0, 1, boids},

        StatInfo{"height", field<&Stats::height>, 0, limits::radius, every_case, 2},
        StatInfo{"step_up", field<&Stats::step_up>, 0, limits::radius, every_case, 2},
        StatInfo{"max_drop", field<&Stats::max_drop>, 0, limits::distance, every_case, 2},
        StatInfo{"swim_speed", field<&Stats::swim_speed>, 0, 100, every_case, 2},
        StatInfo{"leash", field<&Stats::leash>, 0, limits::distance, every_case, 2},
        StatInfo{"mass", field<&Stats::mass>, 0, 1e6, every_case, 2},
    };
}();

}  // namespace throng
