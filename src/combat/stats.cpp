#include "combat/stats.hpp"

#include <tuple>

#include "base/bit_cast.hpp"
#include "math/random.hpp"
#include "rules/stat_table.hpp"
#include "world/body_grids.hpp"

namespace throng {
namespace {

constexpr auto most_health = static_cast<Milli>(limits::health * 1000);
constexpr Milli least_wolf_health = 1000;

void grow_to_level(Stats& stats, const Stats& growth, int32_t level) {
    stats.hp = clamped(stats.hp + growth.hp_per_level * (level - 1), Milli{1}, most_health);
    stats.damage = clamped(stats.damage + growth.damage_per_level * (level - 1), Milli{0}, most_health);
}

void apply_overrides(Stats& stats, std::span<const StatValue> overrides) {
    for (const StatValue& set : overrides) write_stat(stats, set.stat, set.value);
}

void apply_personality(Stats& stats, Milli penalty) {
    stats.hp = clamped(stats.hp + stats.health_bonus + penalty, least_wolf_health, most_health);
    const double damage = static_cast<double>(stats.damage) * (100.0 + stats.damage_percent) / 100;
    stats.damage = clamped(rounded(damage), Milli{0}, most_health);
    stats.knockback =
        clamped(stats.knockback * (100 + stats.knockback_percent) / 100, 0.0F, limits::distance);
}

// Its table value, then its level's growth, then set_stats.
Stats own_stats(UnitView unit) {
    const std::span<const StatValue> overrides = unit.world().heap.view(unit.combat().overrides);
    Stats stats = unit.type().stats;
    if (unit.kind() == Kind::hero) {
        Stats growth = stats;
        apply_overrides(growth, overrides);
        grow_to_level(stats, growth, unit.hero().level);
    }
    apply_overrides(stats, overrides);
    if (unit.kind() == Kind::wolf)
        apply_personality(stats, unit.wolf().inbred ? unit.tables().wolf_life.inbred_penalty : 0);
    return stats;
}

// A stat's range bounds only the sum, so that it does not matter which effect is listed first.
void add_to_stats(UnitView unit, Stats& stats) {
    std::array<double, stat_table.size() + 1> sums{};
    for (const ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
        for (const StatValue& more : unit.rules().effect(active.effect, unit.team()).add)
            sums[more.stat] += more.value * active.stacks();
    }
    for (StatHandle stat = 1; stat <= unit.rules().last_stat; ++stat) {
        if (sums[stat] != 0 && has_stat(unit.kind(), stat))
            write_stat(stats, stat, read_stat(stats, stat) + sums[stat] + 0.0);  // never -0
    }
}

// Effects are listed, and so multiply, in order of name.
void apply_effects(UnitView unit, Stats& stats, Status& status) {
    if (unit.combat().effects.empty()) return;
    const float own_speed = stats.move_speed;
    add_to_stats(unit, stats);
    for (const ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
        const Effect& effect = unit.rules().effect(active.effect, unit.team());
        for (const StatValue& factor : effect.multiply) {
            for (int32_t stack = 0; stack < active.stacks() && has_stat(unit.kind(), factor.stat); ++stack)
                write_stat(stats, factor.stat, read_stat(stats, factor.stat) * factor.value + 0.0);
        }
        status.no_cast |= effect.no_cast || (effect.no_move && effect.no_attack);
        status.no_move |= effect.no_move;
        status.no_attack |= effect.no_attack;
        status.untargetable |= effect.untargetable;
        status.invulnerable |= effect.invulnerable;
    }
    // A flier's top speed is not a multiple of move_speed, yet a slow must slow it.
    if (status.flies && own_speed > 0 && stats.move_speed != own_speed) {
        stats.max_speed = lesser(stats.max_speed * stats.move_speed / own_speed, limits::speed);
    }
}

Footing footing_of(UnitView unit, const Stats& own) {
    if (unit.kind() == Kind::tower || own.move_speed == 0) return Footing::fixed;
    const bool sits = unit.kind() == Kind::wolf && unit.wolf().order == WolfOrder::sit;
    return sits ? Footing::sitting : Footing::free;
}

Marks marks_of(UnitView unit, const Status& status) {
    if (!status.alive || status.flies || status.asleep) return 0;
    const Kind kind = unit.kind();
    const bool owned = unit.ties().owner != 0;
    Marks marks = mark::body;
    if (kind == Kind::tower) marks |= mark::tower;
    if (kind == Kind::boid || status.untargetable || status.invulnerable || status.sheltered) return marks;
    marks |= mark::fighter;
    if (kind == Kind::hero || (kind == Kind::wolf && owned)) marks |= mark::prey;
    if (kind == Kind::monster && !owned) marks |= mark::stray;
    return marks;
}

}  // namespace

uint64_t recipe_of(UnitView unit) {
    uint64_t hash = 0;
    const auto add = [&](uint64_t part) { hash = mixed(hash + part + 1); };
    uint64_t growth = unit.kind() == Kind::hero ? static_cast<uint64_t>(unit.hero().level) : 0;
    if (unit.kind() == Kind::wolf && unit.wolf().inbred) growth = 1;
    add((growth << 8U | unit.rules().teams.table_set[index_of(unit.team())]) << 16U | unit.identity().type);
    const Heap& heap = unit.world().heap;
    for (const StatValue& set : heap.view(unit.combat().overrides)) {
        add(uint64_t{set.stat} << 16U);
        add(bits_as<uint64_t>(set.value));
    }
    for (const ActiveEffect& active : heap.view(unit.combat().effects))
        add(uint64_t{active.more_stacks} << 32U | active.effect);
    return hash;
}

Appraisal appraise(UnitView unit) {
    Appraisal appraisal{own_stats(unit), {}};
    auto& [stats, status] = appraisal;
    status.alive = unit.mind().state < State::dead;
    status.asleep = unit.details().asleep_since != 0;
    status.flies = unit.type().flies;
    status.knocked = unit.details().knocked_until != 0;
    status.sheltered = unit.status().sheltered;
    status.footing = footing_of(unit, stats);
    apply_effects(unit, stats, status);
    status.radius =
        lesser(stats.radius * (unit.kind() == Kind::wolf ? unit.wolf().scale : 1), limits::radius);
    status.marks = static_cast<uint8_t>(marks_of(unit, status));
    return appraisal;
}

void derive_stats(Unit unit) {
    THRONG_ASSERT(!unit.is_gone());
    Derived& derived = unit.world().derived;
    auto [stats, status] = appraise(unit);
    const uint64_t recipe = recipe_of(unit);
    status.stats = unit.status().stats;
    if (status.stats == StatsPool::blank || derived.stats[status.stats].recipe != recipe ||
        stats != unit.stats()) {
        derived.stats.give_back(status.stats);
        status.stats = derived.stats.take(recipe, unit.kind(), stats);
    }
    derived.large_units += (is_large(status.radius) ? 1 : 0) - (is_large(unit.radius()) ? 1 : 0);
    derived.sleepers += (status.asleep ? 1 : 0) - (unit.is_asleep() ? 1 : 0);
    unit.status() = status;
    unit.combat().hp = lesser(unit.combat().hp, stats.hp);
    note_change_of_body(unit);
}

void refresh_stats(Unit unit) {
    // A path is for one body: another may not fit it, or may have a way where that one had none.
    const auto body = [&] {
        const Stats& stats = unit.stats();
        return std::tuple(unit.radius(), stats.height, stats.step_up, stats.max_drop, stats.swim_speed > 0);
    };
    const bool has_path = !unit.way().bends.empty();
    const auto before = has_path ? body() : decltype(body())();
    derive_stats(unit);
    end_routine(unit);
    if (has_path && before != body()) unit.way().lost = true;
}

void override_stats(Unit unit, std::span<const StatValue> values) {
    Heap& heap = unit.world().heap;
    List<StatValue>& list = unit.combat().overrides;
    for (const StatValue& value : values) {
        const std::span<StatValue> overrides = heap.view(list);
        size_t at = 0;
        while (at < overrides.size() && overrides[at].stat < value.stat) ++at;
        if (at == overrides.size() || overrides[at].stat != value.stat) heap.insert(list, at, value);
        // Adding 0 turns -0 into 0, which a shared row could not tell apart.
        heap.view(list)[at].value = value.value + 0.0;
    }
}

// A list that grows item by item takes each size of block on the way.
size_t bytes_to_override(uint64_t overrides) {
    return 2 * Heap::cost(static_cast<size_t>(lesser<uint64_t>(overrides, stat_count())) * sizeof(StatValue));
}

}  // namespace throng
