// The names of enumerators and of the rules' rows, in both directions.
#pragma once

#include <string_view>

#include "rules/rules.hpp"
#include "text/spelling.hpp"

namespace throng {

// Every name of an enumeration, by number. They are static and end in a NUL. 0 may be "none".
Words names_of(Kind);
Words names_of(Team);    // only those that all rules have
Words names_of(Winner);  // likewise
Words names_of(Relation);
Words names_of(Weather);
Words names_of(Moves);
Words names_of(Control);
Words names_of(DamageType);
Words names_of(TargetClass);
Words names_of(Verb);
Words names_of(Stops);
Words names_of(Activity);
Words names_of(Pick);
Words names_of(Party);
Words names_of(Role);

// Empty for a number that has no name.
template <class Enum>
std::string_view name_of(Enum value) {
    const Words names = names_of(value);
    const auto index = static_cast<size_t>(value);
    return index < names.size() ? names[index] : std::string_view();
}

// Each takes the exact name, or else one in another letter case. Otherwise it throws Error (not_found),
// with the nearest name. Kind::none looks among the types of every kind, and refuses a name that two have.
TypeHandle find_type(const Rules& rules, Kind kind, std::string_view name);
Team find_team(const Rules& rules, std::string_view name);  // "none" too
LaneHandle find_lane(const Rules& rules, std::string_view name);
EffectHandle find_effect(const Rules& rules, std::string_view name);
CounterHandle find_counter(const Rules& rules, std::string_view name);
AbilityHandle find_ability(const Rules& rules, std::string_view name);
MaterialHandle find_material(const Rules& rules, std::string_view name);
// "minecraft:" may be left out.
ItemHandle find_item(const Rules& rules, std::string_view name);
StatHandle find_stat(std::string_view name);

// A team's name, or "none" or "draw".
std::string_view name_of(const Rules& rules, Winner winner);

inline constexpr std::string_view game_namespace = "minecraft:";
// As find_item, but 0 for a name that the tables do not have.
ItemHandle known_item(const Rules& rules, std::string_view name);

// melee, outer, hero, zombie or aerial; 0 for a wolf, whose type is rolled.
TypeHandle default_type(const Rules& rules, Kind kind);

}  // namespace throng
