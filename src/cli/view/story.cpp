#include "view/story.hpp"

#include <algorithm>

#include "teams.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_moments_of_a_sort = 500;
constexpr size_t most_weather_changes = 2000;
constexpr int64_t least_big_fall = 3000;  // thousandths of a metre

Totals totals_of(int64_t tick, const std::vector<throng_unit>& units, const throng_world* world,
                 size_t teams) {
    const std::vector<double> zeros(teams);
    Totals totals{tick, zeros, zeros, zeros};
    for (const throng_unit& unit : units) {
        if (unit.kind == THRONG_KIND_TOWER) {
            totals.tower_hp[unit.team] += static_cast<double>(unit.hp) / 1000;
        } else if (unit.state != THRONG_STATE_DEAD) {
            ++totals.units[unit.team];
        }
        if (unit.kind == THRONG_KIND_HERO) {
            const auto hero = get<throng_hero>(throng_world_get_hero, world, unit.id);
            totals.gold[unit.team] += static_cast<double>(hero.gold);
        }
    }
    return totals;
}

bool is_big(const throng_event& event) {
    switch (event.type) {
        case THRONG_EVENT_DEATH: return event.unit_kind != THRONG_KIND_MINION;
        case THRONG_EVENT_REMOVE: return event.unit_kind == THRONG_KIND_TOWER;
        case THRONG_EVENT_FALL: return event.amount >= least_big_fall;
        case THRONG_EVENT_ARRIVE: return event.unit_kind == THRONG_KIND_HERO;
        case THRONG_EVENT_TEAM:
            return event.unit_kind == THRONG_KIND_HERO || event.unit_kind == THRONG_KIND_TOWER;
        case THRONG_EVENT_RELATION:
        case THRONG_EVENT_FLEE:
        case THRONG_EVENT_GIFT:
        case THRONG_EVENT_MATCH_END:
        case THRONG_EVENT_ORDER:
        case THRONG_EVENT_TAME:
        case THRONG_EVENT_BREED: return true;
        default: return false;
    }
}

}  // namespace

Story::Story(const throng_world* world)
    : shapes(shapes_of(create<throng_rules>(throng_rules_create_from_world, world).get())),
      land(world),
      world_(world),
      teams_(team_names(create<throng_rules>(throng_rules_create_from_world, world).get()).size()) {}

void Story::add(int64_t tick, const std::vector<throng_unit>& units,
                const std::vector<throng_event>& events) {
    length = tick;
    sampled_totals_.offer([&] { return totals_of(tick, units, world_, teams_); });
    widen_box(units);
    for (const throng_event& event : events) {
        if (is_big(event)) add_moment(event);
    }
    const bool thunders =
        get<throng_world_info>(throng_world_get_info, world_).weather != THRONG_WEATHER_CLEAR;
    if (thunders != (weather_changes.size() % 2 == 1) && weather_changes.size() < most_weather_changes) {
        weather_changes.push_back(tick);
    }
    land.add(tick);
    if (obstacles.is_due(tick)) obstacles.look(world_, tick);
    if (links.is_due(tick)) links.look(world_, tick);
}

void Story::finish(const std::vector<throng_unit>& units) {
    totals = sampled_totals_.items();
    if (totals.back().tick != length) totals.push_back(totals_of(length, units, world_, teams_));
    obstacles.look(world_, length);
    links.look(world_, length);
}

void Story::add_moment(throng_event event) {
    event.tick = length;
    moments.try_emplace({event.type, event.unit_kind}, most_moments_of_a_sort).first->second.offer([&] {
        return event;
    });
}

void Story::widen_box(const std::vector<throng_unit>& units) {
    for (const throng_unit& unit : units) {
        const throng_vec3& at = unit.position;
        if (!std::exchange(has_box_, true)) least = most = at;
        least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
    }
}

}  // namespace throng::cli
