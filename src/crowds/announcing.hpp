// Bodies saying where they mean to go. An announcement holds until the body's next.
#pragma once

#include "crowds/crowd.hpp"
#include "motion/flying.hpp"

namespace throng {

inline constexpr float open_leg = 1e6F;  // of a walk that has a direction and no end

inline float leg_of(const Intent& intent) { return intent.leg != 0 ? intent.leg : open_leg; }

// The farthest that a body which means to go so fast can go in a tick.
inline float stride_at(const World& world, float speed) {
    return greater(speed, world.rules->world.push_speed) * world.tick_seconds();
}

// One that is large, is not on foot, or could cross meeting_gap with another in one tick, always feels for
// itself.
inline bool can_be_free(UnitView unit, Vec2 velocity) {
    const float fastest = meeting_gap / 2 * unit.world().ticks_per_second();
    return length_squared(velocity) <= squared(fastest) && !is_large(unit.radius()) &&
           (!unit.rules().needs_level || is_on_foot(unit));
}

// Whether a walker's last velocity was so far from its wish that friends cannot count on that.
inline bool is_off_course(Vec2 velocity, Vec2 wish) {
    constexpr float leeway = 0.25F;  // of its speed
    return length_squared(velocity - wish) > squared(leeway) * length_squared(wish);
}

// Call first. If the grids have been built again, it announces each body that has a routine.
void catch_up_with_grids(World& world, Crowd& crowd);

// Each may be called on any thread. The first also gives Heed::hindered to a body that cannot be free.
void announce_decision(Unit unit, Crowd& crowd);
void announce_routine(UnitView unit, Crowd& crowd);

}  // namespace throng
