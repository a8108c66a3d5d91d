// Setting off actions, and finding those who are busy with some.
#pragma once

#include <algorithm>

#include "world/unit.hpp"

namespace throng {

Actor actor_of(Unit unit);
inline Aim aim_at(UnitView target) { return {target.id(), target.team(), target.position()}; }

// To run when actions next do. Only rules with actions call it, and their ticks may allocate for it.
void queue_trigger(World& world, const Trigger& trigger);

// An event that says of an actor what emit() would of a unit.
Event event_about(const World& world, const Actor& actor, Event event);

// Where a unit's entry in WorldState::casts or WorldState::dashes is, or would go.
auto place_among(auto& entries, Id id) {
    return std::partition_point(entries.begin(), entries.end(),
                                [id](const auto& entry) { return entry.trigger.self.id < id; });
}
// Null if it has none.
auto* entry_among(auto& entries, Id id) {
    const auto place = place_among(entries, id);
    return place != entries.end() && place->trigger.self.id == id ? &*place : nullptr;
}

THRONG_INLINE bool is_casting(UnitView unit) {
    return !unit.world().casts.empty() && entry_among(unit.world().casts, unit.id()) != nullptr;
}
THRONG_INLINE bool is_dashing(UnitView unit) {
    return !unit.world().dashes.empty() && entry_among(unit.world().dashes, unit.id()) != nullptr;
}

// Each does nothing to a unit that has none.
void end_cast(Unit unit);
void end_dash(Unit unit);

}  // namespace throng
