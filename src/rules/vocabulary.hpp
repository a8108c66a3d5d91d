// The words that every part of the library shares. Enumerators' numbers are permanent: they are
// in files and in the C API.
#pragma once

#include <cstddef>
#include <cstdint>

namespace throng {

using Id = uint32_t;    // a unit; 0 is none
using Tick = int64_t;   // tick N is the step that leaves the world at time N / tick_rate
using Milli = int64_t;  // thousandths: of a health point, unless the name says otherwise

// A row of a list in Rules, counted from 1; 0 is none.
using TypeHandle = uint16_t;
using LaneHandle = uint16_t;
using EffectHandle = uint16_t;
using ItemHandle = uint16_t;
using StatHandle = uint16_t;
using CounterHandle = uint16_t;
using AbilityHandle = uint16_t;

// A set of kinds, or of the values of another enumeration.
using Cases = uint32_t;
inline constexpr Cases every_case = ~Cases{0};

template <class... Enum>
constexpr Cases cases_of(Enum... values) {
    return ((Cases{1} << static_cast<unsigned>(values)) | ...);
}
template <class Enum>
constexpr bool has(Cases set, Enum value) {
    return (set & cases_of(value)) != 0;
}

enum class Kind : uint8_t { none, minion, tower, hero, monster, wolf, boid };
enum class Team : uint8_t { none, blue, red };           // a scenario's own follow, by name
enum class Winner : uint16_t { none, blue, red, draw };  // likewise: see winner_of()
enum class Relation : uint8_t { neutral, ally, enemy };
enum class Weather : uint8_t { clear, thunder };
enum class Moves : uint8_t { walk, fly, swim };
enum class Control : uint8_t { host, bot };
enum class DamageType : uint8_t { physical, magic, pure };  // `pure` is the rules' "true"

inline constexpr uint32_t newest_behaviour = 2;
inline constexpr size_t kind_count = 7;  // with none

constexpr size_t index_of(Team team) { return static_cast<size_t>(team); }
constexpr Team team_at(size_t index) { return static_cast<Team>(index); }

constexpr Winner winner_of(Team team) {
    return static_cast<Winner>(index_of(team) + (team > Team::red ? 1 : 0));
}
// None for a draw too.
constexpr Team team_of(Winner winner) {
    if (winner == Winner::draw) return Team::none;
    return team_at(static_cast<size_t>(winner) - (winner > Winner::draw ? 1 : 0));
}

}  // namespace throng
