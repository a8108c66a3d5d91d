#include "scenario/names.hpp"

#include <algorithm>

#include "scenario/keys.hpp"

namespace throng {
namespace {

template <class... Text>
constexpr auto words(Text... texts) {
    return std::array{std::string_view(texts)...};
}

constexpr auto kinds = words("none", "minion", "tower", "hero", "monster", "wolf", "boid");
constexpr auto default_types = words("", "melee", "outer", "hero", "zombie", "", "aerial");
constexpr auto teams = words("none", "blue", "red");
constexpr auto winners = words("none", "blue", "red", "draw");
constexpr auto relations = words("neutral", "ally", "enemy");
constexpr auto weathers = words("clear", "thunder");
constexpr auto ways_to_move = words("walk", "fly", "swim");
constexpr auto things_stopped = words("both", "walk", "sight");
constexpr auto controls = words("host", "bot");
constexpr auto damage_types = words("physical", "magic", "true");
constexpr auto target_classes = words("attacking_heroes", "minions", "heroes", "summons");
constexpr auto activities = words("none", "fight", "flee", "approach", "go_home", "wander", "walk_lane",
                                  "follow_owner", "guard", "flock", "panic", "turn_back", "pace", "cast");
constexpr auto picks = words("nearest", "weakest", "strongest", "first");
constexpr auto parties = words("self", "owner", "pack", "ally", "allied_hero");
constexpr auto roles = words("none", "self", "target");

std::string_view name_in(const std::string& row) { return row; }
template <class Row>
std::string_view name_in(const Row& row) {
    return row.name;
}

// Counted from 1, or 0 for none. Sorted rows are found at once by their exact names.
template <class Rows>
uint16_t place_of(const Rows& rows, std::string_view name) {
    size_t low = 0;
    for (size_t high = rows.size(); low < high;) {
        const size_t middle = (low + high) / 2;
        if (name_in(rows[middle]) < name) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < rows.size() && name_in(rows[low]) == name) return static_cast<uint16_t>(low + 1);
    for (size_t i = 0; i < rows.size(); ++i) {
        if (same_word(name_in(rows[i]), name)) return static_cast<uint16_t>(i + 1);
    }
    return 0;
}

template <class Rows>
uint16_t find_in(const Rows& rows, std::string_view what, std::string_view name) {
    if (const uint16_t place = place_of(rows, name); place != 0) return place;
    std::vector<std::string_view> known;
    known.reserve(rows.size());
    for (const auto& row : rows) known.push_back(name_in(row));
    throw Error(Fault::not_found, unknown_word(what, name, known));
}

TypeHandle find_type_of_any_kind(const std::vector<UnitType>& types, std::string_view name) {
    const auto has_name = [name](const UnitType& type) { return same_word(type.name, name); };
    if (std::count_if(types.begin(), types.end(), has_name) > 1) {
        throw Error(Fault::not_found, "more than one kind has a type " + in_quotes(name) + "; give the kind");
    }
    return find_in(types, "type", name);
}

}  // namespace

Words names_of(Kind /*any*/) { return kinds; }
Words names_of(Team /*any*/) { return teams; }
Words names_of(Winner /*any*/) { return winners; }
Words names_of(Relation /*any*/) { return relations; }
Words names_of(Weather /*any*/) { return weathers; }
Words names_of(Moves /*any*/) { return ways_to_move; }
Words names_of(Control /*any*/) { return controls; }
Words names_of(DamageType /*any*/) { return damage_types; }
Words names_of(TargetClass /*any*/) { return target_classes; }
Words names_of(Verb /*any*/) { return verb_names; }
Words names_of(Stops /*any*/) { return things_stopped; }
Words names_of(Activity /*any*/) { return activities; }
Words names_of(Pick /*any*/) { return picks; }
Words names_of(Party /*any*/) { return parties; }
Words names_of(Role /*any*/) { return roles; }

TypeHandle find_type(const Rules& rules, Kind kind, std::string_view name) {
    const std::vector<UnitType>& types = rules.tables(Team::none).types;
    if (kind == Kind::none) return find_type_of_any_kind(types, name);
    const auto first = std::partition_point(types.begin(), types.end(),
                                            [kind](const UnitType& type) { return type.kind < kind; });
    const auto last =
        std::partition_point(first, types.end(), [kind](const UnitType& type) { return type.kind == kind; });
    const std::span<const UnitType> of_kind(types.data() + (first - types.begin()),
                                            static_cast<size_t>(last - first));
    const std::string what = std::string(name_of(kind)) + " type";
    return static_cast<TypeHandle>(first - types.begin() + find_in(of_kind, what, name));
}

Team find_team(const Rules& rules, std::string_view name) {
    return team_at(find_in(rules.teams.names, "team", name) - 1U);
}

std::string_view name_of(const Rules& rules, Winner winner) {
    return winner == Winner::draw ? name_of(winner) : rules.teams.name(team_of(winner));
}

LaneHandle find_lane(const Rules& rules, std::string_view name) {
    if (!rules.map) throw Error(Fault::not_found, "there is no lane " + in_quotes(name) + " without a map");
    return find_in(rules.map->lanes, "lane", name);
}

EffectHandle find_effect(const Rules& rules, std::string_view name) {
    return find_in(rules.tables(Team::none).effects, "effect", name);
}

CounterHandle find_counter(const Rules& rules, std::string_view name) {
    return find_in(rules.tables(Team::none).counters, "counter", name);
}

AbilityHandle find_ability(const Rules& rules, std::string_view name) {
    const std::vector<Ability>& abilities = rules.tables(Team::none).abilities;
    if (abilities.empty())
        throw Error(Fault::not_found,
                    "unknown ability " + in_quotes(name) + "; the tables have no \"abilities\"");
    return find_in(abilities, "ability", name);
}

MaterialHandle find_material(const Rules& rules, std::string_view name) {
    return static_cast<MaterialHandle>(find_in(rules.terrain.materials, "material", name));
}

ItemHandle known_item(const Rules& rules, std::string_view name) {
    const ItemHandle item = place_of(rules.items, name);
    return item != 0 ? item : place_of(rules.items, std::string(game_namespace).append(name));
}

ItemHandle find_item(const Rules& rules, std::string_view name) {
    const ItemHandle item = known_item(rules, name);
    return item != 0 ? item : find_in(rules.items, "item", name);
}

StatHandle find_stat(std::string_view name) { return find_in(stat_keys(), "stat", name); }

TypeHandle default_type(const Rules& rules, Kind kind) {
    const auto index = static_cast<size_t>(kind);
    if (index >= default_types.size() || default_types[index].empty()) return 0;
    return find_type(rules, kind, default_types[index]);
}

}  // namespace throng
