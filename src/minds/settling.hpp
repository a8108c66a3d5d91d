// What keeps a unit from changing its mind to and fro. Each change of its state unsettles it for
// goal_seconds more, and the more unsettled it is, the more it keeps to what it is doing.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Whether it is still unsettled by more than so many changes.
THRONG_INLINE bool is_unsettled_by(Agent unit, float changes) {
    return static_cast<float>(unit.mind().settled_at - unit.world().tick) >
           changes * static_cast<float>(unit.rules().minds.goal_ticks);
}

// Until it is settled, it does not break off what it has begun.
THRONG_INLINE bool is_settled(Agent unit) { return unit.mind().settled_at <= unit.world().tick; }

// While it is restless, it begins nothing that can wait.
THRONG_INLINE bool is_restless(Agent unit) { return is_unsettled_by(unit, 1); }

// For when it has a plain reason to change, such as a command.
inline void settle(Agent unit) { unit.mind().settled_at = 0; }

// Calls decide(), and counts any change of state. A pause so soon after another change is not yet `idle`.
THRONG_INLINE void decide_steadily(Agent unit, const auto& decide) {
    constexpr Tick most_changes = 4;
    Mind& mind = unit.mind();
    const State before = mind.state;
    const bool was_fighting = before == State::chase || before == State::attack;
    if (was_fighting && mind.target == 0) settle(unit);  // its target has died
    decide();
    if (mind.state == before) return;
    if (mind.state == State::idle && !was_fighting && before != State::sit && !is_settled(unit)) {
        mind.state = before;
        return;
    }
    const Tick now = unit.world().tick;
    const Tick each = unit.rules().minds.goal_ticks;
    mind.settled_at = lesser(greater(mind.settled_at, now) + each, now + most_changes * each);
}

}  // namespace throng
