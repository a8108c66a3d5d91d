// Game rules: other names for values in tables.wolves.
#include "scenario/layers.hpp"
#include "scenario/shapes.hpp"

namespace throng {
namespace {

using namespace shape;

struct GameRule {
    std::string_view name;
    std::string_view path;  // in the tables
    Shape shape;
};

constexpr std::array game_rules{
    GameRule{"bd_spawn_normal_percent", "wolves.normal.spawn_weight", weight},
    GameRule{"bd_spawn_aggro_percent", "wolves.aggressive.spawn_weight", weight},
    GameRule{"bd_spawn_paci_percent", "wolves.pacifist.spawn_weight", weight},
    GameRule{"bd_normal_speed_percent", "wolves.normal.sprint_percent", percent_change},
    GameRule{"bd_aggro_speed_percent", "wolves.aggressive.sprint_percent", percent_change},
    GameRule{"bd_paci_speed_percent", "wolves.pacifist.sprint_percent", percent_change},
    GameRule{"bd_normal_follow_start", "wolves.normal.follow_start", distance},
    GameRule{"bd_aggro_follow_start", "wolves.aggressive.follow_start", distance},
    GameRule{"bd_paci_follow_start", "wolves.pacifist.follow_start", distance},
    GameRule{"bd_normal_flee_chance", "wolves.normal.flee_chance_percent", percent},
    GameRule{"bd_aggro_flee_chance", "wolves.aggressive.flee_chance_percent", percent},
    GameRule{"bd_paci_flee_chance", "wolves.pacifist.flee_chance_percent", percent},
    GameRule{"bd_normal_dmg_percent", "wolves.normal.damage_percent", percent_change},
    GameRule{"bd_aggro_dmg_percent", "wolves.aggressive.damage_percent", percent_change},
    GameRule{"bd_paci_dmg_percent", "wolves.pacifist.damage_percent", percent_change},
    GameRule{"bd_paci_knockback_percent", "wolves.pacifist.knockback_percent", percent_change},
    GameRule{"bd_aggro_detect_range", "wolves.aggressive.detect_range", distance},
    GameRule{"bd_aggro_chase_dist", "wolves.aggressive.chase_limit", distance},
    GameRule{"bd_normal_health", "wolves.normal.health_bonus", health_change},
    GameRule{"bd_aggressive_health", "wolves.aggressive.health_bonus", health_change},
    GameRule{"bd_paci_health", "wolves.pacifist.health_bonus", health_change},
    GameRule{"bd_guard_patrol_range_normal", "wolves.normal.patrol_radius", distance},
    GameRule{"bd_guard_patrol_range_aggressive", "wolves.aggressive.patrol_radius", distance},
    GameRule{"bd_guard_patrol_range_pacifist", "wolves.pacifist.patrol_radius", distance},
};

// A rule's meaning is the path that it sets.
constexpr auto rule_keys = [] {
    std::array<Key, game_rules.size()> all{};
    for (size_t i = 0; i < all.size(); ++i) {
        all[i] = {game_rules[i].name, game_rules[i].shape.quotable(), game_rules[i].path};
    }
    return all;
}();

constexpr std::string_view rule_prefix = "betterdogs:";

// Each ends with a NUL.
constexpr auto prefixed_names = [] {
    std::array<std::array<char, 48>, game_rules.size()> all{};
    for (size_t i = 0; i < all.size(); ++i) {
        size_t length = 0;
        for (const std::string_view part : {rule_prefix, game_rules[i].name}) {
            for (const char c : part) all[i][length++] = c;
        }
    }
    return all;
}();

constexpr auto prefixed_keys = [] {
    auto all = rule_keys;
    for (size_t i = 0; i < all.size(); ++i) {
        all[i] = all[i].from(2);
        all[i].name = prefixed_names[i].data();
    }
    return all;
}();

// The later, if it is given both with the prefix and without.
const Json* value_of_rule(const Json& given, std::string_view name) {
    const Json* value = nullptr;
    for (const Json& item : given.items) {
        const std::string_view key = item.key;
        if (key.substr(key.starts_with(rule_prefix) ? rule_prefix.size() : 0) == name) value = &item;
    }
    return value;
}

}  // namespace

Keys game_rule_keys() { return rule_keys; }
Keys prefixed_game_rule_keys() { return prefixed_keys; }

void apply_game_rules(Json& layered, const Json& given) {
    for (const GameRule& rule : game_rules) {
        const Json* value = value_of_rule(given, rule.name);
        if (value == nullptr) continue;
        Json* place = &layered;
        for (std::string_view rest = rule.path; !rest.empty();) {
            const std::string_view step = rest.substr(0, rest.find('.'));
            place = &place->member(step);
            place->serial = value->serial;
            rest.remove_prefix(lesser(step.size() + 1, rest.size()));
        }
        place->type = Json::Type::number;
        place->number = parse_decimal(trimmed(value->text)).value_or(value->number);
    }
}

}  // namespace throng
