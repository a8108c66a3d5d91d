#include "wolves/temper.hpp"

#include <algorithm>

#include "combat/targets.hpp"
#include "flocks/leaders.hpp"
#include "minds/pursuit.hpp"
#include "wolves/provocations.hpp"

namespace throng {
namespace {

using Cause = Provocation::Cause;

// The one place where a decision sees another's: a straggler is out of its pack from the moment that it
// decides to leave. So on a tick with a straggler, wolves decide one after another.
bool has_left_pack(UnitView wolf) {
    return has_straggled(wolf) && includes(wolf.world().scratch.deeds[wolf.slot()], Deed::leave_leader);
}

bool answers(UnitView wolf, const UnitType& personality, const Provocation& provocation) {
    switch (provocation.cause) {
        case Cause::owner_hurt: return wolf.ties().owner != 0;
        case Cause::wolf_hurt: return provocation.wolf != wolf.id() || personality.defends_itself;
        case Cause::owner_struck: return wolf.ties().owner != 0 && personality.joins_attacks;
    }
    return false;
}

// One that has given up a chase starts no other that would end at its limit.
bool is_within_limit(Agent wolf, UnitView foe) {
    const Vec3 anchor = anchor_of(wolf);
    const float limit_squared = squared(wolf.stats().chase_limit);
    return ground_distance_squared(wolf.position(), anchor) <= limit_squared &&
           (!wolf.wolf().wary || ground_distance_squared(anchor, foe.position()) <= limit_squared);
}

}  // namespace

Id circle_of(UnitView wolf) {
    const Ties& ties = wolf.ties();
    if (ties.owner != 0) return ties.owner;
    return ties.leader != 0 && !has_left_pack(wolf) ? ties.leader : wolf.id();
}

bool may_attack(UnitView wolf, UnitView other) {
    const Ties& ties = wolf.ties();
    if (other == wolf || other.id() == ties.owner || other.id() == ties.leader) return false;
    if (are_allies(wolf, other)) return false;
    if (ties.owner != 0 && other.ties().owner == ties.owner) return false;
    return other.kind() != Kind::wolf || circle_of(other) != circle_of(wolf);
}

Vec3 anchor_of(Agent unit) {
    const Wolf& wolf = unit.wolf();
    if (wolf.order == WolfOrder::guard) return wolf.post;
    if (const Id circle = circle_of(unit); circle != unit.id())
        return find_any(unit.world(), circle).position();
    return unit.mind().target != 0 || wolf.returning ? wolf.chase_start : unit.position();
}

UnitView owners_attacker(Agent wolf) {
    const World& world = wolf.world();
    if (world.provocations.empty() || wolf.ties().owner == 0 || !has_pursuits(world)) return {};
    const std::span<const Provocation> provocations =
        with_key(world.provocations, &Provocation::circle, wolf.ties().owner);
    const auto has_hurt_owner = [&](Id foe) {
        const std::span<const Provocation> acts = with_key(provocations, &Provocation::foe, foe);
        return !acts.empty() && acts.front().cause == Cause::owner_hurt;
    };
    if (const UnitView target = current_target(wolf)) {
        if (has_hurt_owner(target.id())) return target;
        if (world.tick < wolf.wolf().defends_until) return {};
    }
    if (provocations.empty()) return {};
    return detected(wolf, {wolf.stats().detect_range, mark::fighter}, [&](UnitView foe) {
        return has_hurt_owner(foe.id()) && may_attack(wolf, foe) && is_within_limit(wolf, foe) &&
               (wolf.pursuit().called_off ? is_in_view_to_fight(wolf, foe) : may_take(wolf, foe));
    });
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
        return detected(wolf, {wolf.stats().detect_range, marks}, [&](UnitView foe) {
            return wanted(foe) && may_attack(wolf, foe) && is_within_limit(wolf, foe) && may_take(wolf, foe);
        });
    };
    const auto provokes = [&](UnitView foe) {
        const std::span<const Provocation> acts = with_key(provocations, &Provocation::foe, foe.id());
        return std::any_of(acts.begin(), acts.end(),
                           [&](const Provocation& act) { return answers(wolf, personality, act); });
    };
    if (const UnitView foe = provocations.empty() ? UnitView() : find(mark::fighter, provokes)) return foe;
    if (!charges) return {};
    return find(mark::stray | mark::enemy,
                [&](UnitView foe) { return foe.kind() != Kind::tower && !are_at_peace(wolf, foe); });
}

}  // namespace throng
