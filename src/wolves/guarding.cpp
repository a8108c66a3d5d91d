#include "wolves/guarding.hpp"

#include "combat/effects.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "wolves/compass.hpp"
#include "wolves/gaits.hpp"
#include "world/roster.hpp"
#include "world/surroundings.hpp"

namespace throng {
namespace {

// It gives up on a corner after this many times as long as the walk should take.
constexpr float patience = 3;

// The nearest, or one a little way on, so that guards who set out together do not go round in a huddle.
uint32_t first_corner(const Unit& unit, const Wolf& wolf) {
    const Vec2 outward = direction_of(flat(unit.position - wolf.post), flat(unit.heading));
    return compass_point_towards(outward, [](Vec2 /*way*/) { return true; }) + 2 * (unit.id % 3);
}

void patrol(World& world, Unit& unit, const Stats& stats) {
    Wolf& wolf = wolf_of(world, unit);
    const WolfLife& life = tables_of(world, unit).wolf_life;
    const float radius = stats.patrol_radius * life.patrol_percent / 100;
    const float speed = stroll_speed(world, unit);
    const auto goal = [&] {
        const Vec3 corner = wolf.post + lifted(compass_direction(wolf.patrol_corner) * radius);
        return within_reach(world, unit, wolf.post, kept_within(world.rules->bounds, corner));
    };

    const bool begins = wolf.patrol_until == 0;
    const float near = greater(radius / 32, arrival_margin);
    if (begins || world.tick >= wolf.patrol_until || has_arrived(world, unit, goal(), near)) {
        wolf.patrol_corner = static_cast<uint8_t>(
            (begins ? first_corner(unit, wolf) : wolf.patrol_corner + 1U) % compass_points);
        const float seconds = patience * ground_distance(unit.position, goal()) / greater(speed, 0.01F);
        wolf.patrol_until = world.tick + world.rules->period(seconds);
    }
    walk_towards(world, unit, goal(), speed);
}

}  // namespace

bool is_at_post(World& world, const Unit& unit) {
    return has_arrived(world, unit, nearest_free_spot(world, unit, wolf_of(world, unit).post));
}

void hold_post(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    const Stats& stats = stats_of(world, unit);
    const float run = run_speed(stats);
    if (stats.patrol_radius == 0) {
        keep_up(world, unit, wolf.post, arrival_margin, 0, run);
    } else if (ground_distance_squared(unit.position, wolf.post) > squared(stats.patrol_radius)) {
        wolf.patrol_until = 0;
        walk_towards(world, unit, wolf.post, run);
    } else {
        patrol(world, unit, stats);
    }
}

void spread_auras(World& world) {
    if (world.caches.census.wolves == 0 || world.caches.census.heroes == 0) return;
    for (const Slot slot : world.caches.rosters.of(Kind::wolf)) {
        const Unit& unit = world.units[slot];
        if (unit.owner == 0 || wolf_of(world, unit).order != WolfOrder::guard) continue;
        const WolfLife& life = tables_of(world, unit).wolf_life;
        Unit* owner = find_living(world, unit.owner);
        if (owner == nullptr || !are_level(world, owner->position, unit.position)) continue;
        if (ground_distance_squared(owner->position, unit.position) > squared(life.aura_radius)) continue;
        // One tick more, since the owner may be seen to leave only on the next.
        for (const EffectHandle effect : type_of(world, unit).aura) {
            add_effect(world, *owner, effect, world.rules->ticks(life.aura_seconds) + 1, unit.id);
        }
    }
}

}  // namespace throng
