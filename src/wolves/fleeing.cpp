#include "wolves/fleeing.hpp"

#include "minds/pursuit.hpp"
#include "minds/refuges.hpp"
#include "motion/walking.hpp"
#include "wolves/chasing.hpp"

namespace throng {
namespace {

// It runs to half of this beyond the distance that it keeps, and goes about its business beyond all of it.
constexpr float flee_margin = 1;

float flee_distance(UnitView unit) { return unit.tables().wolf_life.flee_distance; }

// Along the circle round the attacker, by the shorter way to the goal.
void circle_round(Agent unit, Vec2 away, Vec2 to_goal) {
    const float speed = length_of(unit.intent().walk);
    const Vec2 side = direction_of(dot(across(away), to_goal) < 0 ? -across(away) : across(away));
    const Vec2 next = direction_of(away + side * (speed * unit.world().tick_seconds())) * length_of(away);
    walk_along(unit, direction_of(next - away, side), speed);
}

void turn_aside(Agent unit, UnitView attacker) {
    Intent& intent = unit.intent();
    const float clear = flee_distance(unit) + flee_margin;
    const Vec2 away = flat(unit.position() - attacker.position());
    const float after = length_of(away + intent.walk * unit.world().tick_seconds());
    if (after >= clear || after >= length_of(away)) return;
    const Vec2 to_anchor = flat(anchor_of(unit) - attacker.position());
    if (unit.mind().following && length_of(to_anchor) > clear) return circle_round(unit, away, to_anchor);
    intent.walk = Vec2(0);
    intent.leg = 0;
    // One that wanders must be free to turn, or it would never leave.
    if (unit.mind().state != State::wander) intent.facing = Vec2(0);
}

}  // namespace

bool run_from(Agent unit, UnitView attacker, float speed) {
    return flee_from(unit, attacker.position(), flee_distance(unit) + flee_margin / 2, speed);
}

void keep_clear_of(Agent unit, UnitView attacker) {
    const Vec2 wish = unit.intent().walk;
    turn_aside(unit, attacker);
    if (has_pursuits(unit.world()))
        avoid_sliding_back(unit, wish, attacker.position(), flee_distance(unit) + flee_margin);
}

}  // namespace throng
