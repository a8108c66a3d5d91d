// The lines along which units see and hit each other on a level.
//
//                                   Sight   Blows   A shot in flight
//   The ground, and most obstacles   stop    stop    stop
//   Glass, and a fence of blocks      -      stop    stop
//   An obstacle that stops walking    -       -       -
//   An obstacle that stops sight     stop    stop     -
//
// A tower's own obstacle stops nothing that goes to it or from it. One that stops only sight does not blind
// those who are in it, or part bodies that are next to each other.
#pragma once

#include "world/unit.hpp"

namespace throng {

// A unit where it is, or where it might go.
struct Pose {
    Pose(UnitView who) : unit(who), feet(who.position()) {}
    Pose(UnitView who, Vec3 where) : unit(who), feet(where) {}

    UnitView unit;
    Vec3 feet;
};

// Above its feet.
inline float eye_height_of(const Rules& rules, const Stats& stats) {
    return lesser(rules.world.eye_height, 0.9F * stats.height);
}

inline Vec3 eyes_of(const Pose& pose) {
    return pose.feet + Vec3(0, eye_height_of(pose.unit.rules(), pose.unit.stats()), 0);
}

// Both lead to the other's eyes, from the unit's own or, if it has shots, from its projectile_height.
bool has_line_of_sight(const Pose& unit, const Pose& other);
bool has_line_of_attack(const Pose& unit, const Pose& other);

// Where a shot that is not homing starts: at projectile_height, unless only its eyes have a line.
Vec3 muzzle_for(UnitView shooter, UnitView target);
// Whether such a shot meets a solid between two points. Either unit may be nobody.
bool is_shot_stopped(const World& world, UnitView shooter, UnitView target, Vec3 from, Vec3 to);

}  // namespace throng
