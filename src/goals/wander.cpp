// It goes from one spot to another within `radius` of its home. A walker stands a while at each.
#include "goals/goals.hpp"
#include "goals/searching.hpp"
#include "math/random.hpp"
#include "motion/flying.hpp"
#include "motion/walking.hpp"

namespace throng::goals {
namespace {

constexpr float most_delay = 2;  // it gives up on a spot after this many times as long as the way should take
constexpr float near_a_spot = 0.3F;  // is as good as on it
constexpr float flatness = 0.25F;    // of the radius: how far a flier or a swimmer rises and sinks
constexpr int rolls = 4;

// One that it can go straight to, which keeps it from water and from drops. From afar, any will do.
Vec3 roll_spot(Agent unit, float radius, Dice& dice) {
    const Vec3 home = unit.mind().home;
    const Vec3 here = unit.position();
    const bool is_afar = ground_distance_squared(here, home) > squared(radius);
    Vec3 spot = here;
    for (int roll = 0; roll < rolls && length_squared(spot - here) < squared(radius / 4); ++roll) {
        const Vec3 offset = is_on_foot(unit) ? lifted(dice.in_disc()) : dice.in_ball() * Vec3(1, flatness, 1);
        const Vec3 rolled = position_meant(unit, kept_within(unit.rules().bounds, home + offset * radius));
        const Vec3 reached = within_reach(unit, is_afar ? home : here, rolled);
        if (ground_distance_squared(reached, home) <= squared(radius)) spot = reached;
    }
    return is_afar && spot == here ? home : spot;
}

bool is_at(Agent unit, Vec3 spot, float speed) {
    if (unit.way().waiting) return true;
    // A boid in the air turns for the next before it has to stop.
    if (unit.flies()) return length_squared(spot - unit.position()) <= squared(near_a_spot + 0.7F * speed);
    return has_arrived(unit, spot, near_a_spot);
}

}  // namespace

bool wander(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    const Minds& table = decision.table();
    const float speed = speed_for(unit, goal, table.wander_speed * own_speed(unit));
    Plan& plan = decision.plan();
    Dice dice(unit.world().seed, unit.id(), Purpose::stroll, decision.now());
    if (plan.under_way && (decision.now() >= plan.until || is_at(unit, plan.spot, speed))) {
        const float pause = is_on_foot(unit) ? table.wander_pause * dice.between(0.5F, 1.5F) : 0;
        plan = {.until = decision.now() + unit.rules().ticks(pause)};
    }
    if (!plan.under_way && decision.now() >= plan.until) {
        plan.spot = roll_spot(unit, sight_of(unit, goal.radius).range, dice);
        const float seconds = most_delay * length_of(plan.spot - unit.position()) / greater(speed, 0.01F);
        plan.until = decision.now() + unit.rules().period(seconds + 1);
        plan.under_way = !is_on_foot(unit) || ground_distance(plan.spot, unit.position()) > near_a_spot;
    }
    if (plan.under_way) walk_towards(unit, plan.spot, speed);
    unit.mind().state = plan.under_way && speed > 0 ? State::wander : State::idle;
    return true;
}

}  // namespace throng::goals
