#include "goals/noticing.hpp"

#include "goals/searching.hpp"

namespace throng {
namespace {

// It turns from one to another only so often, in seconds, and only for one that is so much nearer.
constexpr double switch_every = 0.3;
constexpr float much_nearer = 0.7F;

}  // namespace

UnitView notice(Decision& decision, const Goal& goal) {
    const Agent unit = decision.unit;
    const Plan& before = unit.plan();
    const bool remembers = decision.is_running && decision.now() < before.until;
    const UnitView last = remembers ? find_awake(unit.world(), before.other) : UnitView();
    UnitView found = seek(unit, decision.common.briefing, {goal.whom, sight_of(unit, goal.within)},
                          [&](UnitView other) { return other == last || can_see(unit, other); });
    if (!found) return last;
    const auto distance_to = [&](UnitView other) { return length_of(other.position() - unit.position()); };
    const bool may_switch = (decision.now() + unit.id()) % unit.rules().period(switch_every) == 0;
    if (last && (!may_switch || distance_to(found) > much_nearer * distance_to(last)) &&
        matches(goal.whom, unit, last, Intention::notice))
        found = last;
    Plan& plan = decision.plan();
    plan.other = found.id();
    plan.until = decision.now() + 1 + unit.rules().period(lingering_seconds(decision, goal));
    return found;
}

}  // namespace throng
