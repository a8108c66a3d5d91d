#include "goals/briefing.hpp"

#include <limits>

#include "combat/damage.hpp"
#include "combat/range.hpp"
#include "flocks/flocker.hpp"
#include "lanes/route.hpp"

namespace throng {
namespace {

constexpr float flier_cell = 8;

void index_fliers(const World& world, Briefing& briefing) {
    Array<Slot>& fliers = briefing.fliers;
    const std::vector<uint8_t>& sought = world.rules->minds.sought;
    for (size_t row = 0; row < sought.size(); ++row) {
        const std::span<const Slot> roster = world.rosters().boids(static_cast<TypeHandle>(row + 1));
        if (sought[row] != 0) fliers.insert(fliers.end(), roster.begin(), roster.end());
    }
    if (fliers.empty()) return;
    const auto place_of = [&](Slot slot) { return lifted(flat(world.units.motion[slot].position)); };
    Box extent{place_of(fliers[0]), place_of(fliers[0])};
    briefing.widest_flier = 0;
    for (const Slot slot : fliers) {
        extent = grown_to(extent, place_of(slot));
        briefing.widest_flier = greater(briefing.widest_flier, world.derived.status[slot].radius);
    }
    briefing.flier_grid.lay_out(extent, Vec3(flier_cell), fliers.size());
    for (size_t point = 0; point < fliers.size(); ++point)
        briefing.flier_grid.place(point, place_of(fliers[point]));
    briefing.flier_grid.sort();
}

// By its path where it has one there, since in a maze the straight line says little.
float way_to(UnitView unit, Vec2 waypoint) {
    Vec2 from = waypoint;
    float length = 0;
    if (unit.mind().state == State::move) {
        for (const Bend& bend : unit.world().heap.view(unit.way().bends)) {
            length += length_of(flat(bend.position) - from);
            from = flat(bend.position);
        }
    }
    return length + length_of(flat(unit.position()) - from);
}

float way_left_for(UnitView unit) {
    const Mind& mind = unit.mind();
    const Route route(unit.rules(), mind.lane, unit.team());
    const float length = route.leg_to(route.size() - 1).progress;
    if (unit.kind() == Kind::hero) return length - route.nearest_to(unit.position()).progress;
    if (!route.has(mind.waypoint)) return 0;
    return length - route.leg_to(mind.waypoint).progress + way_to(unit, route[mind.waypoint]);
}

void measure_ways_left(const World& world, Array<float>& way_left) {
    way_left.assign(world.units.size(), std::numeric_limits<float>::max());
    for (const Kind kind : {Kind::minion, Kind::hero}) {
        for_each_unit(world, world.rosters().of(kind), [&](UnitView unit) {
            if (unit.mind().lane != 0) way_left[unit.slot()] = way_left_for(unit);
        });
    }
}

// One that is being wound up is as good as in flight.
void count_swing(UnitView unit, Briefing& briefing) {
    const UnitView victim = find_awake(unit.world(), unit.mind().target);
    if (victim && !unit.status().no_attack &&
        is_within(unit, victim, unit.stats().attack_range + unit.rules().world.windup_leeway))
        briefing.expect(victim, {.amount = unit.stats().damage});
}

void count_shots(const World& world, Briefing& briefing) {
    Array<Milli>& incoming = briefing.incoming;
    incoming.assign(world.units.size(), 0);
    for (const Projectile& shot : world.projectiles) {
        if (const UnitView victim = find_awake(world, shot.blow.victim)) briefing.expect(victim, shot.blow);
    }
    for_each_unit(world, [&](UnitView unit) {
        if (unit.mind().strike_at != 0 && !unit.is_asleep()) count_swing(unit, briefing);
    });
    for_each_unit(world, world.rosters().afflicted, [&](UnitView unit) {
        for (const ActiveEffect& active : world.heap.view(unit.combat().effects))
            incoming[unit.slot()] -= active.shield;
    });
}

}  // namespace

void Briefing::expect(UnitView victim, const Blow& blow) {
    constexpr auto more_than_enough = static_cast<Milli>(limits::health * 1000) * (limits::rows + 1);
    Milli& sum = incoming[victim.slot()];
    sum = lesser<Milli>(sum + after_armour(victim, blow), more_than_enough);
}

void make_room_for_briefing(Briefing& briefing, const Rules& rules, const Needs& needs) {
    const Minds& minds = rules.minds;
    if (minds.seeks_fliers) {
        make_room(briefing.fliers, needs.census.fliers);
        briefing.flier_grid.make_room(needs.census.fliers);
    }
    if (minds.ranks_by_lane) make_room(briefing.way_left, needs.slots);
    if (minds.counts_shots) make_room(briefing.incoming, needs.slots);
}

void brief_minds(const World& world, Briefing& briefing) {
    const Minds& minds = world.rules->minds;
    briefing.fliers.clear();
    if (minds.seeks_fliers && world.census().fliers != 0) index_fliers(world, briefing);
    if (minds.ranks_by_lane) measure_ways_left(world, briefing.way_left);
    if (minds.counts_shots) count_shots(world, briefing);
}

}  // namespace throng
