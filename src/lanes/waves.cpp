#include "lanes/waves.hpp"

#include "combat/stats.hpp"
#include "lanes/match.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "motion/placing.hpp"
#include "world/population.hpp"

namespace throng {
namespace {

struct Wave {
    int64_t number = 0;  // from 1
    Tick tick = 0;
};

// Each wave's own time is rounded, so that rounding does not build up.
Wave next_wave(const Rules& rules, Team team, Tick after) {
    const Waves& waves = rules.tables(team).waves;
    const double interval = greater(static_cast<double>(waves.interval), 1.0 / rules.tick_rate);
    const double elapsed = static_cast<double>(after) / rules.tick_rate - waves.first;
    for (int64_t gone = greater(rounded(elapsed / interval) - 1, int64_t{0});; ++gone) {
        const Tick tick = rules.period(waves.first + static_cast<double>(gone) * interval);
        if (tick > after) return {gone + 1, tick};
    }
}

// Empty unless the team sends a wave on that tick.
std::span<const TypeShare> minions_of(const Rules& rules, Team team, Tick tick) {
    std::span<const TypeShare> minions;
    if (next_wave(rules, team, tick - 1).tick != tick) return minions;
    for (const WaveStage& stage : rules.tables(team).waves.stages) {
        if (rules.ticks(stage.from) <= tick) minions = stage.minions;
    }
    return minions;
}

void send_minion(World& world, TypeHandle type, Team team, LaneHandle lane) {
    const Unit minion = add_unit(world, type, team);
    minion.mind().lane = lane;
    minion.mind().waypoint = 1;
    refresh_stats(minion);
    minion.combat().hp = minion.stats().hp;

    const Route route = route_of(minion);
    const float offset = minion.tables().waves.offset;
    Dice dice(world.seed, minion.id(), Purpose::wave);
    const float x = dice.between(-offset, offset);
    const float z = dice.between(-offset, offset);
    minion.motion().heading = lifted(route.leg_to(1).direction);
    give_birthplace(minion, {route.position(0), {x, 0, z}, {2 * offset, 0, 2 * offset}});
    emit(minion, {.type = EventType::spawn});
}

// Calls visit(team) for each that is at an end of a lane, in order.
void for_each_sender(const Rules& rules, const auto& visit) {
    for (size_t team = 1; team < rules.teams.size(); ++team) {
        if (!rules.map->holdings[team].lanes.empty()) visit(team_at(team));
    }
}

// Calls visit(team, lane, share) for all that leaves on that tick. A lane is quiet once either end is out.
void for_each_share(const World& world, Tick tick, const auto& visit) {
    const Map& map = *world.rules->map;
    for_each_sender(*world.rules, [&](Team team) {
        if (is_out(world, team)) return;
        const std::span<const TypeShare> minions = minions_of(*world.rules, team, tick);
        for (const LaneHandle lane : map.holding(team).lanes) {
            if (is_out(world, map.lanes[lane - 1].end_for(team))) continue;
            for (const TypeShare& share : minions) visit(team, lane, share);
        }
    });
}

// How many minions leave on that tick, all teams together.
size_t wave_size(const World& world, Tick tick) {
    uint64_t size = 0;
    for_each_share(world, tick, [&](Team, LaneHandle, const TypeShare& share) {
        size += static_cast<uint64_t>(share.count);
    });
    return static_cast<size_t>(lesser(size, uint64_t{world.rules->max_units} + 1));
}

// The soonest of any team's. Of several on one tick, it is that of the first team.
Wave next_wave_of_all(const Rules& rules, Tick after) {
    Wave soonest{.tick = INT64_MAX};
    if (!rules.map) return soonest;
    for_each_sender(rules, [&](Team team) {
        const Wave wave = next_wave(rules, team, after);
        if (wave.tick < soonest.tick) soonest = wave;
    });
    return soonest;
}

}  // namespace

Tick next_wave_after(const Rules& rules, Tick tick) { return next_wave_of_all(rules, tick).tick; }

void add_needs_of_waves(const World& world, Tick tick, Needs& needs) {
    if (tick != world.derived.schedule.next_wave || !needs.may_fit(wave_size(world, tick))) return;
    for_each_share(world, tick, [&](Team team, LaneHandle /*lane*/, const TypeShare& share) {
        needs.add_units(world.rules->type(share.type, team), static_cast<size_t>(share.count), 1);
    });
}

void send_waves(World& world) {
    THRONG_ASSERT(world.tick == world.derived.schedule.next_wave);
    const Rules& rules = *world.rules;
    world.derived.schedule.next_wave = next_wave_after(rules, world.tick);
    const size_t size = wave_size(world, world.tick);
    if (size == 0) return;
    // All or none, so that no team gains from going first.
    if (!has_place_for(world, size)) {
        return world.events.push({.type = EventType::rejected,
                                  .detail = static_cast<uint16_t>(Refusal::too_many_units),
                                  .amount = static_cast<int64_t>(Verb::spawn),
                                  .tick = world.tick});
    }
    const int64_t number = next_wave_of_all(rules, world.tick - 1).number;
    world.events.push({.type = EventType::wave, .amount = number, .tick = world.tick});
    for_each_share(world, world.tick, [&](Team team, LaneHandle lane, const TypeShare& share) {
        for (int32_t n = 0; n < share.count; ++n) send_minion(world, share.type, team, lane);
    });
}

}  // namespace throng
