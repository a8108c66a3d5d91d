// What a host is told about a unit, where that is not just what its rows hold.
#pragma once

#include "world/triggers.hpp"

namespace throng {

// A mind keeps its own state while its unit sleeps, dashes, casts or crosses a link, and goes on from there.
inline State shown_state(UnitView unit) {
    if (unit.is_asleep()) return State::asleep;
    if (is_dashing(unit)) return State::dash;
    if (is_casting(unit)) return State::cast;
    return unit.way().crossing != 0 ? State::link : unit.mind().state;
}

// For the order that it is carrying out. What a bot has thought of is not from a command.
inline bool is_from_command(UnitView unit, Order order) {
    return order != Order::none && order != Order::stop && (unit.kind() != Kind::hero || unit.hero().obeying);
}

// One that drifts takes no turn, so its Mind does not say that it flocks.
inline uint8_t shown_goal_number(UnitView unit) {
    return unit.flies() && unit.type().drifts && !unit.type().goals.empty() ? 1 : unit.mind().running;
}
inline Activity shown_activity(UnitView unit) {
    return shown_goal_number(unit) != unit.mind().running ? Activity::flock : unit.mind().activity;
}
inline Id shown_goal_other(UnitView unit) {
    const Activity activity = unit.mind().activity;
    if (activity == Activity::panic) return unit.wolf().last_attacker;
    return activity == Activity::flee || activity == Activity::approach ? unit.plan().other : 0;
}

inline Vec3 shown_velocity(UnitView unit) { return unit.is_asleep() ? Vec3(0) : unit.motion().velocity; }

// One of its timers, which is 0 if it is not set, as it would be if the unit woke on the next tick.
inline Tick shown_deadline(UnitView unit, Tick deadline) {
    const Tick since = unit.is_asleep() ? unit.details().asleep_since : 0;
    return since == 0 || deadline == 0 ? deadline : deadline + unit.world().tick + 1 - since;
}

}  // namespace throng
