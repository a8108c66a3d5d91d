// What other bodies mean to a walker that is near its goal, where behaviours differ. A world is given its
// behaviour's set when it is made.
#pragma once

#include "world/unit.hpp"

namespace throng {

struct BodyRules {
    bool are_solid;  // otherwise they only push each other apart
    // For a walker that presses on others: whether it is as near to the ring as they will let it come, and
    // no wall or floor lies between.
    bool (*is_held_back)(UnitView unit, Vec3 goal, float ring);
    // Whether one body that does not give way keeps it outside the ring, and it is up against that.
    bool (*is_shut_out)(UnitView unit, Vec3 goal, float ring);
    // For one that has stopped just outside the ring: whether to set off would only be to jostle for the
    // spot.
    bool (*is_near_enough)(UnitView unit, Vec3 goal, float ring);
    // Whether the other counts towards a crowd that fills the goal.
    bool (*is_in_crowd)(UnitView unit, UnitView other, Vec3 goal);
};

inline const BodyRules& body_rules(const World& world) { return *world.derived.body_rules; }

}  // namespace throng
