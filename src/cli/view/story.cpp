#include "view/story.hpp"

#include <algorithm>
#include <tuple>

#include "api.hpp"
#include "view/track.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_moments_of_a_sort = 500;
constexpr size_t most_weather_changes = 2000;
constexpr size_t most_obstacles = 20'000;
constexpr size_t most_obstacle_name = 128;  // bytes
constexpr size_t obstacles_per_tick = 256;  // more than this are looked at less often than each tick

Totals totals_of(int64_t tick, const std::vector<throng_unit>& units, const throng_world* world) {
    Totals totals{.tick = tick};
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
        case THRONG_EVENT_FLEE:
        case THRONG_EVENT_GIFT:
        case THRONG_EVENT_MATCH_END:
        case THRONG_EVENT_ORDER:
        case THRONG_EVENT_TAME:
        case THRONG_EVENT_BREED: return true;
        default: return false;
    }
}

// A name's place in the text moves when an earlier one goes, so only its length is compared.
bool is_same(const throng_obstacle& one, const throng_obstacle& other) {
    const auto fields = [](const throng_obstacle& it) {
        return std::tie(it.box_min.x, it.box_min.y, it.box_min.z, it.box_max.x, it.box_max.y, it.box_max.z,
                        it.position.x, it.position.y, it.position.z, it.radius, it.height, it.name.length);
    };
    return fields(one) == fields(other);
}

}  // namespace

void Story::add(int64_t tick, const std::vector<throng_unit>& units,
                const std::vector<throng_event>& events) {
    length = tick;
    sampled_totals_.offer([&] { return totals_of(tick, units, world_); });
    widen_box(units);
    for (const throng_event& event : events) {
        if (is_big(event)) add_moment(event);
    }
    const bool thunders =
        get<throng_world_info>(throng_world_get_info, world_).weather != THRONG_WEATHER_CLEAR;
    if (thunders != (weather_changes.size() % 2 == 1) && weather_changes.size() < most_weather_changes) {
        weather_changes.push_back(tick);
    }
    if (static_cast<size_t>(tick) % (seen_.size() / obstacles_per_tick + 1) == 0) add_obstacles();
}

void Story::finish(const std::vector<throng_unit>& units) {
    totals = sampled_totals_.items();
    if (totals.back().tick != length) totals.push_back(totals_of(length, units, world_));
    add_obstacles();
}

void Story::add_moment(throng_event event) {
    event.tick = length;
    moments.try_emplace({event.type, event.unit_kind}, most_moments_of_a_sort).first->second.offer([&] {
        return event;
    });
}

// The world lists them oldest first, so those that stay keep their order and new ones come last.
void Story::add_obstacles() {
    refill(now_, [&](throng_obstacle* list, size_t capacity, size_t* count) {
        return throng_world_get_obstacles(world_, list, sizeof *list, capacity, count, nullptr);
    });
    if (std::equal(now_.begin(), now_.end(), seen_.begin(), seen_.end(), is_same)) return;

    std::vector<size_t> places;
    for (size_t old = 0; old < seen_.size(); ++old) {
        if (places.size() < now_.size() && is_same(seen_[old], now_[places.size()])) {
            places.push_back(places_[old]);
        } else if (places_[old] < obstacles.size()) {
            obstacles[places_[old]].until = length;
        }
    }
    const std::string names = get_text(throng_world_get_obstacle_names, world_);
    while (places.size() < now_.size()) {
        const throng_obstacle& added = now_[places.size()];
        places.push_back(obstacles.size());
        if (obstacles.size() == most_obstacles) {
            has_every_obstacle = false;
            continue;
        }
        const size_t name_length = std::min<size_t>(added.name.length, most_obstacle_name);
        obstacles.push_back({added, names.substr(added.name.start, name_length), length});
    }
    places_ = std::move(places);
    seen_ = now_;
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
