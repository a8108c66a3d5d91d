// Working out a unit's stats, and all that follows from them.
#pragma once

#include "world/unit.hpp"

namespace throng {

// A hash of all that goes into the unit's stats.
uint64_t recipe_of(UnitView unit);

// The unit's stats and its status, from its state. Of the status that it has, only `sheltered` is read.
struct Appraisal {
    Stats stats;
    Status status;  // with no row of stats
};
Appraisal appraise(UnitView unit);

// Works out its stats and its Status from its state.
void derive_stats(Unit unit);

// Call whenever its level, overrides, effects, owner, team, order or life have changed. Lowering
// the maximum clamps health, and never kills.
void refresh_stats(Unit unit);

// `values` lie outside the world's heap.
void override_stats(Unit unit, std::span<const StatValue> values);
// The most by which that grows the heap, for a unit that has up to so many overrides afterwards.
size_t bytes_to_override(uint64_t overrides);

// Exact, so that 6 of 20 is not below 30%. Its sign is that of health less the threshold.
inline int64_t health_over(Milli hp, const Stats& stats, float percent) {
    return hp * 100'000 - stats.hp * rounded(static_cast<double>(percent) * 1000);
}
inline bool is_health_below(UnitView unit, float percent) {
    return health_over(unit.combat().hp, unit.stats(), percent) < 0;
}
inline bool is_health_above(UnitView unit, float percent) {
    return health_over(unit.combat().hp, unit.stats(), percent) > 0;
}

}  // namespace throng
