// Skill shots and dashes: actions that go on over several ticks, in a straight line.
#pragma once

#include "actions/performance.hpp"

namespace throng {

// Each first moves on the next tick. The action is one of the trigger's.
void fire_skill_shot(Performance& performance, const Action& action, const Trigger& trigger);
void begin_dash(World& world, const Action& action, const Trigger& trigger);

// Moves all, and runs their actions on whomever they meet. Call it before any other action of the tick.
void advance_launches(Performance& performance);

// Null if the tables have no such action there, as after a `set_table`.
const Action* action_of(const Rules& rules, const Launch& launch, Act act);
// Ends those that have none.
void fit_launches_to_tables(World& world);

}  // namespace throng
