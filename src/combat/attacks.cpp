#include "combat/attacks.hpp"

#include "combat/targets.hpp"
#include "rules/limits.hpp"

namespace throng {
namespace {

// The hero itself, or the first one up its chain of owners.
Id payee_for(World& world, const Unit* unit) {
    while (unit != nullptr && unit->kind != Kind::hero) {
        unit = unit->owner == 0 ? nullptr : find_unit(world, unit->owner);
    }
    return unit == nullptr ? 0 : unit->id;
}

void strike(World& world, const Unit& unit, const Unit& target) {
    const Stats& stats = stats_of(world, unit);
    Blow blow = blow_from(world, &unit, target);
    blow.amount = stats.damage;
    if (stats.knockback > 0) {
        blow.knock =
            direction_of(flat(target.position - unit.position), flat(unit.heading)) * stats.knockback;
    }
    if (stats.projectile_speed == 0) return world.caches.blows.push_back(blow);
    const Vec3 muzzle = unit.position + Vec3(0, stats.projectile_height, 0);
    world.projectiles.push_back(
        {world.next_projectile++, blow, muzzle, target.position, stats.projectile_speed, stats.homing});
}

// In parts of a tick.
int64_t attack_interval(const World& world, const Stats& stats) {
    const double ticks = world.rules->tick_rate / static_cast<double>(stats.attack_speed);
    return rounded(lesser(ticks, static_cast<double>(limits::tick)) * parts_per_tick);
}

// False once the shot is spent.
bool fly_shot(World& world, Projectile& shot) {
    const Unit* target = find_living(world, shot.blow.victim);
    if (target == nullptr) return false;
    if (shot.homing) shot.aim = target->position;
    const Vec3 ahead = shot.aim - shot.position;
    const float step = shot.speed * world.caches.tick_seconds;
    if (length_squared(ahead) > step * step) {
        shot.position += limited(ahead, step);
        return true;
    }
    if (length_squared(target->position - shot.aim) <= squared(world.rules->world.shot_hit_radius)) {
        world.caches.blows.push_back(shot.blow);
    }
    return false;
}

}  // namespace

Blow blow_from(World& world, const Unit* source, const Unit& victim) {
    if (source == nullptr) return {.victim = victim.id};
    return {.source = source->id,
            .payee = payee_for(world, source),
            .victim = victim.id,
            .team = source->team,
            .by_hero = source->kind == Kind::hero};
}

void swing(World& world, Unit& unit, const Unit& target) {
    const Stats& stats = stats_of(world, unit);
    const int64_t now = world.tick * parts_per_tick;
    const int64_t interval = attack_interval(world, stats);
    // A windup never holds up the next swing.
    const Tick windup = lesser(world.rules->ticks(stats.windup), interval / parts_per_tick);
    // The fraction of a tick carries over; idle time banks nothing.
    if (now - unit.ready_at >= parts_per_tick) unit.ready_at = now;
    for (; unit.ready_at <= now; unit.ready_at += interval) {
        emit(world, unit, {.type = EventType::attack, .other = target.id});
        if (windup == 0) {
            strike(world, unit, target);
        } else {
            unit.strike_at = world.tick + windup;
        }
    }
}

bool carry_swing(World& world, Unit& unit) {
    const Stats& stats = stats_of(world, unit);
    const Unit* target = current_target(world, unit);
    const bool holds = target != nullptr && !unit.no_attack && can_attack(unit, stats) &&
                       is_within(world, unit, *target, stats.attack_range + world.rules->world.windup_leeway);
    if (holds && world.tick < unit.strike_at) return true;
    if (holds) strike(world, unit, *target);
    unit.strike_at = 0;
    return false;
}

void fly_shots(World& world, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < world.projectiles.size(); ++i) {
        if (i < count && !fly_shot(world, world.projectiles[i])) continue;
        if (kept != i) world.projectiles[kept] = world.projectiles[i];
        ++kept;
    }
    world.projectiles.resize(kept);
}

}  // namespace throng
