#include "view/film.hpp"

#include <algorithm>
#include <bit>

#include "api.hpp"
#include "view/totals.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_at_once = 10'000;  // units that a browser still draws smoothly
constexpr size_t samples_between_weighings = 2'000'000;
constexpr size_t least_crowd = 64;  // a type with no more tracks is kept whole while anything else will do
constexpr int leader_halvings = 4;  // that a leader outlasts, so that thinned flocks keep theirs
constexpr size_t most_asked_each_tick = 1000;  // with more units than this, stats are asked for
constexpr int64_t stats_per_second = 5;        // only so often

// How many halvings a unit outlasts. Mixing the id keeps a regular pattern of spawns from showing.
int rank_of(uint64_t id) {
    constexpr uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const uint64_t mixed = id * golden_ratio;
    return std::countl_zero((mixed ^ (mixed >> 29U)) * golden_ratio);
}

size_t index_of_most(const std::vector<size_t>& amounts) {
    return static_cast<size_t>(std::max_element(amounts.begin(), amounts.end()) - amounts.begin());
}

}  // namespace

Film::Film(const throng_world* world, const throng_rules* rules, size_t most_bytes)
    : most_bytes_(most_bytes) {
    const auto info = get<throng_rules_info>(throng_rules_get_info, rules);
    tick_rate_ = info.tick_rate;
    take_.world = world;
    take_.first_tick = get<throng_world_info>(throng_world_get_info, world).tick;
    take_.has_abilities = info.ability_count != 0;
    take_.paces = paces_of(world, rules);
    for (uint32_t counter = 1; counter <= info.counter_count; ++counter)
        take_.counting_kinds |= get_counter_info(rules, counter).kinds;
    take_.rows.resize(info.type_count + size_t{1});
    halvings_.resize(take_.rows.size());
    for (uint32_t type = 1; type <= info.type_count; ++type) {
        refill(take_.rows[type], [&](throng_stat* stats, size_t capacity, size_t* count) {
            return throng_rules_get_type_stats(rules, type, THRONG_TEAM_NONE, stats, capacity, count,
                                               nullptr);
        });
    }
}

void Film::add(int64_t tick, const std::vector<throng_unit>& units, const std::vector<throng_event>& events) {
    take_.tick = tick;
    take_.stats_every = units.size() > most_asked_each_tick ? tick_rate_ / stats_per_second : 1;
    // Before the dead are let go of, so that they hear of their deaths.
    tell(events, false);
    if (units.size() > most_at_once) limit_crowd(units);
    follow(units_, units);
    tell(events, true);
    find_shots();
    follow(shots_, flying_);

    unweighed_ += units_.live.size() + shots_.live.size();
    if (unweighed_ < samples_between_weighings) return;
    unweighed_ = 0;
    while (encode().size() > most_bytes_) thin();
}

void Film::tell(const std::vector<throng_event>& events, bool only_the_new) {
    for (const throng_event& event : events) {
        const auto found =
            std::lower_bound(units_.live.begin(), units_.live.end(), event.unit,
                             [](const Track* track, throng_id id) { return track->id() < id; });
        if (found == units_.live.end() || (*found)->id() != event.unit) continue;
        if (!only_the_new || (*found)->is_new(take_)) (*found)->add(event, take_);
    }
}

void Film::find_shots() {
    refill(projectiles_, [&](throng_projectile* shots, size_t capacity, size_t* count) {
        return throng_world_get_projectiles(take_.world, shots, sizeof *shots, capacity, count, nullptr);
    });
    refill(skill_shots_, [&](throng_skill_shot* shots, size_t capacity, size_t* count) {
        return throng_world_get_skill_shots(take_.world, shots, sizeof *shots, capacity, count, nullptr);
    });
    flying_.clear();
    for (const throng_projectile& shot : projectiles_) flying_.push_back({shot.id, shot.position, shot.team});
    for (const throng_skill_shot& shot : skill_shots_)
        flying_.push_back({shot.id, shot.position, shot.team, true, shot.radius});
    std::inplace_merge(flying_.begin(), flying_.begin() + std::ssize(projectiles_), flying_.end(),
                       [](const Shot& a, const Shot& b) { return a.id < b.id; });
}

template <class Item>
void Film::follow(Cast& cast, const std::vector<Item>& items) {
    next_.clear();
    auto known = cast.live.begin();
    for (const Item& item : items) {
        while (known != cast.live.end() && (*known)->id() < item.id) ++known;
        if (known != cast.live.end() && (*known)->id() == item.id) {
            next_.push_back(*known);
        } else if (keeps(item)) {
            next_.push_back(&cast.tracks.emplace_back(item, take_));
        } else {
            continue;
        }
        next_.back()->add(item, take_);
    }
    cast.live.swap(next_);
}

bool Film::keeps(uint64_t id, uint32_t type, bool leads) const {
    return rank_of(id) + (leads ? leader_halvings : 0) >= halvings_[type];
}

bool Film::keeps(const throng_unit& unit) const {
    return keeps(unit.id, unit.type, unit.follower_count != 0);
}

bool Film::keeps(const Shot& shot) const { return keeps(shot.id, Track::shot_type, false); }

void Film::limit_crowd(const std::vector<throng_unit>& units) {
    for (;;) {
        std::vector<size_t> counts(halvings_.size());
        size_t total = 0;
        for (const throng_unit& unit : units) {
            if (!keeps(unit)) continue;
            ++counts[unit.type];
            ++total;
        }
        if (total <= most_at_once) return;
        halve(index_of_most(counts));
    }
}

void Film::thin() {
    if (keep_only(Journals::heroes_and_towers)) return;
    if (take_.gap * 2 < tick_rate_) return widen_gap();
    std::vector<size_t> bytes(halvings_.size());
    std::vector<size_t> counts(halvings_.size());
    for (const Cast* cast : {&units_, &shots_}) {
        for (const Track& track : cast->tracks) {
            std::string encoded;
            track.encode(encoded);
            bytes[track.type()] += encoded.size();
            ++counts[track.type()];
        }
    }
    const size_t heaviest = index_of_most(bytes);
    if (counts[heaviest] <= least_crowd && keep_only(Journals::none)) return;
    if (counts[heaviest] <= least_crowd && take_.gap < take_.tick) return widen_gap();
    halve(heaviest);
}

void Film::halve(size_t type) {
    ++halvings_[type];
    const auto goes = [&](const Track& track) { return !keeps(track.id(), track.type(), track.has_led()); };
    for (Cast* cast : {&units_, &shots_}) {
        std::erase_if(cast->live, [&](const Track* track) { return goes(*track); });
        cast->tracks.remove_if(goes);
    }
}

void Film::widen_gap() {
    take_.gap *= 2;
    for (Cast* cast : {&units_, &shots_}) {
        for (Track& track : cast->tracks) track.thin(take_);
    }
}

bool Film::keep_only(Journals kept) {
    const auto loses = [&](const Track& track) { return track.has_journal_beyond(kept); };
    if (std::none_of(units_.tracks.begin(), units_.tracks.end(), loses)) return false;
    take_.journals = kept;
    for (Track& track : units_.tracks) track.thin(take_);
    return true;
}

std::string Film::encode() const {
    std::string bytes;
    for (const Cast* cast : {&units_, &shots_}) {
        for (const Track& track : cast->tracks) track.encode(bytes);
    }
    return bytes;
}

}  // namespace throng::cli
