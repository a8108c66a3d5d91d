// Heroes: obeying, healing at the base, and coming back.
#pragma once

#include "heroes/bots.hpp"

namespace throng {

// Its team's. Null without a map or a team.
inline const Vec3* base_of(UnitView unit) {
    const std::optional<Map>& map = unit.rules().map;
    return map && unit.team() != Team::none ? &map->bases[index_of(unit.team())] : nullptr;
}

void decide_for_heroes(World& world, BotBriefing& briefing);

// Passive gold and the base's healing, both given on each whole second.
void provide_for_heroes(World& world);

void start_respawn(Unit unit);
void respawn_heroes(World& world);

}  // namespace throng
