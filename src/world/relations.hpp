// How one unit stands to another.
#pragma once

#include "world/unit.hpp"

namespace throng {

// The same unit, an owner and its summon, or two summons of one owner.
inline bool are_one_household(UnitView unit, UnitView other) {
    const Id owner = unit.ties().owner;
    const Id others_owner = other.ties().owner;
    return unit == other || others_owner == unit.id() ||
           (owner != 0 && (owner == other.id() || owner == others_owner));
}

THRONG_INLINE Relation relation_between(const World& world, Team team, Team other) {
    return world.derived.diplomacy.between(team, other);
}

// It is mutual. A summon has its owner's team, so a household is all on one team or all on none.
THRONG_INLINE Relation relation_between(UnitView unit, UnitView other) {
    if (unit.team() != Team::none || other.team() != Team::none)
        return relation_between(unit.world(), unit.team(), other.team());
    return unit.rules().world.owners_are_allies && are_one_household(unit, other) ? Relation::ally
                                                                                  : Relation::neutral;
}

THRONG_INLINE bool are_enemies(UnitView unit, UnitView other) {
    return relation_between(unit.world(), unit.team(), other.team()) == Relation::enemy;
}
THRONG_INLINE bool are_allies(UnitView unit, UnitView other) {
    return relation_between(unit, other) == Relation::ally;
}
// Allies, or of two teams that are neutral. A monster with no team is at peace with no stranger.
inline bool are_at_peace(UnitView unit, UnitView other) {
    const bool have_teams = unit.team() != Team::none && other.team() != Team::none;
    return have_teams ? !are_enemies(unit, other) : are_allies(unit, other);
}

// For two different teams. There must be room for one more change. False if they stood so already.
bool set_relation(World& world, Team team, Team other, Relation relation);

}  // namespace throng
