// Units that are bound for the same place.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Whether it was last sent to that goal, or to one so near that it makes no odds.
inline bool rallies_at(UnitView unit, Vec2 goal) {
    constexpr float same_rally = 1;
    const Crowding& crowding = unit.crowding();
    return crowding.rallies && length_squared(crowding.rally - goal) < squared(same_rally);
}

// Those who got one `move`. The first to arrive are shuffled on by the rest, so that all end round the goal.
inline bool are_of_one_group(UnitView unit, UnitView other) {
    return other.crowding().rallies && rallies_at(unit, other.crowding().rally);
}

inline bool have_one_master(UnitView unit, UnitView other) {
    const Ties& own = unit.ties();
    const Ties& theirs = other.ties();
    return (own.owner != 0 && own.owner == theirs.owner) || (own.leader != 0 && own.leader == theirs.leader);
}

// Those who keep up with one owner or leader. The first to arrive stay, and the rest go round them.
inline bool follows_with(UnitView follower, UnitView other) {
    return follower.mind().following && have_one_master(follower, other);
}

}  // namespace throng
