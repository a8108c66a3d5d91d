// The keys of Stats: the rows of stat_table, with what a scenario's author is told of each.
#include "rules/stat_table.hpp"
#include "scenario/keys.hpp"

namespace throng {
namespace {

struct Description {
    std::string_view name;
    std::string_view unit;
    std::string_view meaning;
    Need need = Need::optional;
};

constexpr std::array descriptions{
    Description{"hp", "hp", "Maximum health.", Need::somewhere},
    Description{"damage", "hp", "Physical damage of one attack. With 0 it takes no target.", Need::somewhere},
    Description{"gold", "gold", "Gold paid for its death."},
    Description{"xp", "XP", "XP paid for its death."},
    Description{"attack_speed", "attacks a second", "With 0 it takes no target.", Need::somewhere},
    Description{"attack_range", "units", "From centre to centre, or to a tower's edge.", Need::somewhere},
    Description{"move_speed", "units a second", "With 0 it is neither pushed nor knocked back.",
                Need::somewhere},
    Description{"armour", "", "Physical damage is multiplied by 100 / (100 + armour)."},
    Description{"magic_resist", "", "Magic damage is multiplied by 100 / (100 + magic_resist)."},
    Description{"radius", "units", "Of its body.", Need::somewhere},
    Description{"windup", "seconds", "Time from the swing to the hit."},
    Description{"knockback", "units", "How far a hit throws its target."},
    Description{"projectile_speed", "units a second", "Of its shots. With 0 a hit lands at once."},
    Description{"projectile_height", "units", "How far above its foot a shot starts."},
    Description{"homing", "", "Whether a shot follows its target, or flies to where the target stood."},

    Description{"search_factor", "times attack_range", "How far it looks for enemies.", Need::somewhere},

    Description{"hp_per_level", "hp", "Maximum health gained with each level."},
    Description{"damage_per_level", "hp", "Damage gained with each level."},
    Description{"gold_per_level", "gold", "Paid for its death, besides gold, for each of its levels."},
    Description{"respawn_seconds", "seconds", "Time from its death to its return, on a map."},
    Description{"respawn_seconds_per_level", "seconds", "What each level gained adds to that time."},

    Description{"detect_range", "units", "It takes a target only this near.", Need::somewhere},
    Description{"follow_start", "units", "It starts to follow an owner who is this far away.",
                Need::somewhere},
    Description{"follow_stop", "units", "It stops this near its owner."},
    Description{"follow_speed", "times move_speed", "Its speed while it follows its owner."},

    Description{"health_bonus", "hp", "Added to hp. The maximum is never below 1."},
    Description{"sprint_percent", "percent", "Added to its speed when it chases or flees."},
    Description{"damage_percent", "percent", "Added to its damage."},
    Description{"knockback_percent", "percent", "Added to its knockback."},
    Description{"chase_limit", "units", "It gives up a chase this far from its post, owner or pack leader.",
                Need::somewhere},
    Description{"flee_below_percent", "percent",
                "It may flee when its health falls below this share of the maximum."},
    Description{"flee_chance_percent", "percent", "The chance that it then does."},
    Description{"patrol_radius", "units", "How far a guard strays from its post. 0 is a fixed post."},
    Description{"anxiety", "times whines_per_second", "How often it whines in thunder."},

    Description{"cohesion_radius", "units",
                "A group's centre pulls only from beyond this. A local flock sees this far.",
                Need::somewhere},
    Description{"separation_radius", "units", "It steers away from boids of its type that are this near.",
                Need::somewhere},
    Description{"max_speed", "",
                "Top speed: units a step of 1/20 s if it flies, and times move_speed if it walks.",
                Need::somewhere},
    Description{"teleport_distance_squared", "square units",
                "A follower teleports to its leader from this distance, squared."},
    Description{"start_distance", "units", "It starts to follow a leader beyond this."},
    Description{"stop_distance", "units", "It stops following this near its leader."},
    Description{"alignment_weight", "units a step, each step", "Steering along the mean velocity."},
    Description{"cohesion_weight", "units a step, each step", "Steering towards the centre of mass."},
    Description{"separation_weight", "units a step, each step", "Steering away from neighbours."},
    Description{"leader_weight", "units a step, each step",
                "Steering towards its leader, while it follows in the air."},
    Description{"search_radius", "units", "How far it looks for a leader."},
    Description{"wander_speed", "share of top speed", "A leader's speed while it wanders."},
    Description{"home_radius", "units", "It turns back this far from where it started. 0 is off."},
    Description{"max_group_size", "boids", "The most in an elected group, its leader included."},
    Description{"can_teleport", "", "Whether a follower that is left behind teleports."},

    Description{"height", "units", "Of its body. It passes under nothing lower."},
    Description{"step_up", "units", "The highest step that it climbs."},
    Description{"max_drop", "units", "The deepest drop that it takes by choice."},
    Description{"swim_speed", "times its speed", "A walker's speed in liquid. With 0 it keeps out."},
    Description{"leash", "units", "How far from its lane, owner or home it goes after a target. 0 is off."},
    Description{"mass", "",
                "Of two friends that meet, the lighter gives way. With 0 it is the radius squared."},
};

constexpr bool describes_each_stat_in_order() {
    if (descriptions.size() != stat_table.size()) return false;
    for (size_t i = 0; i < descriptions.size(); ++i) {
        if (descriptions[i].name != stat_table[i].name) return false;
    }
    return true;
}
static_assert(describes_each_stat_in_order());

constexpr Shape shape_of(const StatInfo& stat, std::string_view unit) {
    const Storage storage = stat.field.storage;
    if (storage == Storage::flag) return {.form = Form::flag};
    Shape shape{.form = Form::number, .low = stat.low, .high = stat.high, .unit = unit};
    if (storage == Storage::whole) shape.form = Form::whole;
    if (storage == Storage::thousandths) shape.form = Form::thousandths;
    return shape;
}

constexpr auto keys = [] {
    std::array<Key, stat_table.size()> all{};
    for (size_t i = 0; i < all.size(); ++i) {
        const StatInfo& stat = stat_table[i];
        const Description& description = descriptions[i];
        all[i] = Key{stat.name, shape_of(stat, description.unit), description.meaning, stat.field}
                     .only(stat.kinds)
                     .from(stat.since)
                     .required(description.need);
    }
    return all;
}();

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

}  // namespace

Keys stat_keys() { return keys; }
Words numeric_stat_names() { return numeric_names; }

}  // namespace throng
