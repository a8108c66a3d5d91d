#include "flocks/following.hpp"

#include "flocks/leaders.hpp"
#include "math/random.hpp"
#include "minds/settling.hpp"
#include "motion/ground.hpp"
#include "motion/placing.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

// For a follower that is far enough off. False if it has no way back, and has straggled too far to stay.
THRONG_OUT_OF_LINE bool try_to_teleport(Agent unit) {
    const Stats& stats = unit.stats();
    if (unit.world().has_terrain() && !terrain_rules(unit.world()).has_way_to(unit, unit.leader().position()))
        return !(unit.way().falls_short && has_straggled(unit));
    // The edge of a very large herd is as near as it can get.
    if (!unit.flies() && is_crowded_out(unit, unit.leader().position(), stats.start_distance)) return true;
    if (landing_for(unit, unit.leader(), unit.rules().flocking.teleport_radius,
                    square_root(stats.teleport_distance_squared)))
        decide_to_teleport(unit);
    return true;
}

// Whether it has a leader, and keeps it.
THRONG_INLINE bool keep_in_touch(Agent unit, bool may_teleport) {
    if (unit.ties().leader == 0) return false;
    if (has_sleeping_leader(unit)) {
        if (unit.ties().appointed) {
            unit.mind().home = unit.leader().position();  // it wanders there until the leader wakes
        } else {
            decide_to_leave_leader(unit);
        }
        return false;
    }
    const Stats& stats = unit.stats();
    const Vec3 leader = unit.leader().position();
    const float distance_squared = flock_distance_squared(unit, leader);
    if (distance_squared <= squared(stats.start_distance)) unit.mind().approaching = false;
    if (stats.can_teleport && !unit.mind().approaching) {
        const bool is_due =
            may_teleport && distance_squared >= stats.teleport_distance_squared && can_teleport_now(unit);
        if (!is_due || try_to_teleport(unit)) return true;
    } else if (!has_straggled(unit)) {
        return true;
    }
    decide_to_leave_leader(unit);
    return false;
}

void steer_walker(Agent unit, Vec2 velocity, float top) {
    const float speed = length_of(velocity);
    unit.intent().walk = Vec2(0);
    if (speed > 1e-3F) walk_along(unit, velocity / speed, lesser(speed, top));
}

}  // namespace

void start_flocking(Unit unit, bool has_velocity) {
    Dice dice(unit.world().seed, unit.id(), Purpose::first_heading);
    const bool local = unit.type().local;
    Motion& motion = unit.motion();
    unit.mind().home = motion.position;
    motion.heading = direction_of(unit.flies() ? dice.in_ball() : lifted(dice.in_disc()));
    if (has_velocity) {
        motion.heading =
            direction_of(unit.flies() ? motion.velocity : lifted(flat(motion.velocity)), motion.heading);
    } else if (unit.flies() || local) {
        motion.velocity = motion.heading * (top_speed(unit) * unit.rules().flocking.start_speed);
    }
    if (local) unit.mind().state = State::wander;
}

void walk_with_flock(Agent unit, Vec3 force, bool may_teleport, float top) {
    if (!keep_in_touch(unit, may_teleport)) return lead_on_the_ground(unit, top);
    const Stats& stats = unit.stats();
    const Flocking& flocking = unit.rules().flocking;
    const Vec3 leader = unit.leader().position();
    Mind& mind = unit.mind();
    const float distance_squared = separation_squared(unit.world(), unit.position(), leader);
    const bool hurries = distance_squared > squared(flocking.hurry_factor * stats.cohesion_radius);
    const float speed = top * (hurries ? flocking.hurry_speed : 1);
    const bool near_enough = !mind.following && distance_squared <= squared(stats.start_distance);
    // Those in its way are about to move on too, so it would stop only to start again.
    const bool presses_on = mind.following && !is_settled(unit) &&
                            !is_zero(unit.leader().motion().velocity) &&
                            distance_squared > squared(stats.start_distance);
    if (presses_on) walk_towards(unit, leader, speed, stats.stop_distance);
    const bool walks = presses_on || (!near_enough && keep_up(unit, leader, stats.start_distance,
                                                              stats.stop_distance, speed));
    mind.state = walks ? State::follow : State::idle;
    if (!walks) mind.approaching = false;
    if (!is_zero(force)) steer_walker(unit, unit.intent().walk + flat(force) * steps_per_second, speed);
}

Vec3 fly_with_flock(Agent unit, Vec3 force, const Sky& sky, float top) {
    if (!keep_in_touch(unit, true)) return lead_in_the_air(unit, top);
    const Stats& stats = unit.stats();
    const Motion& leader = unit.leader().motion();
    Mind& mind = unit.mind();
    const Vec3 to_leader = leader.position - unit.position();
    mind.following =
        length_squared(to_leader) > squared(mind.following ? stats.stop_distance : stats.start_distance);
    mind.state = mind.following ? State::follow : State::idle;
    float limit = top;
    if (unit.world().has_terrain()) {
        if (const std::optional<Vec3> velocity = terrain_rules(unit.world()).detour_to_leader(unit, limit)) {
            mind.state = State::follow;
            return *velocity;
        }
    }
    if (mind.following) {
        force += direction_of(to_leader) * stats.leader_weight;
    } else {
        // Any faster beside its leader, and it would loop round it.
        limit = clamped(length_of(leader.velocity), unit.rules().flocking.cruise_speed * limit, limit);
    }
    return sky.steered(unit, force, limit);
}

void mill(Agent unit, Vec3 force, float top) {
    const Vec2 turn = flat(force + pull_of_home(unit));
    const float gain = gain_of_force(unit.world());
    steer_walker(unit, flat(unit.motion().velocity) + turn * gain, top);
}

}  // namespace throng
