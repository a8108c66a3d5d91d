// It attacks the target that its `targets` choose, or goes after it. Between blows it backs off to `keep`,
// and after a kill it may `rest`.
#include "combat/lines.hpp"
#include "goals/choosing.hpp"
#include "goals/goals.hpp"
#include "goals/leash.hpp"
#include "minds/fighting.hpp"
#include "minds/refuges.hpp"
#include "motion/ground.hpp"
#include "wolves/chasing.hpp"

namespace throng::goals {
namespace {

constexpr float steps_in_range = 4;  // it backs off no farther than so many steps short of its range

bool has_heart_for_it(const Decision& decision) {
    const Agent unit = decision.unit;
    if (unit.kind() != Kind::wolf) return true;
    if (unit.wolf().fleeing || unit.wolf().returning) return false;
    return unit.mind().target == 0 || !decision.type.does(Activity::turn_back) || !is_past_chase_limit(unit);
}

// As off a ledge or round a corner. It would only have to come back.
bool would_lose_its_line(Agent unit, UnitView target) {
    if (!unit.world().has_terrain()) return false;
    const Vec3 step = lifted(unit.intent().walk, unit.intent().climb) * unit.world().tick_seconds();
    const Vec3 feet = position_meant(unit, kept_within(unit.rules().bounds, unit.position() + step));
    return !reaches_height_of(unit, target, target.position().y - feet.y) ||
           !has_line_of_attack({unit, feet}, target);
}

void back_off(Agent unit, UnitView target, float keep, float speed) {
    const bool draws_away = dot(target.motion().velocity, target.position() - unit.position()) > 0;
    if (draws_away || !can_hit_now(unit, target)) return;
    const float reach = striking_distance(unit, target, unit.stats().attack_range);
    const float margin = steps_in_range * speed * unit.world().tick_seconds();
    // With so short a reach, it would only bounce between the target's edge and its own range.
    if (reach < unit.radius() + target.radius() + 2 * margin) return;
    const float distance = lesser(striking_distance(unit, target, keep), reach - margin);
    if (!flee_from(unit, target.position(), distance, speed)) return;
    Intent& intent = unit.intent();
    intent.facing = direction_of(flat(target.position() - unit.position()), intent.facing);
    if (!would_lose_its_line(unit, target)) return;
    intent.walk = Vec2(0);
    intent.climb = 0;
}

}  // namespace

bool fight(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    if (goal.rest && decision.has_won)
        unit.pursuit().rests_until = decision.now() + unit.rules().ticks(*goal.rest);
    decision.rests = goal.rest && decision.now() < unit.pursuit().rests_until;
    const UnitView target =
        can_attack(unit) && has_heart_for_it(decision) ? choose_target(decision) : UnitView();
    if (!target) return unit.kind() == Kind::tower && unit.mind().target != 0 && keeps_aim(unit);
    if (unit.kind() == Kind::wolf && target.id() != unit.mind().target) note_start_of_chase(unit);
    const float speed = unit.kind() == Kind::tower ? 0 : speed_for(unit, goal, urgent_speed(unit));
    decision.target = target;
    throng::fight(unit, target, speed);
    if (goal.keep && unit.mind().target != 0) back_off(unit, target, *goal.keep, speed);
    decision.leash_room = keep_to_leash(unit);
    return unit.mind().target != 0;
}

}  // namespace throng::goals
