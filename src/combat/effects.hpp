// Effects: adding, ending, and what they do each tick.
#pragma once

#include "combat/hits.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// For the effects that end on that tick, or with a death. Returns the next tick on which any other ends.
Tick add_needs_of_effects(const World& world, Tick tick, Needs& needs);
// For their blows. `needs` must count all that is unsettled.
void add_needs_of_harmful_effects(const World& world, Needs& needs);
// The most by which add_effect() grows the heap, for a unit that has up to so many effects.
size_t bytes_to_add_effect(const Rules& rules, uint64_t effects);

// Whether the same effect again adds a stack.
enum class Stacking : uint8_t { if_room, never };

// `duration` may be `forever`. The same effect again refreshes its time, which it never shortens.
void add_effect(Unit unit, EffectHandle effect, Tick duration, Id source,
                Stacking stacking = Stacking::if_room);
void remove_effect(Unit unit, EffectHandle effect);
void expire_effects(World& world);
// After the rows of its effects have changed.
void fit_effects_to_tables(Unit unit);
// The healing and the blows that are due.
void run_effects(World& world, Hits& hits);

// How much of `amount` would not pass the unit's maximum.
inline Milli health_gained(UnitView unit, Milli amount) {
    return greater(lesser(amount, unit.stats().hp - unit.combat().hp), Milli{0});
}
void heal(Unit unit, Milli amount, Id source = 0);

}  // namespace throng
