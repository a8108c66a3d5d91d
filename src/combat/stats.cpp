#include "combat/stats.hpp"

#include "rules/limits.hpp"
#include "world/surroundings.hpp"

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
Stats own_stats(const World& world, const Unit& unit) {
    const std::span<const StatValue> overrides = world.heap.view(unit.overrides);
    Stats stats = type_of(world, unit).stats;
    if (unit.kind == Kind::hero) {
        Stats growth = stats;
        apply_overrides(growth, overrides);
        grow_to_level(stats, growth, hero_of(world, unit).level);
    }
    apply_overrides(stats, overrides);
    if (unit.kind == Kind::wolf) {
        apply_personality(stats,
                          wolf_of(world, unit).inbred ? tables_of(world, unit).wolf_life.inbred_penalty : 0);
    }
    return stats;
}

// Effects are listed, and so multiply, in order of name.
void apply_effects(const World& world, Unit& unit, Stats& stats) {
    const float own_speed = stats.move_speed;
    unit.no_move = unit.no_attack = unit.untargetable = unit.invulnerable = false;
    for (const ActiveEffect& active : world.heap.view(unit.effects)) {
        const Effect& effect = world.rules->effect(active.effect, unit.team);
        for (const StatValue& factor : effect.multiply) {
            if (has_stat(unit.kind, factor.stat)) {
                write_stat(stats, factor.stat, read_stat(stats, factor.stat) * factor.value + 0.0);
            }
        }
        unit.no_move |= effect.no_move;
        unit.no_attack |= effect.no_attack;
        unit.untargetable |= effect.untargetable;
        unit.invulnerable |= effect.invulnerable;
    }
    // A flier's top speed is not a multiple of move_speed, yet a slow must slow it.
    if (unit.flies && own_speed > 0 && stats.move_speed != own_speed) {
        stats.max_speed = lesser(stats.max_speed * stats.move_speed / own_speed, limits::speed);
    }
}

Footing footing_of(const World& world, const Unit& unit, const Stats& own) {
    if (unit.kind == Kind::tower || own.move_speed == 0) return Footing::fixed;
    const bool sits = unit.kind == Kind::wolf && wolf_of(world, unit).order == WolfOrder::sit;
    return sits ? Footing::sitting : Footing::free;
}

Marks marks_of(const Unit& unit) {
    if (!is_alive(unit) || unit.flies) return 0;
    Marks marks = mark::body;
    if (unit.kind == Kind::tower) marks |= mark::towers_of(unit.team);
    if (unit.kind == Kind::boid || unit.untargetable || unit.invulnerable || unit.sheltered) return marks;
    marks |= mark::fighter;
    marks |= mark::of(unit.team);
    if (unit.kind == Kind::hero || (unit.kind == Kind::wolf && unit.owner != 0)) marks |= mark::prey;
    if (unit.kind == Kind::monster && unit.owner == 0) marks |= mark::stray;
    return marks;
}

}  // namespace

void refresh_stats(World& world, Unit& unit) {
    Stats stats = own_stats(world, unit);
    unit.footing = footing_of(world, unit, stats);
    apply_effects(world, unit, stats);
    if (unit.sheet == Sheets::blank || stats != stats_of(world, unit)) {
        world.sheets.give_back(unit.sheet);
        unit.sheet = world.sheets.take(unit.type, unit.team, stats);
    }
    unit.hp = lesser(unit.hp, stats.hp);
    world.caches.restatted |= !unit.overrides.empty() || !unit.effects.empty();

    const float scale = unit.kind == Kind::wolf ? wolf_of(world, unit).scale : 1;
    unit.radius = lesser(stats.radius * scale, limits::radius);
    unit.marks = marks_of(unit);
    note_change_of_bodies(world);
}

void override_stats(World& world, Unit& unit, std::span<const StatValue> values) {
    for (const StatValue& value : values) {
        const std::span<StatValue> overrides = world.heap.view(unit.overrides);
        size_t at = 0;
        while (at < overrides.size() && overrides[at].stat < value.stat) ++at;
        if (at == overrides.size() || overrides[at].stat != value.stat)
            world.heap.insert(unit.overrides, at, value);
        // Adding 0 turns -0 into 0, which a shared sheet could not tell apart.
        world.heap.view(unit.overrides)[at].value = value.value + 0.0;
    }
}

}  // namespace throng
