// Which floor, and which side of a wall, a unit belongs on. Most of these are behaviour 2's answers to the
// entries of TerrainRules that have their names.
#pragma once

#include "world/unit.hpp"

namespace throng::sides {

Vec3 position_meant(UnitView unit, Vec3 point);
bool is_in_line(UnitView unit, Vec3 from, Vec3 to);
bool has_way_to(Agent unit, Vec3 goal);
std::optional<Vec3> landing_near(UnitView unit, UnitView other, float reach);
bool shuns(UnitView unit, Vec2 to);
bool can_march(UnitView unit, Vec2 to, std::optional<Vec3> waypoint);

// within_reach(), for a walker. It stops short of liquid, and of any drop that it could not climb again.
Vec3 within_stroll(UnitView unit, Vec3 from, Vec3 to);

// Whether its path ends short for want of a way, and not just of room at the goal.
bool has_no_way(Agent unit);

}  // namespace throng::sides
