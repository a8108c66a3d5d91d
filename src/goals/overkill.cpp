#include "goals/overkill.hpp"

#include "goals/choosing.hpp"

namespace throng {
namespace {

// An order's target is not its own to change.
bool spares_blows(UnitView unit) {
    const Mind& mind = unit.mind();
    return unit.type().no_overkill && mind.activity == Activity::fight && mind.order != Order::attack;
}

// Nobody if it holds its blow.
UnitView turn_to_another(Unit unit, const Common& common) {
    Decision decision{unit, unit.type(), common};
    decision.rests =
        decision.type.goals[unit.mind().running - 1].rest && decision.now() < unit.pursuit().rests_until;
    const UnitView other = choose_target_in_range(decision);
    if (!other) {
        Deed& deeds = unit.world().scratch.deeds[unit.slot()];
        deeds = static_cast<Deed>(static_cast<unsigned>(deeds) & ~static_cast<unsigned>(Deed::begin_swing));
        return other;
    }
    unit.mind().target = other.id();
    if (unit.kind() == Kind::wolf) note_start_of_chase(unit);
    if (!unit.flies())
        unit.intent().facing = direction_of(flat(other.position() - unit.position()), unit.intent().facing);
    return other;
}

}  // namespace

void share_out_swings(World& world, const Common& common, Briefing& briefing) {
    for (const bool spares : {false, true}) {
        for_each_unit(world, [&](Unit unit) {
            if (!unit.intends(Deed::begin_swing) || spares_blows(unit) != spares) return;
            UnitView target = find_any(world, unit.mind().target);
            if (spares && briefing.is_doomed(target)) target = turn_to_another(unit, common);
            if (target) briefing.expect(target, {.amount = unit.stats().damage});
        });
    }
}

}  // namespace throng
