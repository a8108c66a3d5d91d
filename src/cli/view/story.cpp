#include "view/story.hpp"

#include <algorithm>

namespace throng::cli {
namespace {

constexpr size_t most_moments = 30'000;
constexpr size_t most_weather_changes = 2000;
constexpr int64_t least_big_fall = 3000;  // thousandths of a metre

// Whether the page lists it, or draws it where it happens. The rest are in units' own tracks.
bool is_told(const throng_event& event) {
    switch (event.type) {
        case THRONG_EVENT_REMOVE: return event.unit_kind == THRONG_KIND_TOWER;
        case THRONG_EVENT_FALL: return event.amount >= least_big_fall;
        case THRONG_EVENT_TEAM:
            return event.unit_kind == THRONG_KIND_HERO || event.unit_kind == THRONG_KIND_TOWER;
        case THRONG_EVENT_DEATH:
        case THRONG_EVENT_RESPAWN:
        case THRONG_EVENT_LEVEL_UP:
        case THRONG_EVENT_ARRIVE:
        case THRONG_EVENT_RELATION:
        case THRONG_EVENT_FLEE:
        case THRONG_EVENT_GIFT:
        case THRONG_EVENT_MATCH_END:
        case THRONG_EVENT_ORDER:
        case THRONG_EVENT_TAME:
        case THRONG_EVENT_BREED:
        case THRONG_EVENT_REJECTED:
        case THRONG_EVENT_WAVE:
        case THRONG_EVENT_CAST:
        case THRONG_EVENT_SIGNAL:
        case THRONG_EVENT_AREA:
        case THRONG_EVENT_CHAIN:
        case THRONG_EVENT_CUT_OFF: return true;
        default: return false;
    }
}

}  // namespace

bool Sampled::offer(const throng_event& event) {
    if (offered_++ % stride_ != 0) return false;
    events_.push_back(event);
    return true;
}

void Sampled::halve() {
    stride_ *= 2;
    for (size_t index = 0; index * 2 < events_.size(); ++index) events_[index] = events_[index * 2];
    events_.resize((events_.size() + 1) / 2);
}

Story::Story(const throng_world* world, bool watches)
    : first_rules(create<throng_rules>(throng_rules_create_from_world, world)),
      watcher(watches ? create<throng_watcher>(throng_watcher_create) : nullptr),
      totals(world, first_rules.get()),
      shapes(shapes_of(first_rules.get())),
      land(world),
      world_(world) {}

void Story::watch() {
    if (watcher) call(throng_watcher_observe, watcher.get(), world_);
}

void Story::add(int64_t tick, const std::vector<throng_unit>& units,
                const std::vector<throng_event>& events) {
    length = tick;
    totals.add(tick, units);
    widen_box(units);
    for (const throng_event& event : events) {
        if (is_told(event)) add_moment(event);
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

void Story::finish() {
    obstacles.look(world_, length);
    links.look(world_, length);
}

void Story::add_moment(throng_event event) {
    event.tick = length;
    if (!moments[{event.type, event.unit_kind}].offer(event) || ++moment_count_ <= most_moments) return;
    Sampled& commonest = std::max_element(moments.begin(), moments.end(), [](const auto& a, const auto& b) {
                             return a.second.events().size() < b.second.events().size();
                         })->second;
    moment_count_ -= commonest.events().size() / 2;
    commonest.halve();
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
