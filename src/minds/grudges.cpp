#include "minds/grudges.hpp"

#include <algorithm>

#include "world/relations.hpp"

namespace throng {
namespace {

bool is_before(const Grudge& a, const Grudge& b) { return a.key() < b.key(); }

// Sorts them, and keeps the latest of each key.
void sort_and_thin(Array<Grudge>& grudges) {
    std::sort(grudges.begin(), grudges.end(), [](const Grudge& a, const Grudge& b) {
        return std::tuple(a.key(), b.at, b.until) < std::tuple(b.key(), a.at, a.until);
    });
    const auto is_same = [](const Grudge& a, const Grudge& b) { return a.key() == b.key(); };
    grudges.erase(std::unique(grudges.begin(), grudges.end(), is_same), grudges.end());
}

bool any_about(std::span<const Grudge> grudges, Id other, Tick since, const auto& counts) {
    auto grudge = std::partition_point(grudges.begin(), grudges.end(),
                                       [other](const Grudge& held) { return held.other < other; });
    for (; grudge != grudges.end() && grudge->other == other; ++grudge) {
        if (grudge->at >= since && counts(*grudge)) return true;
    }
    return false;
}

bool holds_grudge(const World& world, Id holder, GrudgeCause cause, Id other, Tick since) {
    return holder != 0 && any_about(grudges_of(world, holder, cause), other, since,
                                    [](const Grudge& /*any*/) { return true; });
}

bool has_hurt_pack_of(UnitView other, UnitView unit, Tick since) {
    return any_about(grudges_of(unit.world(), head_of(unit), GrudgeCause::pack_was_hurt), other.id(), since,
                     [&](const Grudge& grudge) {
                         return grudge.victim.id != unit.id() &&
                                (grudge.victim.kind == unit.kind() || unit.team() == Team::none);
                     });
}

bool was_ally_of(UnitView unit, const Victim& victim) {
    if (victim.id == unit.id()) return false;
    if (unit.team() != Team::none)
        return relation_between(unit.world(), unit.team(), victim.team) == Relation::ally;
    const Id owner = unit.ties().owner;
    return victim.team == Team::none &&
           (victim.owner == unit.id() || (owner != 0 && (victim.id == owner || victim.owner == owner)));
}

bool has_hurt_ally_of(UnitView other, UnitView unit, bool must_be_hero, Tick since) {
    const std::span<const Grudge> blows = grudges_of(unit.world(), other.id(), GrudgeCause::struck);
    return std::any_of(blows.begin(), blows.end(), [&](const Grudge& blow) {
        return blow.at >= since && (!must_be_hero || blow.victim.kind == Kind::hero) &&
               was_ally_of(unit, blow.victim);
    });
}

// The kinds whose interests count, with Kind::none for summons.
Cases askers_in(const Census& census) {
    Cases askers = every_case;
    if (census.summons == 0) askers &= ~cases_of(Kind::none);
    if (census.wolves == 0) askers &= ~cases_of(Kind::wolf);
    if (census.towers == 0) askers &= ~cases_of(Kind::tower);
    if (census.boids == 0) askers &= ~cases_of(Kind::boid);
    return askers;
}

void visit_interests(const Minds& minds, Cases askers, GrudgeCause cause, const auto& visit) {
    for (size_t asker = 0; asker < kind_count; ++asker) {
        const Interest& interest = minds.interests[asker][static_cast<size_t>(cause)];
        if (interest.ticks != 0 && has(askers, asker)) visit(interest);
    }
}

// A leader of another kind, which a command has appointed, is not one of the pack.
bool is_of_a_pack(UnitView unit) {
    return unit.ties().owner != 0 || unit.ties().leader != 0 ||
           (unit.links().followers != 0 && (unit.kind() == Kind::wolf || unit.kind() == Kind::boid));
}

void list_grudges(const World& world, const Blow& blow, Cases askers, Array<Grudge>& fresh) {
    const UnitView source = find_unit(world, blow.source);
    if (!source || blow.source == blow.victim) return;
    const UnitView victim = find_any(world, blow.victim);
    const auto note = [&](Id holder, GrudgeCause cause, Id other) {
        Tick ticks = 0;
        visit_interests(world.rules->minds, askers, cause, [&](const Interest& interest) {
            if (has(interest.sources, source.kind()) && has(interest.victims, victim.kind()))
                ticks = greater(ticks, interest.ticks);
        });
        if (ticks == 0) return;
        fresh.push_back({holder,
                         cause,
                         other,
                         {victim.id(), victim.ties().owner, victim.kind(), victim.team()},
                         world.tick,
                         world.tick + ticks});
    };
    note(victim.id(), GrudgeCause::was_hurt, source.id());
    if (is_of_a_pack(victim)) note(head_of(victim), GrudgeCause::pack_was_hurt, source.id());
    note(source.id(), GrudgeCause::struck, victim.id());
}

// Both are in order. Working from the back needs no more memory.
void merge_into(Array<Grudge>& grudges, const Array<Grudge>& fresh) {
    size_t added = 0;
    auto place = grudges.begin();
    for (const Grudge& grudge : fresh) {
        place = std::lower_bound(place, grudges.end(), grudge, is_before);
        added += place == grudges.end() || place->key() != grudge.key() ? 1 : 0;
    }
    size_t old = grudges.size();
    grudges.resize(old + added);
    size_t end = grudges.size();
    for (size_t left = fresh.size(); left != 0; --left) {
        const Grudge& grudge = fresh[left - 1];
        while (old != 0 && is_before(grudge, grudges[old - 1])) grudges[--end] = grudges[--old];
        if (old != 0 && grudges[old - 1].key() == grudge.key()) --old;
        grudges[--end] = grudge;
    }
}

}  // namespace

std::span<const Grudge> grudges_of(const World& world, Id holder, GrudgeCause cause) {
    const std::span<const Grudge> all = world.grudges;
    const auto first = std::partition_point(all.begin(), all.end(), [&](const Grudge& grudge) {
        return std::pair(grudge.holder, grudge.cause) < std::pair(holder, cause);
    });
    const auto is_held = [&](const Grudge& grudge) {
        return grudge.holder == holder && grudge.cause == cause;
    };
    if (first == all.end() || !is_held(*first)) return {};
    const auto end = std::partition_point(first, all.end(), is_held);
    return all.subspan(static_cast<size_t>(first - all.begin()), static_cast<size_t>(end - first));
}

bool holds_any_grudge(const World& world, Id holder) {
    const auto first =
        std::partition_point(world.grudges.begin(), world.grudges.end(),
                             [holder](const Grudge& grudge) { return grudge.holder < holder; });
    return first != world.grudges.end() && first->holder == holder;
}

bool has_hurt(UnitView other, UnitView unit, Cases parties, Tick since) {
    const auto is_held_by = [&](Id holder) {
        return holds_grudge(unit.world(), holder, GrudgeCause::was_hurt, other.id(), since);
    };
    const bool asks_of_allies = has(parties, Party::ally);
    return (has(parties, Party::self) && is_held_by(unit.id())) ||
           (has(parties, Party::owner) && is_held_by(unit.ties().owner)) ||
           (has(parties, Party::pack) && has_hurt_pack_of(other, unit, since)) ||
           ((asks_of_allies || has(parties, Party::allied_hero)) &&
            has_hurt_ally_of(other, unit, !asks_of_allies, since));
}

bool was_hurt_by(UnitView other, UnitView unit, Cases parties, Tick since) {
    const auto was_struck_by = [&](Id holder) {
        return holds_grudge(unit.world(), holder, GrudgeCause::struck, other.id(), since);
    };
    return (has(parties, Party::self) && was_struck_by(unit.id())) ||
           (has(parties, Party::owner) && was_struck_by(unit.ties().owner));
}

size_t make_room_for_grudges(World& world, Array<Grudge>& fresh, const Needs& needs) {
    uint64_t causes = 0;
    for (size_t cause = 0; cause < grudge_causes; ++cause) {
        bool is_noted = false;
        visit_interests(world.rules->minds, askers_in(needs.census), static_cast<GrudgeCause>(cause),
                        [&](const Interest& /*interest*/) { is_noted = true; });
        causes += is_noted ? 1 : 0;
    }
    const size_t most_fresh = as_size(causes * needs.blows);
    make_room(fresh, most_fresh);
    // Some slack, so that a few more do not call for all this again.
    make_room(world.grudges, as_size(uint64_t{world.grudges.size()} + most_fresh + most_fresh / 4));
    return world.grudges.capacity() - most_fresh;
}

void forget_old_grudges(World& world) {
    std::erase_if(world.grudges, [&](const Grudge& grudge) { return grudge.until <= world.tick; });
}

void note_grudges(World& world, const Hits& hits, Array<Grudge>& fresh) {
    const Cases askers = askers_in(world.census());
    for (const Blow& blow : hits.blows) list_grudges(world, blow, askers, fresh);
    sort_and_thin(fresh);
    merge_into(world.grudges, fresh);
    fresh.clear();
}

void pass_on_grudges(World& world) {
    const Departures& departures = world.scratch.departures;
    if (departures.heirs.empty()) return;
    bool any_passed = false;
    for (Grudge& grudge : world.grudges) {
        if (grudge.cause != GrudgeCause::pack_was_hurt || !departures.may_include(grudge.holder)) continue;
        const UnitView leader = find_any(world, grudge.holder);
        if (!leader || leader.kind() < Kind::wolf || departures.heirs[leader.slot()] == 0) continue;
        grudge.holder = departures.heirs[leader.slot()];
        any_passed = true;
    }
    if (any_passed) sort_and_thin(world.grudges);
}

}  // namespace throng
