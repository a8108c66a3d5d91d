// The goals, each in a file of its name. One that applies makes the unit's decision and returns true.
#pragma once

#include "combat/range.hpp"
#include "goals/decision.hpp"

namespace throng::goals {

bool fight(Decision& decision, const Goal& goal);
bool flee(Decision& decision, const Goal& goal);
bool approach(Decision& decision, const Goal& goal);
bool go_home(Decision& decision, const Goal& goal);
bool wander(Decision& decision, const Goal& goal);
bool walk_lane(Decision& decision, const Goal& goal);
bool follow_owner(Decision& decision, const Goal& goal);
bool guard(Decision& decision, const Goal& goal);
bool flock(Decision& decision, const Goal& goal);
bool panic(Decision& decision, const Goal& goal);
bool turn_back(Decision& decision, const Goal& goal);
bool pace(Decision& decision, const Goal& goal);
// It takes no time of its own, and so never keeps the goals after it from running.
bool cast(Decision& decision, const Goal& goal);

// For a bot, when it thinks: casts the first of its type's abilities that would do some good.
void use_abilities(Decision& decision);

THRONG_INLINE bool run(Decision& decision, const Goal& goal) {
    switch (goal.activity) {
        case Activity::none: break;
        case Activity::fight: return fight(decision, goal);
        case Activity::flee: return flee(decision, goal);
        case Activity::approach: return approach(decision, goal);
        case Activity::go_home: return go_home(decision, goal);
        case Activity::wander: return wander(decision, goal);
        case Activity::walk_lane: return walk_lane(decision, goal);
        case Activity::follow_owner: return follow_owner(decision, goal);
        case Activity::guard: return guard(decision, goal);
        case Activity::flock: return flock(decision, goal);
        case Activity::panic: return panic(decision, goal);
        case Activity::turn_back: return turn_back(decision, goal);
        case Activity::pace: return pace(decision, goal);
        case Activity::cast: return cast(decision, goal);
    }
    return false;
}

// How far from its home a unit must be to go back, so that two who share one do not jostle for it.
inline float home_margin(UnitView unit) { return 2 * unit.radius() + touch_margin; }

// Deed::recover, for go_home.
void recover(Unit unit);

}  // namespace throng::goals
