#include "view/totals.hpp"

#include <algorithm>
#include <cmath>

#include "api.hpp"
#include "view/refill.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_total_bytes = 1'000'000;
constexpr int64_t ticks_between_weighings = 4096;

}  // namespace

std::vector<Pace> paces_of(const throng_world* world, const throng_rules* rules) {
    const auto start = get<throng_world_info>(throng_world_get_info, world);
    std::vector<Pace> paces(get<throng_rules_info>(throng_rules_get_info, rules).counter_count + size_t{1});
    for (uint32_t counter = 1; counter < paces.size(); ++counter)
        paces[counter] = {get_counter_info(rules, counter).per_second, start.tick_rate, start.tick};
    return paces;
}

Totals::Totals(const throng_world* world, const throng_rules* rules)
    : world_(world),
      paces_(paces_of(world, rules)),
      teams_(get<throng_rules_info>(throng_rules_get_info, rules).team_count + size_t{1}) {
    for (uint32_t counter = 1; counter < paces_.size(); ++counter) {
        if (get_counter_info(rules, counter).keeper != THRONG_KEEPER_UNIT)
            shared_counters_.push_back(counter);
    }
}

void Totals::add(int64_t tick, const std::vector<throng_unit>& units) {
    sums_.assign(teams_.size(), {});
    for (const throng_unit& unit : units) {
        if (unit.kind == THRONG_KIND_TOWER) {
            sums_[unit.team][tower_hp] += static_cast<double>(unit.hp);
        } else if (unit.state != THRONG_STATE_DEAD) {
            ++sums_[unit.team][alive];
        }
        if (unit.kind == THRONG_KIND_HERO) {
            const auto hero = get<throng_hero>(throng_world_get_hero, world_, unit.id);
            sums_[unit.team][gold] += static_cast<double>(hero.gold);
        }
    }
    for (size_t team = 0; team < teams_.size(); ++team) {
        sums_[team][tower_hp] = std::ceil(sums_[team][tower_hp] / 1000);
        for (size_t sort = 0; sort < sort_count; ++sort) {
            const double sum = std::min(sums_[team][sort], static_cast<double>(most_exact));
            teams_[team][sort].set(tick, static_cast<int64_t>(sum), gap_);
        }
    }
    add_counters(tick);
    if (tick % ticks_between_weighings == 0) keep_small();
}

void Totals::add_counters(int64_t tick) {
    for (const uint32_t counter : shared_counters_) {
        refill(amounts_, [&](throng_counter* list, size_t capacity, size_t* count) {
            return throng_world_get_counters(world_, counter, 0, list, sizeof *list, capacity, count,
                                             nullptr);
        });
        for (const throng_counter& held : amounts_)
            counters_[{counter, held.team}].set(tick, held.amount, paces_[counter], gap_);
    }
}

void Totals::keep_small() {
    constexpr int64_t widest_gap = int64_t{1} << 40U;
    while (gap_ < widest_gap && encode().size() > most_total_bytes) {
        gap_ *= 2;
        for (auto& team : teams_) {
            for (Channel& channel : team) channel.thin(gap_);
        }
        for (auto& entry : counters_) entry.second.keys.thin(gap_);
    }
}

std::string Totals::encode() const {
    std::string bytes;
    for (const auto& team : teams_) {
        for (const Channel& channel : team) channel.encode(bytes);
    }
    for (const auto& [holding, gauge] : counters_) {
        put_whole(bytes, holding.first);
        put_whole(bytes, holding.second);
        gauge.keys.encode(bytes);
    }
    return bytes;
}

}  // namespace throng::cli
