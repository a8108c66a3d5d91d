// Heroes: obeying, healing at the base, and coming back.
#pragma once

#include "heroes/bots.hpp"

namespace throng {

// Its team's. Null if that has none, or is out.
inline const Vec3* base_of(UnitView unit) {
    const std::optional<Map>& map = unit.rules().map;
    if (!map) return nullptr;
    const Holding& holding = map->holding(unit.team());
    return holding.crystal != 0 && find_living(unit.world(), holding.crystal) ? &holding.base : nullptr;
}

// It obeys, or if it is a bot with no order, plays.
void decide_for_hero(Agent unit, const BotBriefing& briefing);

// Passive gold and the base's healing, both given on each whole second.
void provide_for_heroes(World& world);

void start_respawn(Unit unit);
// For the dead whose teams are out of a match that goes on.
void call_off_respawns(World& world);
void respawn_heroes(World& world);

}  // namespace throng
