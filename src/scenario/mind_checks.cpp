#include "scenario/mind_checks.hpp"

#include "scenario/mind_shapes.hpp"

namespace throng {
namespace {

Cases kinds_that_can(Activity activity) {
    switch (activity) {
        case Activity::fight:
        case Activity::cast: return every_case;
        case Activity::walk_lane: return cases_of(Kind::minion, Kind::hero);
        case Activity::flock: return cases_of(Kind::wolf, Kind::boid);
        case Activity::panic:
        case Activity::turn_back:
        case Activity::pace: return cases_of(Kind::wolf);
        default: return ~cases_of(Kind::tower);
    }
}

// Why nobody could ever have the goal, given its `when`. Empty if somebody could.
std::string_view clash_with_condition(Activity activity, Kind kind, const Json& when) {
    const auto asks = [&](std::string_view key, bool value) {
        return when.find(key) != nullptr && (when[key].number.value != 0) == value;
    };
    if (activity == Activity::follow_owner && asks("summon", false)) return "only a summon has an owner";
    if (kind != Kind::wolf) return {};
    if (activity == Activity::guard && asks("guarding", false))
        return "a wolf guards only when it is told to";
    if (activity == Activity::flock && asks("summon", true)) return "only a wild wolf has a pack to run with";
    const bool leaves_post = activity == Activity::flock || activity == Activity::follow_owner;
    return leaves_post && asks("guarding", true) ? "a guard keeps to its post" : "";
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
    if (const Json* within = goal.find("within");
        within != nullptr && goal["keep"].number.value > within->number.value)
        throw Mistake(goal["keep"], "expected at most the goal's \"within\", which is " + one_line(*within));
    if (const std::string_view clash = clash_with_condition(activity, kind, goal["when"]); !clash.empty())
        throw Mistake(goal["when"], name + " would never run, since " + std::string(clash));
}

void require_means_to_fight(const UnitType& type, const Json& row) {
    const Json& goals = row["goals"];
    if (!type.does(Activity::fight) || goals.serial == 0) return;
    if (type.targets.empty() && row.find("targets") == nullptr)
        throw Mistake(goals, in_quotes(type.name) + " would never fight, since it has no \"targets\"");
    if (type.kind != Kind::boid) return;
    for (const auto& [name, is_zero] : {std::pair{"damage", type.stats.damage == 0},
                                        std::pair{"attack_speed", type.stats.attack_speed == 0}}) {
        if (is_zero && row.find(name) == nullptr)
            throw Mistake(goals,
                          in_quotes(type.name) + " would never fight, since it has no " + in_quotes(name));
    }
}

}  // namespace throng
