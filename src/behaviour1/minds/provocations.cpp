#include "behaviour1/minds/provocations.hpp"

#include <algorithm>

#include "minds/grudges.hpp"

namespace throng::behaviour1 {
namespace {

void put_in_order(Array<Provocation>& provocations) {
    std::sort(provocations.begin(), provocations.end());
    provocations.erase(std::unique(provocations.begin(), provocations.end()), provocations.end());
}

// For one leader: it moves only those that lie between the leader's and the heir's.
void pass_to_heir(Array<Provocation>& provocations, Id leader, Id heir) {
    const auto start_of = [&](Id circle) {
        return std::partition_point(
            provocations.begin(), provocations.end(),
            [=](const Provocation& provocation) { return provocation.circle < circle; });
    };
    const auto first = start_of(leader);
    const auto end = start_of(leader + 1);
    const auto heirs_first = start_of(heir);
    for (auto provocation = first; provocation != end; ++provocation) provocation->circle = heir;
    if (leader < heir) {
        std::rotate(first, end, heirs_first);
    } else {
        std::rotate(heirs_first, first, end);
    }
    const auto joined_first = start_of(heir);
    const auto joined_end = start_of(heir + 1);
    std::sort(joined_first, joined_end);
    provocations.erase(std::unique(joined_first, joined_end), joined_end);
}

}  // namespace

// A blow provokes its victim's circle, and its source's if that is a hero.
void make_room_for_provocations(World& world, const Needs& needs) {
    if (needs.census.wolves != 0)
        make_room(world.provocations, as_size(needs.blows * (needs.census.heroes == 0 ? 1 : 2)));
}

std::span<const Provocation> with_key(std::span<const Provocation> sorted, Id Provocation::*key, Id value) {
    const auto first = std::partition_point(sorted.begin(), sorted.end(),
                                            [&](const Provocation& p) { return p.*key < value; });
    const auto end =
        std::partition_point(first, sorted.end(), [&](const Provocation& p) { return p.*key == value; });
    return sorted.subspan(static_cast<size_t>(first - sorted.begin()), static_cast<size_t>(end - first));
}

void note_provocations(World& world, const Hits& hits) {
    Array<Provocation>& provocations = world.provocations;
    if (world.census().wolves == 0) return;
    for (const Blow& blow : hits.blows) {
        if (blow.source == 0) continue;
        const UnitView victim = find_any(world, blow.victim);
        if (victim.kind() == Kind::hero)
            provocations.push_back({victim.id(), blow.source, Provocation::Cause::owner_hurt});
        if (victim.kind() == Kind::wolf)
            provocations.push_back(
                {head_of(victim), blow.source, Provocation::Cause::wolf_hurt, victim.id()});
        if (blow.by_hero)
            provocations.push_back({blow.source, victim.id(), Provocation::Cause::owner_struck});
    }
    put_in_order(provocations);
}

void pass_on_provocations(World& world) {
    if (world.provocations.empty() || world.scratch.departures.heirs.empty()) return;
    const Departures& departures = world.scratch.departures;
    const auto heir_of = [&](UnitView leader) {
        return leader && leader.kind() == Kind::wolf ? departures.heirs[leader.slot()] : 0;
    };
    const auto has_any_to_pass = [&](Slot slot) {
        const UnitView leader(world, slot);
        return heir_of(leader) != 0 &&
               !with_key(world.provocations, &Provocation::circle, leader.id()).empty();
    };
    const auto first = std::find_if(departures.slots.begin(), departures.slots.end(), has_any_to_pass);
    if (first == departures.slots.end()) return;
    if (std::none_of(first + 1, departures.slots.end(), has_any_to_pass))
        return pass_to_heir(world.provocations, world.units.identity[*first].id, departures.heirs[*first]);
    for (Provocation& provocation : world.provocations) {
        if (const Id heir = heir_of(find_any(world, provocation.circle)); heir != 0)
            provocation.circle = heir;
    }
    put_in_order(world.provocations);
}

}  // namespace throng::behaviour1
