#include "behaviour1/minds/temper.hpp"

#include <algorithm>

#include "behaviour1/minds/provocations.hpp"
#include "combat/targets.hpp"
#include "flocks/leaders.hpp"
#include "motion/ground.hpp"
#include "wolves/chasing.hpp"

namespace throng::behaviour1 {
namespace {

using Cause = Provocation::Cause;

// The one place where a decision sees another's: a straggler is out of its pack from the moment that it
// decides to leave. So on a tick with a straggler, wolves decide one after another.
bool has_left_pack(UnitView wolf) {
    return has_straggled(wolf) && includes(wolf.world().scratch.deeds[wolf.slot()], Deed::leave_leader);
}

// Wolves of one circle are allies.
Id circle_of(UnitView wolf) {
    return wolf.ties().leader != 0 && has_left_pack(wolf) ? wolf.id() : head_of(wolf);
}

bool answers(UnitView wolf, const UnitType& personality, const Provocation& provocation) {
    switch (provocation.cause) {
        case Cause::owner_hurt: return wolf.ties().owner != 0;
        case Cause::wolf_hurt: return provocation.wolf != wolf.id() || personality.defends_itself;
        case Cause::owner_struck: return wolf.ties().owner != 0 && personality.joins_attacks;
    }
    return false;
}

}  // namespace

bool may_bite(UnitView wolf, UnitView other) {
    return !is_on_side_of(wolf, other) && (other.kind() != Kind::wolf || circle_of(other) != circle_of(wolf));
}

UnitView pick_fight(Agent wolf) {
    const World& world = wolf.world();
    const UnitType& personality = wolf.type();
    const bool guards = wolf.wolf().order == WolfOrder::guard;
    const bool charges = personality.charges || (guards && personality.charges_on_guard);
    std::span<const Provocation> provocations = world.provocations;
    if (!provocations.empty()) provocations = with_key(provocations, &Provocation::circle, circle_of(wolf));
    if (!charges && provocations.empty()) return {};

    const auto find = [&](Marks marks, auto wanted) {
        return nearest(wolf, {wolf.stats().detect_range, marks}, [&](UnitView foe) {
            return wanted(foe) && may_bite(wolf, foe) && is_within_chase_limit(wolf, foe) &&
                   can_see(wolf, foe);
        });
    };
    const auto provokes = [&](UnitView foe) {
        const std::span<const Provocation> acts = with_key(provocations, &Provocation::foe, foe.id());
        return std::any_of(acts.begin(), acts.end(),
                           [&](const Provocation& act) { return answers(wolf, personality, act); });
    };
    if (const UnitView foe = provocations.empty() ? UnitView() : find(mark::fighter, provokes)) return foe;
    if (!charges) return {};
    return find(mark::stray | mark::enemy, [](UnitView foe) { return foe.kind() != Kind::tower; });
}

}  // namespace throng::behaviour1
