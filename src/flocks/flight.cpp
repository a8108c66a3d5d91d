#include "flocks/flight.hpp"

#include "flocks/avoidance.hpp"
#include "flocks/flocker.hpp"
#include "flocks/wandering.hpp"
#include "motion/ground.hpp"
#include "motion/movement.hpp"

namespace throng {
namespace {

THRONG_INLINE bool contains(const Box& box, Vec3 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y && point.y <= box.max.y &&
           point.z >= box.min.z && point.z <= box.max.z;
}

// What every flier of a tick shares.
class Sky {
public:
    explicit Sky(const World& world)
        : world_(world),
          flocking_(world.rules->flocking),
          bounds_(world.rules->bounds),
          open_{bounds_.min + flocking_.bounds_margin, bounds_.max - flocking_.bounds_margin},
          seconds_(world.caches.tick_seconds),
          gain_(steps_per_second * steps_per_second * seconds_) {
        // The ground has its own rule.
        open_.min.y = bounds_.min.y;
    }

    // velocity += F × s, then is limited; here in units a second.
    [[nodiscard]] THRONG_INLINE Vec3 steered(const Unit& unit, Vec3 force, float limit) const {
        if (unit.position.y - ground_height(world_, flat(unit.position)) < flocking_.lift_height)
            force.y += flocking_.lift;
        if (!contains(open_, unit.position)) force += turn_back(unit.position);
        if (world_.has_terrain) force += avoiding_force(world_, unit);
        return limited(unit.velocity + force * gain_, limit);
    }

    THRONG_INLINE void fly(Unit& unit, Vec3 velocity) const {
        if (unit.placed) return;
        if (unit.no_move) velocity = Vec3(0);
        Vec3 position = unit.position + velocity * seconds_;
        if (unit.knocked) position += take_knock(world_, unit);
        if (world_.has_terrain || !contains(bounds_, position) || position.y < 0)
            return fly_with_care(unit, position, velocity);
        arrive(unit, position, velocity);
    }

private:
    THRONG_INLINE static void arrive(Unit& unit, Vec3 position, Vec3 velocity) {
        unit.position = position;
        unit.velocity = velocity;
        unit.heading = direction_of(velocity, unit.heading);
    }

    THRONG_OUT_OF_LINE void fly_with_care(Unit& unit, Vec3 position, Vec3 velocity) const {
        if (!contains(bounds_, position) || position.y < ground_height(world_, flat(position))) {
            rebound(position, velocity);
        }
        if (world_.has_terrain) glance_off(world_, unit, position, velocity);
        arrive(unit, position, velocity);
    }

    [[nodiscard]] Vec3 turn_back(Vec3 position) const {
        Vec3 inward(0);
        for (int axis = 0; axis < 3; ++axis) {
            if (position[axis] < open_.min[axis]) inward[axis] += flocking_.lift;
            if (position[axis] > open_.max[axis]) inward[axis] -= flocking_.lift;
        }
        return inward;
    }

    void rebound(Vec3& position, Vec3& velocity) const {
        Vec3 allowed = kept_within(bounds_, position);
        allowed.y = greater(allowed.y, ground_height(world_, flat(allowed)));
        for (int axis = 0; axis < 3; ++axis) {
            if ((allowed[axis] - position[axis]) * velocity[axis] < 0) velocity[axis] = -velocity[axis];
        }
        position = allowed;
    }

    const World& world_;
    Flocking flocking_;
    Box bounds_;
    Box open_;  // clear of the bounds
    float seconds_;
    float gain_;  // from F to a change in units a second
};

template <bool Local>
void fly_flock(World& world, std::span<const Slot> slots) {
    const std::span<const Vec3> steering = steering_of(world, slots);
    Unit* const units = world.units.data();
    parallel_for(world.host.tasks, slots.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        const Sky sky(world);
        for (size_t i = begin; i < end; ++i) {
            if (i + prefetch_ahead < end) prefetch(units + slots[i + prefetch_ahead]);
            Unit& unit = units[slots[i]];
            if constexpr (Local) {
                const Stats& stats = stats_of(world, unit);
                const float top = lesser(stats.max_speed * steps_per_second, limits::speed);
                sky.fly(unit, sky.steered(unit, steering[i] + pull_of_home(world, unit, stats), top));
            } else {
                sky.fly(unit, unit.leader == 0 ? steering[i] : sky.steered(unit, steering[i], unit.walk.x));
            }
        }
    });
}

}  // namespace

void move_fliers(World& world) {
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> slots) {
        if (!type.flies) return;
        if (type.local) return fly_flock<true>(world, slots);
        fly_flock<false>(world, slots);
    });
}

}  // namespace throng
