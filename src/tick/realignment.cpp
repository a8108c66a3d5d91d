#include "tick/realignment.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "combat/range.hpp"
#include "heroes/heroes.hpp"
#include "lanes/marching.hpp"
#include "lanes/match.hpp"
#include "tick/departures.hpp"
#include "wolves/care.hpp"
#include "world/relations.hpp"

namespace throng {
namespace {

// Nothing unless both its units are there, and at peace.
std::optional<Realignment::Feud> feud_in(const World& world, const Grudge& grudge) {
    const UnitView striker =
        find_unit(world, grudge.cause == GrudgeCause::struck ? grudge.holder : grudge.other);
    const UnitView victim = find_unit(world, grudge.victim.id);
    if (!striker || !victim || !are_at_peace(striker, victim)) return {};
    return Realignment::Feud{striker.id(), victim.id(), relation_between(striker, victim)};
}

// So that a truce holds. Two whose relation has not changed forget nothing.
void forgive_those_newly_at_peace(World& world, const Array<Realignment::Feud>& before) {
    std::erase_if(world.grudges, [&](const Grudge& grudge) {
        const std::optional<Realignment::Feud> feud = feud_in(world, grudge);
        return feud && !std::binary_search(before.begin(), before.end(), *feud);
    });
}

void note_quarrels(World& world, Realignment& realignment) {
    if (std::exchange(realignment.has_begun, true)) return;
    for_each_unit(world, [&](UnitView unit) {
        if (const UnitView target = find_living(world, unit.mind().target))
            realignment.quarrels.push_back({unit.slot(), target.id(), relation_between(unit, target)});
    });
    for (const Grudge& grudge : world.grudges) {
        if (const std::optional<Realignment::Feud> feud = feud_in(world, grudge))
            realignment.feuds.push_back(*feud);
    }
    std::sort(realignment.feuds.begin(), realignment.feuds.end());
}

// A bot plays a lane of its new team, and a dead hero comes back at its new base.
void settle_hero(Unit hero) {
    LaneHandle& lane = hero.mind().lane;
    const bool is_at_home =
        lane != 0 && hero.rules().map->lanes[lane - 1].start_for(hero.team()) == hero.team();
    if (hero.hero().control == Control::bot && !is_at_home) {
        lane = usual_lane(hero);
        hero.mind().waypoint = 0;
        if (has_lane_to_walk(hero)) join_lane(hero);
    }
    review_respawn(hero);
}

}  // namespace

void review_respawn(Unit hero) {
    if (hero.is_alive()) return;
    if (base_of(hero) == nullptr) {
        hero.hero().respawn_at = 0;
    } else if (hero.hero().respawn_at == 0) {
        start_respawn(hero);
    }
}

void make_room_for_realignment(World& world, Realignment& realignment, const Needs& needs) {
    if (needs.team_changes == 0 && needs.new_relations == 0) return;
    make_room(realignment.quarrels, needs.slots);
    make_room(realignment.feuds, world.grudges.size());
    const size_t teams = world.rules->teams.size();
    make_room(world.relation_changes,
              lesser(world.relation_changes.size() + needs.new_relations, teams * teams / 2));
}

Refusal apply_set_team(Unit unit, Team team, Realignment& realignment, Array<Slot>& to_visit) {
    World& world = unit.world();
    if (!unit.is_alive() && unit.kind() != Kind::hero) return Refusal::unit_is_dead;
    // Earlier commands may have left it with no owner, or with another team.
    release_dependants_of_departed(world, to_visit);
    pass_on_teams(world, to_visit);
    if (unit.team() == team) return Refusal::none;
    if (is_crystal(unit)) return Refusal::is_crystal;
    if (unit.ties().owner != 0) return Refusal::wrong_other;

    note_quarrels(world, realignment);
    realignment.moved_map_tower |= is_map_tower(unit);
    if (unit.kind() == Kind::wolf) leave_pack(unit);
    change_team(unit, team, Telling::announced);
    if (unit.kind() == Kind::hero) settle_hero(unit);
    world.scratch.turned.push_back(unit.slot());
    pass_on_teams(world, to_visit, Telling::announced);
    return Refusal::none;
}

void apply_set_relation(World& world, const Command& command, Realignment& realignment) {
    note_quarrels(world, realignment);
    if (!set_relation(world, command.birth.team, command.other_team, command.relation)) return;
    world.events.push({.type = EventType::relation,
                       .unit_team = command.birth.team,
                       .detail = static_cast<uint16_t>(command.relation),
                       .amount = static_cast<int64_t>(command.other_team),
                       .tick = world.tick,
                       .tag = command.tag});
}

void end_quarrels(World& world, const Realignment& realignment) {
    if (realignment.moved_map_tower) shelter_towers(world);
    if (realignment.has_begun) forgive_those_newly_at_peace(world, realignment.feuds);
    for (const auto& [slot, id, before] : realignment.quarrels) {
        const Unit unit(world, slot);
        const UnitView target = find_living(world, id);
        if (unit.is_gone() || unit.mind().target != id || !target) continue;
        const Relation now = relation_between(unit, target);
        if (now != before && now != Relation::enemy) take_target_from(unit);
    }
}

}  // namespace throng
