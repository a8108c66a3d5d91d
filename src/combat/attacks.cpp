#include "combat/attacks.hpp"

#include <utility>

#include "combat/lines.hpp"
#include "combat/range.hpp"
#include "rules/limits.hpp"
#include "world/owners.hpp"

namespace throng {
namespace {

// Such a shot flies along the line that its shooter had, to the target's eyes.
bool meets_solids(const World& world, bool homing) { return !homing && world.rules->world.solids_stop_shots; }

void strike(Unit unit, UnitView target, Hits& hits) {
    World& world = unit.world();
    const Stats& stats = unit.stats();
    Blow blow = blow_from(unit, target);
    blow.amount = stats.damage;
    if (world.rules->play.has_actions && !unit.type().on_hit.empty()) blow.on_hit = unit.identity().type;
    if (stats.knockback > 0) {
        const Vec2 ahead = flat(target.position() - unit.position());
        blow.knock = direction_of(ahead, flat(unit.motion().heading)) * stats.knockback;
    }
    if (stats.projectile_speed == 0) return hits.blows.push_back(blow);
    const bool is_aimed = meets_solids(world, stats.homing);
    const Vec3 muzzle =
        is_aimed ? muzzle_for(unit, target) : unit.position() + Vec3(0, stats.projectile_height, 0);
    const Vec3 aim = is_aimed ? eyes_of(target) : target.position();
    world.projectiles.push_back(
        {world.next_projectile++, blow, muzzle, aim, stats.projectile_speed, stats.homing});
}

// In parts of a tick.
int64_t attack_interval(const Rules& rules, float attack_speed) {
    const double ticks = rules.tick_rate / static_cast<double>(attack_speed);
    return rounded(lesser(ticks, static_cast<double>(limits::tick)) * parts_per_tick);
}

// That one unit can begin in a tick.
uint64_t most_swings(const Rules& rules, float attack_speed) {
    return attack_speed == 0
               ? 0
               : static_cast<uint64_t>((parts_per_tick - 1) / attack_interval(rules, attack_speed) + 1);
}

// False once the shot is spent.
bool fly_shot(const World& world, Projectile& shot, Hits& hits) {
    const UnitView target = find_awake(world, shot.blow.victim);
    if (!target) return false;
    if (shot.homing) shot.aim = target.position();
    const Vec3 ahead = shot.aim - shot.position;
    const float step = shot.speed * world.tick_seconds();
    const bool is_aimed = meets_solids(world, shot.homing);
    const auto is_clear = [&](Vec3 from, Vec3 to) {
        return !is_aimed || !is_shot_stopped(world, find_unit(world, shot.blow.source), target, from, to);
    };
    if (length_squared(ahead) > step * step) {
        const Vec3 from = std::exchange(shot.position, shot.position + limited(ahead, step));
        return is_clear(from, shot.position);
    }
    const Vec3 mark = is_aimed ? eyes_of(target) : target.position();
    if (length_squared(mark - shot.aim) <= squared(world.rules->world.shot_hit_radius) &&
        is_clear(shot.position, shot.aim) && is_clear(shot.aim, mark))
        hits.blows.push_back(shot.blow);
    return false;
}

}  // namespace

size_t make_room_for_attacks(World& world, Needs& needs) {
    if (needs.census.fighters() + world.projectiles.size() == 0) return 0;
    const Rules& rules = *world.rules;
    // An unsettled unit may land one swing and then begin others at any speed.
    uint64_t blows = lesser<uint64_t>(needs.unsettled - needs.recruits, needs.census.fighters()) *
                     (1 + most_swings(rules, limits::attack_speed));
    blows += needs.recruits * most_swings(rules, needs.recruits_attack_speed);
    uint64_t shots = blows;
    const auto add = [&](const Stats& stats, uint64_t strikes) {
        (stats.projectile_speed == 0 ? blows : shots) += strikes;
    };
    for (const StatsPool::Row& row : world.derived.stats.rows()) {
        if (row.users != 0 && (row.kind != Kind::boid || needs.census.hunters != 0))
            add(row.stats, row.users * most_swings(rules, row.stats.attack_speed));
    }
    // A swing that was wound up under other stats may land on the tick of the next.
    for_each_unit(world, world.rosters().bodies, [&](UnitView unit) {
        if (unit.mind().strike_at != 0) add(unit.stats(), 1);
    });
    // Likewise for boids in the air, which are not among the bodies.
    blows += needs.census.hunters;
    shots += needs.census.hunters;

    // Some slack, so that a few more shots in the air do not call for all this again.
    const size_t in_the_air = as_size(world.projectiles.size() + shots / 2);
    make_room(world.projectiles, as_size(in_the_air + shots));
    needs.blows += blows + in_the_air;
    return in_the_air;
}

bool carry_swing(Agent unit) {
    const UnitView target = current_target(unit);
    const bool holds = target && !unit.status().no_attack && can_attack(unit) &&
                       is_within(unit, target, unit.stats().attack_range + unit.rules().world.windup_leeway);
    if (holds && unit.world().tick < unit.mind().strike_at) return true;
    if (holds) {
        unit.intend(Deed::land_swing);
        unit.intent().struck = target.slot();
    }
    unit.mind().strike_at = 0;
    return false;
}

void begin_swing(Unit unit, Hits& hits) {
    const World& world = unit.world();
    const UnitView target = find_any(world, unit.mind().target);
    THRONG_ASSERT(is_ready(unit) && can_attack(unit) && target && target.is_alive());
    const int64_t now = world.tick * parts_per_tick;
    const int64_t interval = attack_interval(*world.rules, unit.stats().attack_speed);
    // A windup never holds up the next swing.
    const Tick windup = lesser(world.rules->ticks(unit.stats().windup), interval / parts_per_tick);
    // The fraction of a tick carries over; idle time banks nothing.
    int64_t& ready_at = unit.combat().ready_at;
    if (now - ready_at >= parts_per_tick) ready_at = now;
    for (; ready_at <= now; ready_at += interval) {
        emit(unit, {.type = EventType::attack, .other = target.id()});
        if (windup == 0) {
            strike(unit, target, hits);
        } else {
            unit.mind().strike_at = world.tick + windup;
        }
    }
    if (Routine& routine = unit.routine(); routine.until != 0) {
        routine.until = lesser(routine.until, first_ready_tick(unit));
        if (windup != 0 || routine.until <= world.tick + 1) end_routine(unit);
    }
}

void land_swing(Unit unit, Hits& hits) {
    strike(unit, {unit.world(), std::exchange(unit.intent().struck, 0)}, hits);
}

Blow blow_from(Unit source, UnitView victim) {
    if (!source) return {.victim = victim.id()};
    return {.source = source.id(),
            .payee = payee_for(source),
            .victim = victim.id(),
            .team = source.team(),
            .by_hero = source.kind() == Kind::hero};
}

void fly_shots(World& world, Hits& hits) {
    Array<Projectile>& shots = world.projectiles;
    size_t kept = 0;
    for (size_t i = 0; i < shots.size(); ++i) {
        if (i < hits.earlier_shots && !fly_shot(world, shots[i], hits)) continue;
        if (kept != i) shots[kept] = shots[i];
        ++kept;
    }
    shots.resize(kept);
}

}  // namespace throng
