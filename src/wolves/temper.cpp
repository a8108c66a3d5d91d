#include "wolves/temper.hpp"

#include <algorithm>

#include "combat/targets.hpp"
#include "motion/ground.hpp"

namespace throng {
namespace {

using Cause = Provocation::Cause;

// Wolves of one circle are allies.
Id circle_of(const Unit& wolf) {
    if (wolf.owner != 0) return wolf.owner;
    return wolf.leader != 0 ? wolf.leader : wolf.id;
}

std::span<const Provocation> with_key(std::span<const Provocation> sorted, Id Provocation::*key, Id value) {
    const auto first = std::partition_point(sorted.begin(), sorted.end(),
                                            [&](const Provocation& p) { return p.*key < value; });
    const auto end =
        std::partition_point(first, sorted.end(), [&](const Provocation& p) { return p.*key == value; });
    return sorted.subspan(static_cast<size_t>(first - sorted.begin()), static_cast<size_t>(end - first));
}

void put_in_order(Array<Provocation>& provocations) {
    std::sort(provocations.begin(), provocations.end());
    provocations.erase(std::unique(provocations.begin(), provocations.end()), provocations.end());
}

bool answers(const Unit& wolf, const UnitType& personality, const Provocation& provocation) {
    switch (provocation.cause) {
        case Cause::owner_hurt: return wolf.owner != 0;
        case Cause::wolf_hurt: return provocation.wolf != wolf.id || personality.defends_itself;
        case Cause::owner_struck: return wolf.owner != 0 && personality.joins_attacks;
    }
    return false;
}

// One that has given up a chase starts no other that would end at its limit.
bool is_within_limit(const World& world, const Unit& unit, Vec3 anchor, const Unit& foe) {
    if (!wolf_of(world, unit).wary) return true;
    const Stats& stats = stats_of(world, unit);
    return ground_distance_squared(anchor, foe.position) <= squared(stats.chase_limit);
}

}  // namespace

bool may_attack(const Unit& wolf, const Unit& other) {
    if (other.id == wolf.id || other.id == wolf.owner || other.id == wolf.leader) return false;
    if (wolf.team != Team::none && other.team == wolf.team) return false;
    if (wolf.owner != 0 && other.owner == wolf.owner) return false;
    return other.kind != Kind::wolf || circle_of(other) != circle_of(wolf);
}

Vec3 anchor_of(World& world, const Unit& unit) {
    const Wolf& wolf = wolf_of(world, unit);
    if (wolf.order == WolfOrder::guard) return wolf.post;
    if (circle_of(unit) != unit.id) return find_any(world, circle_of(unit))->position;
    return unit.target != 0 || wolf.returning ? wolf.chase_start : unit.position;
}

const Unit* pick_fight(World& world, const Unit& wolf) {
    const UnitType& personality = type_of(world, wolf);
    const bool guards = wolf_of(world, wolf).order == WolfOrder::guard;
    const bool charges = personality.charges || (guards && personality.charges_on_guard);
    const std::span<const Provocation> provocations =
        with_key(world.provocations, &Provocation::circle, circle_of(wolf));
    if (!charges && provocations.empty()) return nullptr;

    const Stats& stats = stats_of(world, wolf);
    const auto find = [&](Marks marks, auto wanted) -> const Unit* {
        return nearest(world, wolf, {stats.detect_range, marks}, [&](const Unit& foe) {
            if (!wanted(foe) || !may_attack(wolf, foe)) return false;
            const Vec3 anchor = anchor_of(world, wolf);
            return ground_distance_squared(wolf.position, anchor) <= squared(stats.chase_limit) &&
                   is_within_limit(world, wolf, anchor, foe) && can_see(world, wolf, foe);
        });
    };
    const auto provokes = [&](const Unit& foe) {
        const std::span<const Provocation> deeds = with_key(provocations, &Provocation::foe, foe.id);
        return std::any_of(deeds.begin(), deeds.end(),
                           [&](const Provocation& deed) { return answers(wolf, personality, deed); });
    };
    if (const Unit* foe = provocations.empty() ? nullptr : find(mark::fighter, provokes)) return foe;
    if (!charges) return nullptr;
    return find(mark::stray | mark::enemies_of(wolf.team),
                [](const Unit& foe) { return foe.kind != Kind::tower; });
}

void note_provocations(World& world) {
    Array<Provocation>& provocations = world.provocations;
    if (world.caches.census.wolves == 0) return;
    for (const Blow& blow : world.caches.blows) {
        if (blow.source == 0) continue;
        const Unit& victim = *find_any(world, blow.victim);
        if (victim.kind == Kind::hero) provocations.push_back({victim.id, blow.source, Cause::owner_hurt});
        if (victim.kind == Kind::wolf)
            provocations.push_back({circle_of(victim), blow.source, Cause::wolf_hurt, victim.id});
        if (blow.by_hero) provocations.push_back({blow.source, victim.id, Cause::owner_struck});
    }
    put_in_order(provocations);
}

void pass_on_provocations(World& world) {
    bool passed = false;
    for (Provocation& provocation : world.provocations) {
        const Unit* leader = find_any(world, provocation.circle);
        if (leader == nullptr || leader->kind != Kind::wolf || !leader->abdicated || leader->group == 0)
            continue;
        provocation.circle = leader->group;
        passed = true;
    }
    if (passed) put_in_order(world.provocations);
}

}  // namespace throng
