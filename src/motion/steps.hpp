// A walker's move on a level: a step, a fall, or a part of a link.
#pragma once

#include "world/unit.hpp"

namespace throng {

inline constexpr float steepest_slope = 2;  // any more loss of height in one step is a drop

inline constexpr float terminal_speed = 60;  // of a fall, in units a second

// It writes only the unit's own rows, so any number may step at once.
void step_on_level(Unit unit, Vec2 velocity);

// Once all have moved: reports those who have landed, and takes finished links off their paths.
void end_falls_and_links(World& world);

// For a unit that is put somewhere at a stroke.
void leave_fall_and_link(Unit unit);

}  // namespace throng
