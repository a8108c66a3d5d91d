#include "view/track.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "api.hpp"

namespace throng::cli {
namespace {

constexpr double ground_tolerance = 2;  // steps
constexpr double air_tolerance = 4;
constexpr double headings_per_turn = 32;
constexpr double stat_steps = 10'000;  // to one of a table's units

int64_t heading_of(const throng_unit& unit) {
    const double turns = std::atan2(unit.heading.z, unit.heading.x) / (2 * std::numbers::pi);
    return std::lround(turns * headings_per_turn);
}

// 0 stays 0.
int64_t tick_in_page(int64_t tick, const Take& take) {
    return std::clamp(tick - take.first_tick, int64_t{0}, most_exact / 2);
}

bool is_cue(uint32_t event) {
    switch (event) {
        case THRONG_EVENT_DEATH:
        case THRONG_EVENT_RESPAWN:
        case THRONG_EVENT_LEVEL_UP:
        case THRONG_EVENT_WHINE:
        case THRONG_EVENT_GIFT:
        case THRONG_EVENT_TELEPORT:
        case THRONG_EVENT_TAME:
        case THRONG_EVENT_FEED: return true;
        default: return false;
    }
}

}  // namespace

Track::Track(const throng_unit& unit, const Take& take)
    : id_(unit.id),
      type_(unit.type),
      kind_(unit.kind),
      lane_(unit.lane),
      first_(take.tick),
      last_(take.tick) {
    if ((unit.flags & THRONG_UNIT_HAS_NAME) != 0) {
        name_ = get_text(throng_world_get_unit_name, take.world, unit.id);
    }
}

Track::Track(const Shot& shot, const Take& take)
    : id_(shot.id), type_(shot_type), first_(take.tick), last_(take.tick) {}

void Track::add(const throng_unit& unit, Take& take) {
    const bool flies = (unit.flags & THRONG_UNIT_FLIES) != 0;
    const bool jumped = (unit.flags & THRONG_UNIT_JUMPED) != 0;
    last_ = take.tick;
    path_.add(take.tick, unit.position, jumped, flies ? air_tolerance : ground_tolerance, take.gap);

    const auto set = [&](Field field, int64_t value) { fields_[field].set(take.tick, value, take.gap); };
    set(hp, unit.hp);
    set(max_hp, unit.max_hp);
    set(state, unit.state);
    set(team, unit.team);
    set(target, unit.target);
    set(owner, unit.owner);
    set(leader, unit.leader);
    set(followers, unit.follower_count);
    set(flags, unit.flags & ~uint32_t{THRONG_UNIT_JUMPED | THRONG_UNIT_HAS_NAME});
    set(radius, in_steps(unit.radius));
    // The page turns a flying boid to where it goes.
    if (!flies || unit.kind != THRONG_KIND_BOID) set(heading, heading_of(unit));
    add_details(unit, take);
    add_reasons(unit, take);
    add_holdings(unit, take);

    const bool changed = unit.max_hp != last_max_hp_ || unit.effect_count != last_effect_count_;
    if (changed || take.stats_every == 1) {
        add_stats(take);
    } else if (is_due(take) && add_stats(take)) {
        take.has_late_stats = true;
    }
    if (unit.effect_count != 0 || last_effect_count_ != 0) add_effects(take);
    last_max_hp_ = unit.max_hp;
    last_effect_count_ = unit.effect_count;
}

void Track::add_details(const throng_unit& unit, const Take& take) {
    const auto set = [&](Field field, int64_t value) { fields_[field].set(take.tick, value, take.gap); };
    if (unit.kind == THRONG_KIND_HERO) {
        const auto hero = get<throng_hero>(throng_world_get_hero, take.world, unit.id);
        set(level, hero.level);
        set(gold, std::min(hero.gold, most_exact));
        set(xp, std::min(hero.xp, most_exact));
        is_bot_ = hero.control == THRONG_CONTROL_BOT;
    } else if (unit.kind == THRONG_KIND_WOLF) {
        const auto wolf = get<throng_wolf>(throng_world_get_wolf, take.world, unit.id);
        set(order, wolf.order);
        set(post_x, in_steps(wolf.post.x));
        set(post_z, in_steps(wolf.post.z));
    }
}

void Track::add_reasons(const throng_unit& unit, Take& take) {
    const auto set = [&](Field field, int64_t value) { fields_[field].set(take.tick, value, take.gap); };
    set(goal, unit.goal);
    set(goal_number, unit.goal_number);
    set(target_rule, unit.target_rule);
    set(goal_other, unit.goal_other);
    // There may be very many such, and there is seldom more to tell of them.
    const bool drifts = unit.kind == THRONG_KIND_BOID && (unit.flags & THRONG_UNIT_FLIES) != 0 &&
                        unit.follower_count == 0 &&
                        (unit.goal == THRONG_GOAL_NONE || unit.goal == THRONG_GOAL_FLOCK);
    if (drifts && !is_due(take)) return;

    const auto intent = get<throng_intent>(throng_world_get_unit_intent, take.world, unit.id);
    set(waits_for, intent.waits_for);
    if (intent.waits_for != THRONG_WAIT_NOTHING) set(wait_ends, tick_in_page(intent.until, take));
    set(has_destination, intent.has_destination);
    if (intent.has_destination != 0) {
        set(destination_x, in_steps(intent.destination.x));
        set(destination_z, in_steps(intent.destination.z));
    }
    set(left_alone, intent.left_alone);
    set(play, intent.retreats != 0 ? retreating : (is_bot_ ? playing : not_a_bot));

    refill(take.orders, [&](throng_unit_order* list, size_t capacity, size_t* count) {
        return throng_world_get_unit_orders(take.world, unit.id, list, sizeof *list, capacity, count,
                                            nullptr);
    });
    const throng_unit_order current = take.orders.empty() ? throng_unit_order{} : take.orders.front();
    set(command, current.verb);
    set(queued, std::max<int64_t>(std::ssize(take.orders) - 1, 0));
    if (!is_among(take.journals)) return;
    journal_.add(take.tick, current);
    refill(take.corners, [&](throng_vec3* list, size_t capacity, size_t* count) {
        return throng_world_get_unit_path(take.world, unit.id, list, capacity, count, nullptr);
    });
    journal_.add(take.tick, take.corners);
}

void Track::add_holdings(const throng_unit& unit, Take& take) {
    if ((take.counting_kinds >> unit.kind & 1U) != 0) {
        refill(take.counters, [&](throng_counter* list, size_t capacity, size_t* count) {
            return throng_world_get_counters(take.world, 0, unit.id, list, sizeof *list, capacity, count,
                                             nullptr);
        });
        for (const throng_counter& held : take.counters)
            counters_[held.counter].set(take.tick, held.amount, take.paces.at(held.counter), take.gap);
    }
    if (!take.has_abilities) return;
    refill(take.cooldowns, [&](throng_cooldown* list, size_t capacity, size_t* count) {
        return throng_world_get_cooldowns(take.world, unit.id, list, sizeof *list, capacity, count, nullptr);
    });
    for (const throng_cooldown& held : take.cooldowns) cooldowns_.try_emplace(held.ability);
    for (auto& entry : cooldowns_) {
        const auto held = std::find_if(take.cooldowns.begin(), take.cooldowns.end(),
                                       [&](const throng_cooldown& it) { return it.ability == entry.first; });
        // 0 only while it lacks the ability, which `set_table` can give and take away.
        const int64_t value =
            held == take.cooldowns.end() ? 0 : (tick_in_page(held->ready, take) + 1) * 2 + held->can_pay;
        entry.second.set(take.tick, value, take.gap);
    }
}

bool Track::is_due(const Take& take) const {
    return (take.tick + static_cast<int64_t>(id_)) % take.stats_every == 0;
}

bool Track::is_among(Journals kept) const {
    const bool stands_out = kind_ == THRONG_KIND_HERO || kind_ == THRONG_KIND_TOWER;
    return kept == Journals::all || (kept == Journals::heroes_and_towers && stands_out);
}

bool Track::add_stats(Take& take) {
    const std::vector<throng_stat>& row = take.rows[type_];
    take.stats.resize(row.size());
    size_t count = 0;
    call(throng_world_get_unit_stats, take.world, static_cast<throng_id>(id_), take.stats.data(), row.size(),
         &count);
    bool has_changed = false;
    for (size_t index = 0; index < count; ++index) {
        const uint32_t key = row[index].key;
        const double extra = take.stats[index].value - row[index].value;
        if (extra == 0 && !stats_.contains(key)) continue;
        const auto most = static_cast<double>(most_exact);
        const int64_t steps = std::llround(std::clamp(extra * stat_steps, -most, most));
        has_changed |= steps != stats_[key].value();
        stats_[key].set(take.tick, steps, take.gap);
    }
    return has_changed;
}

void Track::add_effects(Take& take) {
    refill(take.effects, [&](throng_effect* effects, size_t capacity, size_t* count) {
        return throng_world_get_unit_effects(take.world, static_cast<throng_id>(id_), effects,
                                             sizeof(throng_effect), capacity, count, nullptr);
    });
    for (const throng_effect& active : take.effects) effects_.try_emplace(active.effect);
    for (auto& entry : effects_) {
        const auto found =
            std::find_if(take.effects.begin(), take.effects.end(),
                         [&](const throng_effect& active) { return active.effect == entry.first; });
        entry.second.set(take.tick, found == take.effects.end() ? 0 : found->stacks, take.gap);
    }
}

void Track::add(const Shot& shot, Take& take) {
    last_ = take.tick;
    path_.add(take.tick, shot.position, false, air_tolerance, take.gap);
    fields_[team].set(take.tick, shot.team, take.gap);
    fields_[is_skill_shot].set(take.tick, shot.is_skill_shot ? 1 : 0, take.gap);
    fields_[radius].set(take.tick, in_steps(shot.radius), take.gap);
}

void Track::add(const throng_event& event, const Take& take) {
    if (event.type == THRONG_EVENT_ATTACK) fields_[swing].mark(take.tick, event.other, take.gap);
    if (is_cue(event.type)) fields_[cue].mark(take.tick, event.type, take.gap);
    if (is_among(take.journals)) journal_.add(take.tick, event);
}

void Track::thin(const Take& take) {
    const int64_t gap = take.gap;
    if (!is_among(take.journals)) journal_ = {};
    path_.thin(gap);
    for (Channel& channel : fields_) channel.thin(gap);
    for (auto& entry : stats_) entry.second.thin(gap);
    for (auto& entry : effects_) entry.second.thin(gap);
    for (auto& entry : counters_) entry.second.keys.thin(gap);
    for (auto& entry : cooldowns_) entry.second.thin(gap);
}

void Track::encode(std::string& bytes) const {
    std::string body;
    path_.encode(body);
    journal_.encode(body);
    const auto put = [&](uint32_t field, const Channel& channel) {
        if (channel.empty()) return;
        put_whole(body, field);
        channel.encode(body);
    };
    for (uint32_t field = 0; field < field_count; ++field) put(field, fields_[field]);
    for (const auto& [key, channel] : stats_) put(first_stat + key, channel);
    const auto field_of = [](uint32_t handle, Holding sort) {
        return first_handle + handle * holding_count + sort;
    };
    for (const auto& [handle, channel] : effects_) put(field_of(handle, effect), channel);
    for (const auto& [handle, gauge] : counters_) put(field_of(handle, counter), gauge.keys);
    for (const auto& [handle, channel] : cooldowns_) put(field_of(handle, cooldown), channel);

    for (const uint64_t number :
         {id_, uint64_t{type_}, uint64_t{lane_}, static_cast<uint64_t>(first_),
          static_cast<uint64_t>(last_ - first_), uint64_t{name_.size()}, uint64_t{body.size()}}) {
        put_whole(bytes, number);
    }
    bytes += name_;
    bytes += body;
}

}  // namespace throng::cli
