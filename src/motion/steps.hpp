// A walker's move on a level: a step, a fall, or a part of a link.
#pragma once

#include "level/flat_ground.hpp"
#include "motion/ground.hpp"
#include "world/obstacles.hpp"

namespace throng {

inline constexpr float steepest_slope = 2;  // any more loss of height in one step is a drop

inline constexpr float terminal_speed = 60;  // of a fall, in units a second

// It writes only the unit's own rows, so any number may step at once.
void step_on_level(Unit unit, Vec2 velocity);

// The same, where it can be seen at a glance that nothing is in the way. False: it has not stepped.
THRONG_INLINE bool step_on_bare_ground(Unit unit, Vec2 velocity) {
    const Level level = level_of(unit.world());
    const Motion& motion = unit.motion();
    if (!is_flat(level) || motion.falling || motion.walled_in || unit.way().crossing != 0) return false;
    const Vec2 here = flat(motion.position);
    const Vec2 step = velocity * unit.world().tick_seconds();
    const Vec2 to = is_zero(step) ? here : here + step;
    const float reach = unit.radius() + magnitude(step.x) + magnitude(step.y);
    if (!is_zero(step) &&
        !(to != here && contains(flat(level.bounds), to) && is_bare_round(level, here, reach)))
        return false;
    end_step(unit, velocity, lifted(to, only_floor.y));
    return true;
}

// True: so many such steps would meet nothing, and leave it at the height that it has. False: they might not.
bool is_level_and_clear(UnitView unit, Vec2 step, Tick steps);

// Once all have moved: reports those who have landed, and takes finished links off their paths.
void end_falls_and_links(World& world);

// For a unit that is put somewhere at a stroke.
void leave_fall_and_link(Unit unit);

}  // namespace throng
