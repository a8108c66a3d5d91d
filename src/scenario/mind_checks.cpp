#include "scenario/mind_checks.hpp"

#include <algorithm>

#include "scenario/mind_shapes.hpp"
#include "scenario/short_targets.hpp"

namespace throng {
namespace {

Cases kinds_that_can(Activity activity) {
    switch (activity) {
        case Activity::fight: return every_case;
        case Activity::walk_lane: return cases_of(Kind::minion, Kind::hero);
        case Activity::flock: return cases_of(Kind::wolf, Kind::boid);
        case Activity::panic:
        case Activity::turn_back:
        case Activity::pace: return cases_of(Kind::wolf);
        default: return ~cases_of(Kind::tower);
    }
}

// What only a fight reads. A boid takes no order to attack unless it has that goal, so its weapons count too.
constexpr auto keys_of_choice =
    std::to_array<std::string_view>({"targets", "sticky", "no_overkill", "leash"});
constexpr auto keys_of_weapons = std::to_array<std::string_view>(
    {"damage", "attack_speed", "attack_range", "windup", "knockback", "projectile_speed"});

// A stat, and the goals that read it.
struct Use {
    std::string_view stat;
    Activity activity;
    Cases others = 0;
};
constexpr Cases keeping_with_others = cases_of(Activity::turn_back, Activity::guard);
constexpr std::array uses_of_stats{
    Use{"follow_start", Activity::follow_owner, keeping_with_others},
    Use{"follow_stop", Activity::follow_owner},
    Use{"follow_speed", Activity::follow_owner, keeping_with_others},
    Use{"chase_limit", Activity::turn_back},
    Use{"flee_below_percent", Activity::panic},
    Use{"flee_chance_percent", Activity::panic},
    Use{"patrol_radius", Activity::guard},
    Use{"anxiety", Activity::pace},
    Use{"teleport_distance_squared", Activity::flock},
    Use{"start_distance", Activity::flock},
    Use{"stop_distance", Activity::flock},
    Use{"leader_weight", Activity::flock},
    Use{"wander_speed", Activity::flock},
    Use{"home_radius", Activity::flock},
    Use{"max_group_size", Activity::flock},
    Use{"can_teleport", Activity::flock},
};

// The key, if the scenario gives it, and as something other than 0, false or an empty list.
const Json* given(const Json& row, std::string_view name) {
    const Json* key = row.find(name);
    return key != nullptr && key->serial != 0 && (key->number.value != 0 || !key->items.empty()) ? key
                                                                                                 : nullptr;
}

void refuse_without(Activity activity, const UnitType& type, const Json& row, std::string_view name) {
    if (const Json* key = given(row, name)) {
        throw Mistake(*key, in_quotes(type.name) + " would ignore it, since its \"goals\" have no " +
                                in_quotes(name_of(activity)));
    }
}

// A row that says "targets": [] or "damage": 0 means it.
void require_means_to_fight(const UnitType& type, const Json& row) {
    const Json* goals = given(row, "goals");
    if (goals == nullptr) return;
    if (type.targets.empty() && row.find("targets") == nullptr)
        throw Mistake(*goals, in_quotes(type.name) + " would never fight, since it has no \"targets\"");
    if (type.kind != Kind::boid) return;
    for (const auto& [name, is_zero] : {std::pair{"damage", type.stats.damage == 0},
                                        std::pair{"attack_speed", type.stats.attack_speed == 0}}) {
        if (is_zero && row.find(name) == nullptr)
            throw Mistake(*goals,
                          in_quotes(type.name) + " would never fight, since it has no " + in_quotes(name));
    }
}

}  // namespace

void check_goal(const Json& goal, Kind kind) {
    const auto activity = enum_of<Activity>(goal["do"]);
    const std::string name = in_quotes(name_of(activity));
    if (!has(kinds_that_can(activity), kind))
        throw Mistake(goal["do"], "a " + std::string(name_of(kind)) + " cannot have the goal " + name);
    const KeySet keys(goal_keys(), cases_of(activity));
    std::vector<std::string_view> known;
    keys.for_each([&](const Key& key) { known.push_back(key.name); });
    for (const Json& member : goal.items) {
        if (keys.find(member.key) == nullptr)
            throw Mistake(member, name + " would ignore it. It takes: " + listed(known));
        if (kind == Kind::tower && (member.key == "speed" || member.key == "keep"))
            throw Mistake(member, "a tower would ignore it, since it cannot move");
    }
    if (const std::vector<std::string_view> missing = missing_keys(keys, goal, {}); !missing.empty())
        throw Mistake(goal, name + " needs the key " + in_quotes(missing.front()));
}

void refuse_ignored_keys(const UnitType& type, const Json& row) {
    for (const std::string_view name : {"move_speed", "leash"}) {
        if (const Json* key = type.kind == Kind::tower ? given(row, name) : nullptr)
            throw Mistake(*key, "a tower would ignore it, since it cannot move");
    }
    if (type.does(Activity::fight)) {
        require_means_to_fight(type, row);
    } else {
        const Words weapons = type.kind == Kind::boid ? Words(keys_of_weapons) : Words();
        for (const Words names : {Words(keys_of_choice), short_keys_of(type.kind), weapons}) {
            for (const std::string_view name : names) refuse_without(Activity::fight, type, row, name);
        }
    }
    // A row that extends none must give some of these, used or not.
    if (row.find("extends") == nullptr) return;
    for (const Use& use : uses_of_stats) {
        if (!type.does(use.activity) && (type.activities & use.others) == 0)
            refuse_without(use.activity, type, row, use.stat);
    }
}

void clear_ignored_keys(UnitType& type) {
    if (type.kind == Kind::tower) type.stats.move_speed = type.stats.leash = 0;
    if (type.does(Activity::fight)) return;
    type.targets = {};
    type.stats.leash = 0;
    type.sticky = type.no_overkill = false;
    if (type.kind != Kind::boid) return;
    for (const std::string_view name : keys_of_weapons) write_stat(type.stats, find_stat(name), 0);
}

}  // namespace throng
