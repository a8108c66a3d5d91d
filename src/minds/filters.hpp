// Whether a filter matches a unit, and whether a condition holds.
#pragma once

#include <algorithm>

#include "combat/stats.hpp"
#include "minds/grudges.hpp"
#include "world/counters.hpp"
#include "world/relations.hpp"

namespace throng {

// Why a unit asks. One that means harm passes over its friends, unless the filter has a `relation`.
enum class Intention : uint8_t { notice, harm };

// An ally, its leader or one of its pack.
inline bool is_friend_of(UnitView unit, UnitView other) {
    return are_allies(unit, other) || other.id() == unit.ties().leader || head_of(other) == head_of(unit);
}

// By the filter's keys that do not depend on who asks.
THRONG_INLINE bool is_of_kind_and_type(const Filter& filter, UnitView other) {
    if (filter.kinds != 0 && !has(filter.kinds, other.kind())) return false;
    if (filter.summon && *filter.summon != (other.ties().owner != 0)) return false;
    return !filter.asks_type || admits_type(filter, other.type(), other.identity().type);
}

// By all of the filter's keys but `hurt` and `hurt_by`.
THRONG_INLINE bool is_of_sort(const Filter& filter, UnitView unit, UnitView other, Intention intention) {
    if (!is_of_kind_and_type(filter, other)) return false;
    if (filter.at_peace && *filter.at_peace != are_at_peace(unit, other)) return false;
    if (filter.relations != 0) return has(filter.relations, relation_between(unit, other));
    return intention == Intention::notice || !is_friend_of(unit, other);
}

// No blow before tick `since` counts.
THRONG_INLINE bool matches(const Filter& filter, UnitView unit, UnitView other, Intention intention,
                           Tick since = 0) {
    if (!is_of_sort(filter, unit, other, intention)) return false;
    since = greater(since, unit.world().tick - filter.lately);
    return (filter.hurt == 0 || has_hurt(other, unit, filter.hurt, since)) &&
           (filter.hurt_by == 0 || was_hurt_by(other, unit, filter.hurt_by, since));
}

THRONG_INLINE bool matches(const Filters& filters, UnitView unit, UnitView other, Intention intention,
                           Tick since = 0) {
    return std::any_of(filters.any.begin(), filters.any.end(),
                       [&](const Filter& filter) { return matches(filter, unit, other, intention, since); });
}

inline bool is_on_guard(UnitView unit) {
    return unit.kind() == Kind::wolf && unit.wolf().order == WolfOrder::guard;
}

inline bool holds(const Condition& when, UnitView unit) {
    return (!when.summon || *when.summon == (unit.ties().owner != 0)) &&
           (!when.guarding || *when.guarding == is_on_guard(unit)) &&
           (!when.counter || passes(unit.world(), unit, *when.counter)) &&
           (!when.weather || *when.weather == unit.world().weather) &&
           (!when.health_below_percent || is_health_below(unit, *when.health_below_percent)) &&
           (!when.health_above_percent || is_health_above(unit, *when.health_above_percent));
}

}  // namespace throng
