// Working out a unit's stats, and all that follows from them.
#pragma once

#include "world/world.hpp"

namespace throng {

// Call whenever its level, overrides, effects, owner, team, order or life have changed. Lowering
// the maximum clamps health, and never kills.
void refresh_stats(World& world, Unit& unit);

// `values` lie outside the world's heap.
void override_stats(World& world, Unit& unit, std::span<const StatValue> values);

// Exact, so that 6 of 20 is not below 30%. Its sign is that of health less the threshold.
inline int64_t health_over(const World& world, const Unit& unit, float percent) {
    return unit.hp * 100'000 - stats_of(world, unit).hp * rounded(static_cast<double>(percent) * 1000);
}
inline bool is_health_below(const World& world, const Unit& unit, float percent) {
    return health_over(world, unit, percent) < 0;
}
inline bool is_health_above(const World& world, const Unit& unit, float percent) {
    return health_over(world, unit, percent) > 0;
}

}  // namespace throng
