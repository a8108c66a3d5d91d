// How F turns a flier, and where it may fly.
#pragma once

#include "flocks/flocker.hpp"
#include "motion/ground.hpp"

namespace throng {

THRONG_INLINE bool contains(const Box& box, Vec3 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y && point.y <= box.max.y &&
           point.z >= box.min.z && point.z <= box.max.z;
}

// What every flier of a tick shares.
class Sky {
public:
    explicit Sky(const World& world)
        : lift_(world.rules->flocking.lift),
          lift_height_(world.rules->flocking.lift_height),
          open_{world.rules->bounds.min + world.rules->flocking.bounds_margin,
                world.rules->bounds.max - world.rules->flocking.bounds_margin},
          gain_(gain_of_force(world)) {
        // The ground has its own rule.
        open_.min.y = world.rules->bounds.min.y;
    }

    // velocity += F × s, then is limited; here in units a second.
    [[nodiscard]] THRONG_INLINE Vec3 steered(UnitView unit, Vec3 force, float limit) const {
        const Motion& motion = unit.motion();
        if (motion.position.y - ground_height(unit, motion.position, lift_height_) < lift_height_)
            force.y += lift_;
        if (!contains(open_, motion.position)) force += turn_back(motion.position);
        if (unit.world().has_terrain()) force += terrain_rules(unit.world()).avoiding_force(unit);
        return limited(motion.velocity + force * gain_, limit);
    }

private:
    [[nodiscard]] Vec3 turn_back(Vec3 position) const {
        Vec3 inward(0);
        for (int axis = 0; axis < 3; ++axis) {
            if (position[axis] < open_.min[axis]) inward[axis] += lift_;
            if (position[axis] > open_.max[axis]) inward[axis] -= lift_;
        }
        return inward;
    }

    float lift_;
    float lift_height_;
    Box open_;  // clear of the bounds
    float gain_;
};

}  // namespace throng
