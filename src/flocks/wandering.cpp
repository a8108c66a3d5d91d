#include "flocks/wandering.hpp"

#include "flocks/avoidance.hpp"
#include "flocks/flocker.hpp"
#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

constexpr float homing_turn = 2;        // times wander_turn
constexpr float steepest_climb = 0.5F;  // of its speed
constexpr float wander_sight = 2;       // seconds

// From -1 to 1, and smooth in time.
float whim(const World& world, const Unit& unit) {
    const Tick period = world.rules->period(world.rules->flocking.wander_every);
    const Tick knot = world.tick / period;
    const float from = Dice(world.seed, unit.id, Purpose::wander, knot).between(-1, 1);
    const float to = Dice(world.seed, unit.id, Purpose::wander, knot + 1).between(-1, 1);
    return from + (to - from) * static_cast<float>(world.tick - knot * period) / static_cast<float>(period);
}

float turning_circle(const World& world, float speed) {
    return speed / greater(homing_turn * world.rules->flocking.wander_turn, 0.1F);
}

// The way back from the bounds or from too far afield; zero where it is free to roam.
Vec2 way_back(const World& world, const Unit& unit, const Stats& stats, float speed) {
    const Flocking& flocking = world.rules->flocking;
    const Vec2 here = flat(unit.position);
    const Vec2 low = flat(world.rules->bounds.min);
    const Vec2 high = flat(world.rules->bounds.max);
    const float margin = flocking.bounds_margin + turning_circle(world, speed);
    const auto inward = [&](int axis) {
        return (here[axis] < low[axis] + margin ? 1.0F : 0.0F) -
               (here[axis] > high[axis] - margin ? 1.0F : 0.0F);
    };
    if (const Vec2 in{inward(0), inward(1)}; !is_zero(in)) return direction_of(in);
    const Vec2 to_home = flat(unit.home) - here;
    const bool strayed = stats.home_radius > 0 && length_squared(to_home) > squared(stats.home_radius);
    return strayed ? direction_of(to_home) : Vec2(0);
}

Vec2 wander_heading(const World& world, const Unit& unit, const Stats& stats, float speed) {
    const Vec2 heading = direction_of(flat(unit.heading), Vec2(1, 0));
    Vec2 back = way_back(world, unit, stats, speed);
    if (world.has_terrain && !unit.flies) {
        const Vec2 open = way_round(world, unit, heading, turning_circle(world, speed) + 2 * unit.radius);
        if (!is_zero(open)) back = open;
    }
    float turn = 0;
    if (is_zero(back)) {
        turn = whim(world, unit);
    } else {
        const float side = dot(across(heading), back);
        turn = homing_turn *
               (dot(heading, back) > 0 ? clamped(2 * side, -1.0F, 1.0F) : (side < 0 ? -1.0F : 1.0F));
    }
    const float angle = turn * world.rules->flocking.wander_turn * world.caches.tick_seconds;
    return direction_of(heading + across(heading) * angle);
}

// Having arrived, it stays until it is told otherwise.
void stay(Unit& unit) {
    unit.order = Order::stop;
    unit.goal = Vec3(0);
    unit.state = State::idle;
}

}  // namespace

void lead_on_the_ground(World& world, Unit& unit) {
    const Stats& stats = stats_of(world, unit);
    const float top = top_speed(unit, stats);
    unit.following = false;
    if (unit.order == Order::move && !has_arrived(world, unit, unit.goal)) {
        walk_towards(world, unit, unit.goal, top);
        unit.state = unit.way.waiting ? State::idle : State::move;
        return;
    }
    if (unit.order != Order::none) return stay(unit);
    const float speed = top * stats.wander_speed;
    unit.state = speed > 0 ? State::wander : State::idle;
    if (speed > 0) walk_along(unit, wander_heading(world, unit, stats, speed), speed);
}

void lead_in_the_air(World& world, Unit& unit, Vec3& force) {
    const Stats& stats = stats_of(world, unit);
    const float top = top_speed(unit, stats);
    force = Vec3(0);
    if (unit.order == Order::move) {
        const Vec3 ahead = nearest_free_spot(world, unit, unit.goal) - unit.position;
        if (length_squared(ahead) > squared(2 * arrival_margin)) {
            unit.state = State::move;
            force = limited(ahead * world.caches.ticks_per_second, top);
            if (world.has_terrain) force = avoiding_velocity(world, unit, force, unit.position + ahead);
            return;
        }
    }
    if (unit.order != Order::none) return stay(unit);
    const float speed = lesser(top * stats.wander_speed, top);
    const float lowest = ground_height(world, flat(unit.position)) + 2 * world.rules->flocking.lift_height;
    const float height = lesser(greater(unit.home.y, lowest), world.rules->bounds.max.y);
    const float climb = clamped(height - unit.position.y, -steepest_climb * speed, steepest_climb * speed);
    unit.state = speed > 0 ? State::wander : State::idle;
    force = limited(lifted(wander_heading(world, unit, stats, speed) * speed, climb), speed);
    if (world.has_terrain)
        force = avoiding_velocity(world, unit, force, unit.position + force * wander_sight);
}

}  // namespace throng
