#include "lanes/waves.hpp"

#include <algorithm>
#include <functional>

#include "combat/stats.hpp"
#include "lanes/match.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "motion/placing.hpp"
#include "world/counters.hpp"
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

// Those of the last stage that applies.
std::span<const TypeShare> minions_of(const World& world, Team team, LaneHandle lane, Tick tick) {
    std::span<const TypeShare> minions;
    for (const WaveStage& stage : world.rules->tables(team).waves.stages) {
        if (world.rules->ticks(stage.from) > tick) break;
        if ((stage.lane == 0 || stage.lane == lane) &&
            (!stage.when || passes(world, Holder(team), *stage.when)))
            minions = stage.minions;
    }
    return minions;
}

void send_minion(World& world, const Recruit& recruit) {
    const Unit minion = add_unit(world, recruit.type, recruit.team);
    minion.mind().lane = recruit.lane;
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

// A lane is quiet once either end is out.
bool is_quiet(const World& world, Team team, LaneHandle lane) {
    return is_out(world, team) || is_out(world, world.rules->map->lanes[lane - 1].end_for(team));
}

// Calls visit(team, lane, minions) for each wave that begins on that tick.
void for_each_wave(const World& world, Tick tick, const auto& visit) {
    for_each_sender(*world.rules, [&](Team team) {
        if (next_wave(*world.rules, team, tick - 1).tick != tick) return;
        for (const LaneHandle lane : world.rules->map->holding(team).lanes) {
            if (!is_quiet(world, team, lane)) visit(team, lane, minions_of(world, team, lane, tick));
        }
    });
}

// Calls visit(recruit) for each minion of those.
void for_each_recruit(const World& world, Tick tick, const auto& visit) {
    for_each_wave(world, tick, [&](Team team, LaneHandle lane, std::span<const TypeShare> minions) {
        const double spacing = world.rules->tables(team).waves.spacing;
        int32_t ahead = 0;
        for (const TypeShare& share : minions) {
            for (int32_t n = 0; n < share.count; ++n)
                visit(Recruit{tick + world.rules->ticks(lesser(spacing * ahead++, limits::seconds)), team,
                              lane, share.type});
        }
    });
}

// How many minions they hold, all teams together.
size_t wave_size(const World& world, Tick tick) {
    uint64_t size = 0;
    for_each_wave(world, tick, [&](Team, LaneHandle, std::span<const TypeShare> minions) {
        for (const TypeShare& share : minions) size += static_cast<uint64_t>(share.count);
    });
    return static_cast<size_t>(lesser(size, uint64_t{world.rules->max_units} + 1));
}

void report_lack_of_room(World& world) {
    world.events.push({.type = EventType::rejected,
                       .detail = static_cast<uint16_t>(Refusal::too_many_units),
                       .amount = static_cast<int64_t>(Verb::spawn),
                       .tick = world.tick});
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

void make_room_for_waves(World& world, Tick tick, Needs& needs) {
    Recruit last;
    const auto add = [&](const Recruit& recruit) {
        const bool shares_stats = recruit.type == last.type && recruit.team == last.team;
        needs.add_recruit(world.rules->type(recruit.type, recruit.team), shares_stats ? 0 : 1);
        last = recruit;
    };
    for (auto next = world.recruits.rbegin(); next != world.recruits.rend() && next->leaves_at <= tick;
         ++next)
        add(*next);
    if (tick != world.derived.schedule.next_wave || !needs.may_fit(wave_size(world, tick))) return;
    size_t waiting = world.recruits.size();
    for_each_recruit(world, tick, [&](const Recruit& recruit) {
        recruit.leaves_at == tick ? add(recruit) : void(++waiting);
    });
    make_room(world.recruits, waiting);
}

void send_waves(World& world) {
    THRONG_ASSERT(world.tick == world.derived.schedule.next_wave);
    const Rules& rules = *world.rules;
    world.derived.schedule.next_wave = next_wave_after(rules, world.tick);
    const size_t size = wave_size(world, world.tick);
    if (size == 0) return;
    // All or none, so that no team gains from going first.
    if (!has_place_for(world, size + world.recruits.size())) return report_lack_of_room(world);
    const int64_t number = next_wave_of_all(rules, world.tick - 1).number;
    world.events.push({.type = EventType::wave, .amount = number, .tick = world.tick});
    for_each_recruit(world, world.tick, [&](const Recruit& recruit) {
        recruit.leaves_at == world.tick ? send_minion(world, recruit) : world.recruits.push_back(recruit);
    });
    std::sort(world.recruits.begin(), world.recruits.end(), std::greater());
}

void send_recruits(World& world) {
    for (; has_recruit_due(world, world.tick); world.recruits.pop_back()) {
        const Recruit& recruit = world.recruits.back();
        if (is_quiet(world, recruit.team, recruit.lane)) continue;
        has_place_for(world, 1) ? send_minion(world, recruit) : report_lack_of_room(world);
    }
}

}  // namespace throng
