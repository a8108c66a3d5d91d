// Which keys a type reads.
#include "scenario/ignored.hpp"

#include <algorithm>

namespace throng {
namespace {

bool chooses_targets(const UnitType& type) { return type.does(Activity::fight) || type.does(Activity::cast); }

// Whether some rule or goal leaves out how far it looks.
bool looks_as_usual(const UnitType& type) {
    const auto rule_does = [](const TargetRule& rule) { return !rule.within; };
    const auto goal_does = [](const Goal& goal) {
        if (goal.activity == Activity::cast) return true;
        return goal.activity == Activity::wander ? !goal.radius : !goal.whom.any.empty() && !goal.within;
    };
    return (chooses_targets(type) && std::any_of(type.targets.begin(), type.targets.end(), rule_does)) ||
           std::any_of(type.goals.begin(), type.goals.end(), goal_does);
}

// Calls visit(key, why) on each, and on some keys that its kind does not have.
void for_each_ignored_key(const UnitType& type, const auto& visit) {
    const auto ignore = [&](bool is_so, std::string_view why, std::initializer_list<std::string_view> keys) {
        if (!is_so) return;
        for (const std::string_view key : keys) visit(key, why);
    };
    const auto lacks = [&](auto... goals) { return (type.activities & cases_of(goals...)) == 0; };
    using enum Activity;

    ignore(type.kind == Kind::tower, "it cannot move",
           {"move_speed", "leash", "step_up", "max_drop", "swim_speed", "mass"});
    ignore(type.moves != Moves::walk, "it does not walk", {"step_up", "max_drop", "swim_speed"});
    ignore(type.flies, R"(a boid that flies or swims goes at its "max_speed")", {"move_speed"});
    ignore(type.flies, "a boid that flies or swims has no solid body", {"mass"});

    constexpr std::string_view no_fight = R"(its "goals" have no "fight")";
    ignore(!chooses_targets(type), no_fight,
           {"targets", "priority", "defends_itself", "joins_attacks", "charges", "charges_on_guard"});
    ignore(lacks(fight), no_fight, {"sticky", "no_overkill", "leash", "leash_needs_lane"});
    // The other kinds still attack when they are told to.
    ignore(lacks(fight) && type.kind >= Kind::wolf, no_fight,
           {"damage", "attack_speed", "attack_range", "windup", "knockback", "projectile_speed",
            "projectile_height", "homing", "damage_percent", "knockback_percent", "on_hit"});
    ignore(lacks(fight, flee, panic), R"(its "goals" have no "fight", "flee" or "panic")",
           {"sprint_percent"});

    constexpr std::string_view no_search = R"(none of its "targets" or "goals" leaves out how far it looks)";
    ignore(!looks_as_usual(type), no_search, {"search_factor", "detect_range"});
    ignore(!looks_as_usual(type) && (lacks(flock) || type.local), no_search, {"search_radius"});

    constexpr std::string_view no_following = R"(its "goals" have no "follow_owner")";
    const bool is_wolf = type.kind == Kind::wolf;
    ignore(lacks(follow_owner), no_following, {"follow_stop"});
    ignore(lacks(follow_owner, turn_back), no_following, {"follow_start"});
    ignore(lacks(follow_owner, turn_back) && (lacks(guard) || !is_wolf), no_following, {"follow_speed"});
    ignore(lacks(turn_back), R"(its "goals" have no "turn_back")", {"chase_limit"});
    ignore(lacks(panic), R"(its "goals" have no "panic")", {"flee_below_percent", "flee_chance_percent"});
    ignore(lacks(guard), R"(its "goals" have no "guard")", {"patrol_radius"});
    ignore(lacks(pace), R"(its "goals" have no "pace")", {"anxiety"});
    ignore(type.spawn_weight == 0, "it extends no type, and wolf_life.also_rolled does not name it",
           {"spawn_weight"});

    constexpr std::string_view no_flock = R"(its "goals" have no "flock")";
    ignore(lacks(flock), no_flock, {"home_radius"});
    ignore(
        lacks(flock) && !type.flies, no_flock,
        {"cohesion_radius", "separation_radius", "alignment_weight", "cohesion_weight", "separation_weight"});
    ignore(lacks(flock) || type.local, lacks(flock) ? no_flock : "a local flock has no leader",
           {"teleport_distance_squared", "start_distance", "stop_distance", "leader_weight", "wander_speed",
            "max_group_size", "can_teleport"});
    ignore(!type.flies, "it walks", {"leader_weight"});
}

}  // namespace

std::string_view why_ignored(const UnitType& type, std::string_view key) {
    std::string_view first;
    for_each_ignored_key(type, [&](std::string_view ignored, std::string_view why) {
        if (first.empty() && ignored == key) first = why;
    });
    return first;
}

void clear_ignored_keys(UnitType& type) {
    const Keys stats = stat_keys();
    for_each_ignored_key(type, [&](std::string_view name, std::string_view /*why*/) {
        const auto key =
            std::find_if(stats.begin(), stats.end(), [&](const Key& stat) { return stat.name == name; });
        if (key != stats.end() && key->applies(cases_of(type.kind)))
            type.ignored_stats.push_back(static_cast<StatHandle>(key - stats.begin() + 1));
    });
    Stats& own = type.stats;
    if (type.kind == Kind::tower) own.move_speed = own.leash = 0;
    if (!chooses_targets(type)) type.targets = {};
    if (!type.does(Activity::fight)) {
        own.leash = 0;
        type.sticky = type.no_overkill = type.leash_needs_lane = false;
    }
    if (type.kind != Kind::boid || type.does(Activity::fight)) return;
    own.damage = 0;
    own.attack_speed = own.attack_range = own.windup = own.knockback = own.projectile_speed = 0;
}

std::string why_ignored(const Rules& rules, const Birth& birth, const StatValue& own) {
    const UnitType* ignorer = nullptr;
    for (const Tables& tables : rules.table_sets) {
        // A wolf with no type may be of any that is rolled.
        const std::span<const UnitType> types = tables.types;
        for (const UnitType& type : birth.type != 0 ? types.subspan(birth.type - 1U, 1) : types) {
            if (birth.type == 0 && type.spawn_weight == 0) continue;
            if (!type.would_ignore(own)) return {};
            ignorer = &type;
        }
    }
    if (ignorer == nullptr) return {};
    return in_quotes(ignorer->name) + " would ignore it, since " +
           std::string(why_ignored(*ignorer, stat_name(own.stat)));
}

}  // namespace throng
