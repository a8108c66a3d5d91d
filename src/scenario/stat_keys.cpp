// The keys of Stats. A stat's handle is its place in this list, and is permanent: add only at the end.
#include "scenario/shapes.hpp"

namespace throng {
namespace {

using namespace shape;

constexpr Cases minions = cases_of(Kind::minion);
constexpr Cases heroes = cases_of(Kind::hero);
constexpr Cases pets = cases_of(Kind::monster, Kind::wolf);
constexpr Cases wolves = cases_of(Kind::wolf);
constexpr Cases boids = cases_of(Kind::boid);

constexpr Shape resistance = number(limits::lowest_armour, 1e6);
constexpr Shape steering = number(0, 100, "units a step, each step");

constexpr std::array keys{
    Key{"hp", some_health, "Maximum health.", field<&Stats::hp>}.needed(),
    Key{"damage", health, "Physical damage of one attack. With 0 it takes no target.", field<&Stats::damage>}
        .needed(),
    Key{"gold", bounty, "Gold paid for its death.", field<&Stats::gold>},
    Key{"xp", xp, "XP paid for its death.", field<&Stats::xp>},
    Key{"attack_speed", number(0, limits::attack_speed, "attacks a second"), "With 0 it takes no target.",
        field<&Stats::attack_speed>}
        .needed(),
    Key{"attack_range", distance, "From centre to centre, or to a tower's edge.", field<&Stats::attack_range>}
        .needed(),
    Key{"move_speed", speed, "With 0 it is neither pushed nor knocked back.", field<&Stats::move_speed>}
        .needed(),
    Key{"armour", resistance, "Physical damage is multiplied by 100 / (100 + armour).",
        field<&Stats::armour>},
    Key{"magic_resist", resistance, "Magic damage is multiplied by 100 / (100 + magic_resist).",
        field<&Stats::magic_resist>},
    Key{"radius", radius, "Of its body.", field<&Stats::radius>}.needed(),
    Key{"windup", seconds, "Time from the swing to the hit.", field<&Stats::windup>},
    Key{"knockback", distance, "How far a hit throws its target.", field<&Stats::knockback>},
    Key{"projectile_speed", speed, "Of its shots. With 0 a hit lands at once.",
        field<&Stats::projectile_speed>},
    Key{"projectile_height", radius, "How far above its foot a shot starts.",
        field<&Stats::projectile_height>},
    Key{"homing", flag, "Whether a shot follows its target, or flies to where the target stood.",
        field<&Stats::homing>},

    Key{"search_factor", factor("times attack_range"), "How far it looks for enemies.",
        field<&Stats::search_factor>}
        .only(minions)
        .needed(),

    Key{"hp_per_level", health, "Maximum health gained with each level.", field<&Stats::hp_per_level>}.only(
        heroes),
    Key{"damage_per_level", health, "Damage gained with each level.", field<&Stats::damage_per_level>}.only(
        heroes),
    Key{"gold_per_level", bounty, "Paid for its death, besides gold, for each of its levels.",
        field<&Stats::gold_per_level>}
        .only(heroes),
    Key{"respawn_seconds", seconds, "Time from its death to its return, on a map.",
        field<&Stats::respawn_seconds>}
        .only(heroes),
    Key{"respawn_seconds_per_level", number(0, 1e6, "seconds"), "What each level gained adds to that time.",
        field<&Stats::respawn_seconds_per_level>}
        .only(heroes),

    Key{"detect_range", distance, "It takes a target only this near.", field<&Stats::detect_range>}
        .only(pets)
        .needed(),
    Key{"follow_start", distance, "It starts to follow an owner who is this far away.",
        field<&Stats::follow_start>}
        .only(pets)
        .needed(),
    Key{"follow_stop", distance, "It stops this near its owner.", field<&Stats::follow_stop>}.only(pets),
    Key{"follow_speed", factor("times move_speed"), "Its speed while it follows its owner.",
        field<&Stats::follow_speed>}
        .only(pets),

    Key{"health_bonus", health_change, "Added to hp. The maximum is never below 1.",
        field<&Stats::health_bonus>}
        .only(wolves),
    Key{"sprint_percent", percent_change, "Added to its speed when it chases or flees.",
        field<&Stats::sprint_percent>}
        .only(wolves),
    Key{"damage_percent", percent_change, "Added to its damage.", field<&Stats::damage_percent>}.only(wolves),
    Key{"knockback_percent", percent_change, "Added to its knockback.", field<&Stats::knockback_percent>}
        .only(wolves),
    Key{"chase_limit", distance, "It gives up a chase this far from its post, owner or pack leader.",
        field<&Stats::chase_limit>}
        .only(wolves)
        .needed(),
    Key{"flee_below_percent", percent, "It may flee when its health falls below this share of the maximum.",
        field<&Stats::flee_below_percent>}
        .only(wolves),
    Key{"flee_chance_percent", percent, "The chance that it then does.", field<&Stats::flee_chance_percent>}
        .only(wolves),
    Key{"patrol_radius", distance, "How far a guard strays from its post. 0 is a fixed post.",
        field<&Stats::patrol_radius>}
        .only(wolves),
    Key{"anxiety", factor("times whines_per_second"), "How often it whines in thunder.",
        field<&Stats::anxiety>}
        .only(wolves),

    Key{"cohesion_radius", radius,
        "A group's centre pulls only from beyond this. A local flock sees this far.",
        field<&Stats::cohesion_radius>}
        .only(boids)
        .needed(),
    Key{"separation_radius", radius, "It steers away from boids of its type that are this near.",
        field<&Stats::separation_radius>}
        .only(boids)
        .needed(),
    Key{"max_speed", number(0, limits::speed / 20),
        "Top speed: units a step of 1/20 s if it flies, and times move_speed if it walks.",
        field<&Stats::max_speed>}
        .only(boids)
        .needed(),
    Key{"teleport_distance_squared", number(0, 1e12, "square units"),
        "A follower teleports to its leader from this distance, squared.",
        field<&Stats::teleport_distance_squared>}
        .only(boids),
    Key{"start_distance", distance, "It starts to follow a leader beyond this.",
        field<&Stats::start_distance>}
        .only(boids),
    Key{"stop_distance", distance, "It stops following this near its leader.", field<&Stats::stop_distance>}
        .only(boids),
    Key{"alignment_weight", steering, "Steering along the mean velocity.", field<&Stats::alignment_weight>}
        .only(boids),
    Key{"cohesion_weight", steering, "Steering towards the centre of mass.", field<&Stats::cohesion_weight>}
        .only(boids),
    Key{"separation_weight", steering, "Steering away from neighbours.", field<&Stats::separation_weight>}
        .only(boids),
    Key{"leader_weight", steering, "Steering towards its leader, while it follows in the air.",
        field<&Stats::leader_weight>}
        .only(boids),
    Key{"search_radius", distance, "How far it looks for a leader.", field<&Stats::search_radius>}.only(
        boids),
    Key{"wander_speed", number(0, 1, "share of top speed"), "A leader's speed while it wanders.",
        field<&Stats::wander_speed>}
        .only(boids),
    Key{"home_radius", distance, "It turns back this far from where it started. 0 is off.",
        field<&Stats::home_radius>}
        .only(boids),
    Key{"max_group_size", whole(1, limits::units, "boids"),
        "The most in an elected group, its leader included.", field<&Stats::max_group_size>}
        .only(boids),
    Key{"can_teleport", flag, "Whether a follower that is left behind teleports.",
        field<&Stats::can_teleport>}
        .only(boids),
};

constexpr size_t numeric_count = [] {
    size_t count = 0;
    for (const Key& key : keys) count += key.shape.is_numeric() ? 1 : 0;
    return count;
}();

constexpr auto numeric_names = [] {
    std::array<std::string_view, numeric_count> names{};
    size_t count = 0;
    for (const Key& key : keys) {
        if (key.shape.is_numeric()) names[count++] = key.name;
    }
    return names;
}();

bool is_stat(StatHandle stat) { return stat >= 1 && stat <= keys.size(); }

}  // namespace

Keys stat_keys() { return keys; }
Words numeric_stat_names() { return numeric_names; }

StatHandle stat_count() { return keys.size(); }
std::string_view stat_name(StatHandle stat) {
    return is_stat(stat) ? keys[stat - 1].name : std::string_view();
}
bool has_stat(Kind kind, StatHandle stat) { return is_stat(stat) && keys[stat - 1].applies(cases_of(kind)); }

double read_stat(const Stats& stats, StatHandle stat) {
    return is_stat(stat) ? read_field(keys[stat - 1], &stats) : 0;
}

void write_stat(Stats& stats, StatHandle stat, double value) {
    if (!is_stat(stat)) return;
    const Key& key = keys[stat - 1];
    write_field(key, &stats,
                clamped(value, key.shape.low, key.shape.form == Form::flag ? 1 : key.shape.high));
}

}  // namespace throng
