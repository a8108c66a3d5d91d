// It goes back to where it spawned, if it is not there. With `heal`, it is at full health when it arrives,
// and stays so while it is hurt only by those whom it cannot fight.
#include "combat/effects.hpp"
#include "goals/goals.hpp"
#include "goals/leash.hpp"
#include "goals/searching.hpp"
#include "motion/walking.hpp"

namespace throng::goals {
namespace {

constexpr float heal_every = 0.5F;  // seconds

// One that wanders is at home anywhere in its round.
float size_of_home(UnitView unit) {
    float radius = 0;
    for (const Goal& goal : unit.type().goals)
        if (goal.activity == Activity::wander) radius = greater(radius, sight_of(unit, goal.radius).range);
    return radius + home_margin(unit);
}

}  // namespace

bool go_home(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    Mind& mind = unit.mind();
    if (mind.running == 0 && decision.now() < mind.young_until) return false;  // it has only just stopped
    const bool has_fought = mind.activity == Activity::fight;
    const bool is_on_its_way =
        keep_up(unit, mind.home, size_of_home(unit), 0, speed_for(unit, goal, own_speed(unit)));
    if (is_on_its_way) {
        mind.state = unit.way().waiting ? State::idle : State::returning;
        decision.plan().under_way = true;
    } else if (decision.is_running) {
        unit.plan().under_way = false;
    }
    if (!goal.heal || unit.combat().hp >= unit.stats().hp) return is_on_its_way;
    const bool is_due = is_on_its_way ? (decision.now() + unit.id()) % unit.rules().period(heal_every) == 0
                                      : decision.is_running || has_fought || is_sniped(unit);
    if (is_due) unit.intend(Deed::recover);
    return is_on_its_way;
}

// As much of what it lacks as it has just walked of the way.
void recover(Unit unit) {
    const bool is_on_its_way = unit.mind().activity == Activity::go_home && unit.plan().under_way;
    const float walked = heal_every * length_of(unit.motion().velocity);
    const float left = is_on_its_way ? length_of(unit.mind().home - unit.position()) : 0;
    const double share = left == 0 ? 1 : walked / (walked + left);
    heal(unit, rounded(static_cast<double>(unit.stats().hp - unit.combat().hp) * share));
}

}  // namespace throng::goals
