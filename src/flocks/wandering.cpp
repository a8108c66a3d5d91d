#include "flocks/wandering.hpp"

#include "flocks/flocker.hpp"
#include "math/random.hpp"
#include "minds/orders.hpp"
#include "motion/air_ways.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

constexpr float homing_turn = 2;        // times wander_turn
constexpr float steepest_climb = 0.5F;  // of its speed
constexpr float wander_sight = 2;       // seconds

// From -1 to 1, and smooth in time.
float random_turn(UnitView unit) {
    const World& world = unit.world();
    const Tick period = world.rules->period(world.rules->flocking.wander_every);
    const Tick knot = world.tick / period;
    const float from = Dice(world.seed, unit.id(), Purpose::wander, knot).between(-1, 1);
    const float to = Dice(world.seed, unit.id(), Purpose::wander, knot + 1).between(-1, 1);
    return from + (to - from) * static_cast<float>(world.tick - knot * period) / static_cast<float>(period);
}

float turning_circle(const Rules& rules, float speed) {
    return speed / greater(homing_turn * rules.flocking.wander_turn, 0.1F);
}

// The way back from the bounds or from too far afield; zero where it is free to roam.
Vec2 way_back(Agent unit, float speed) {
    const Rules& rules = unit.rules();
    const Vec2 here = flat(unit.position());
    const Vec2 low = flat(rules.bounds.min);
    const Vec2 high = flat(rules.bounds.max);
    const float margin = rules.flocking.bounds_margin + turning_circle(rules, speed);
    const auto inward = [&](int axis) {
        return (here[axis] < low[axis] + margin ? 1.0F : 0.0F) -
               (here[axis] > high[axis] - margin ? 1.0F : 0.0F);
    };
    if (const Vec2 in{inward(0), inward(1)}; !is_zero(in)) return direction_of(in);
    const Vec2 to_home = flat(unit.mind().home) - here;
    const float home_radius = unit.stats().home_radius;
    return home_radius > 0 && length_squared(to_home) > squared(home_radius) ? direction_of(to_home)
                                                                             : Vec2(0);
}

// The nearest direction to `heading` in which a wandering walker has `room` ahead; zero if it has it now.
Vec2 way_round(UnitView unit, Vec2 heading, float room) {
    const Vec2 here = flat(unit.position());
    const auto is_open = [&](Vec2 way) {
        const Vec2 to = here + way * room;
        return terrain_rules(unit.world()).is_clear(unit, unit.position(), to, unit.radius()) &&
               !shuns(unit, to);
    };
    if (is_open(heading)) return Vec2(0);
    for (const auto [cosine, sine] : turns_aside) {
        for (const float side : {1.0F, -1.0F}) {
            const Vec2 way = heading * cosine + across(heading) * (side * sine);
            if (is_open(way)) return way;
        }
    }
    return -heading;
}

// With its nose to a wall, a brink or a body, the nearest way round may be now on one side and now on the
// other.
bool is_up_against_something(UnitView unit, Vec2 heading, float speed) {
    if (!unit.rules().world.wanderers_turn_at_walls || unit.flies()) return false;
    const Vec2 to = flat(unit.position()) + heading * (unit.radius() + speed * unit.world().tick_seconds());
    if (unit.crowding().held_up != 0 || kept_within(flat(unit.rules().bounds), to) != to) return true;
    return unit.world().has_terrain() &&
           (!terrain_rules(unit.world()).is_clear(unit, unit.position(), to, unit.radius()) ||
            shuns(unit, to));
}

Vec2 wander_heading(Agent unit, float speed) {
    const Vec2 heading = direction_of(flat(unit.motion().heading), Vec2(1, 0));
    Vec2 back = way_back(unit, speed);
    if (unit.world().has_terrain() && !unit.flies()) {
        const Vec2 open = way_round(unit, heading, turning_circle(unit.rules(), speed) + 2 * unit.radius());
        if (!is_zero(open)) back = open;
    }
    float turn = 0;
    if (is_up_against_something(unit, heading, speed)) {
        turn = unit.id() % 2 == 0 ? homing_turn : -homing_turn;
    } else if (is_zero(back)) {
        turn = random_turn(unit);
    } else {
        const float side = dot(across(heading), back);
        turn = homing_turn *
               (dot(heading, back) > 0 ? clamped(2 * side, -1.0F, 1.0F) : (side < 0 ? -1.0F : 1.0F));
    }
    const float angle = turn * unit.rules().flocking.wander_turn * unit.world().tick_seconds();
    return direction_of(heading + across(heading) * angle);
}

// One step of a `move`. Nothing if it has arrived.
std::optional<Vec3> fly_as_ordered(Agent unit, float speed) {
    Mind& mind = unit.mind();
    const std::optional<Vec3> velocity =
        unit.world().has_terrain() ? terrain_rules(unit.world()).fly_to_goal(unit, mind.goal, speed)
                                   : flying::straight_to(unit, nearest_free_spot(unit, mind.goal), speed);
    if (velocity) mind.state = unit.way().waiting ? State::idle : State::move;
    return velocity;
}

}  // namespace

void lead_on_the_ground(Agent unit, float top) {
    Mind& mind = unit.mind();
    mind.following = false;
    if (mind.order != Order::none && carry_out_order(unit, top)) return;
    if (mind.order != Order::none) {
        mind.state = State::idle;
        return;
    }
    const float speed = top * unit.stats().wander_speed;
    mind.state = speed > 0 ? State::wander : State::idle;
    if (speed == 0) return;
    const Vec2 heading = wander_heading(unit, speed);
    // At a brink it turns on the spot.
    const Vec2 next = flat(unit.position()) + heading * (unit.radius() + speed * unit.world().tick_seconds());
    walk_along(unit, heading, speed);
    if (shuns(unit, next)) unit.intent().walk = Vec2(0);
}

Vec3 lead_in_the_air(Agent unit, float top) {
    const World& world = unit.world();
    const Vec3 here = unit.position();
    Mind& mind = unit.mind();
    if (mind.order == Order::move) {
        if (const std::optional<Vec3> velocity = fly_as_ordered(unit, top)) return *velocity;
        complete_move(unit);
        if (mind.order == Order::move) return fly_as_ordered(unit, top).value_or(Vec3(0));
    }
    if (mind.order != Order::none) {
        mind.state = State::idle;
        return Vec3(0);
    }
    const float speed = lesser(top * unit.stats().wander_speed, top);
    const float least_height = 2 * world.rules->flocking.lift_height;
    const float lowest = ground_height(unit, here, least_height + speed) + least_height;
    const float height = lesser(greater(mind.home.y, lowest), world.rules->bounds.max.y);
    const float climb = clamped(height - here.y, -steepest_climb * speed, steepest_climb * speed);
    mind.state = speed > 0 ? State::wander : State::idle;
    const Vec3 velocity = limited(lifted(wander_heading(unit, speed) * speed, climb), speed);
    return world.has_terrain()
               ? terrain_rules(world).avoiding_velocity(unit, velocity, here + velocity * wander_sight)
               : velocity;
}

}  // namespace throng
