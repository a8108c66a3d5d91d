// The checks on what goals and grudges have left in a loaded state.
#include "goals/routines.hpp"
#include "record/checks.hpp"
#include "record/values.hpp"

namespace throng::checks {

void check_goal_and_plan(const Checks& check, UnitView unit) {
    const Mind& mind = unit.mind();
    const UnitType& type = unit.type();
    check.between<size_t>(mind.running, 0, type.goals.size(), "goal_number");
    check.require(
        mind.activity == (mind.running == 0 ? Activity::none : type.goals[mind.running - 1].activity),
        "activity", "is not that of its goal");
    check.require(mind.running != 0 || !mind.took_over, "took_over", "is set on a unit with no goal");
    check.between<size_t>(mind.rule, 0, type.targets.size(), "target_rule");
    check.deadline(mind.young_until, "young_until");
    check.deadline(mind.settled_at, "settled_at");
    check.require(check.rules.behaviour != 1 || mind.settled_at == 0, "settled_at", "is not in behaviour 1");
    check.deadline(unit.pursuit().rests_until, "pursuit.rests_until");

    const Plan& plan = unit.plan();
    check.require(check.rules.behaviour != 1 || is_blank(plan), "plan", "is not in behaviour 1");
    check.within(plan.spot, farthest, "plan.spot");
    check.past_id(plan.other, "plan.other");
    check.deadline(plan.until, "plan.until");

    const bool waits = unit.kind() == Kind::monster && mind.state == State::dead;
    check.limited(unit.details().returns_at, waits ? 1 : 0, waits ? last_deadline : 0, "returns_at");
}

void check_routine(const Checks& check, UnitView unit) {
    const Routine& routine = unit.routine();
    if (is_blank(routine)) return;
    check.require(check.rules.behaviour != 1, "routine", "is not in behaviour 1");
    check.between(routine.until, check.world.tick + 1, last_deadline, "routine.until");
    check.within(routine.wish, fastest, "routine.wish");
    check.between(routine.leg, 0, 16 * farthest, "routine.leg");
    check.between(routine.nearest, -1, squared(16 * farthest), "routine.nearest");
    check.between(routine.farthest, 0, squared(16 * farthest), "routine.farthest");
    check.between(routine.sight, 0, 16 * squared(farthest), "routine.sight");
    check.between<Cases>(routine.watched, 0, cases_of(Scope::flying_boids) - 1, "routine.watched");
    check.past_id(routine.other, "routine.other");
    check.require(fits_its_routine(unit), "routine", "does not fit the rest of the unit");
}

void check_grudges(const Checks& check) {
    const Array<Grudge>& grudges = check.world.grudges;
    check.require(check.rules.behaviour != 1 || grudges.empty(), "grudges", "is not in behaviour 1");
    const auto falls = [](const Grudge& a, const Grudge& b) { return a.key() >= b.key(); };
    check.require(std::adjacent_find(grudges.begin(), grudges.end(), falls) == grudges.end(), "grudges",
                  "is out of order");
    for (const Grudge& grudge : grudges) {
        for (const Id id : {grudge.holder, grudge.other, grudge.victim.id, grudge.victim.owner})
            check.past_id(id, "grudges");
        check.team(grudge.victim.team, "grudges.victim.team");
        check.deadline(grudge.at, "grudges.at");
        check.deadline(grudge.until, "grudges.until");
    }
}

}  // namespace throng::checks
