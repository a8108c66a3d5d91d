#include "wolves/guarding.hpp"

#include "combat/effects.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

constexpr uint8_t corners = 16;
// It gives up on a corner after this many times as long as the walk should take.
constexpr float patience = 3;

// A unit vector, at `corner` sixteenths of a turn.
Vec2 corner_direction(uint8_t corner) {
    constexpr std::array<float, 5> cosines{1, 0.92387953F, 0.70710678F, 0.38268343F, 0};
    Vec2 direction{cosines[corner % 4], cosines[4 - corner % 4]};
    for (int quarter = 0; quarter < corner % corners / 4; ++quarter) direction = across(direction);
    return direction;
}

uint8_t corner_towards(Vec2 direction) {
    uint8_t best = 0;
    for (uint8_t corner = 1; corner < corners; ++corner) {
        if (dot(corner_direction(corner), direction) > dot(corner_direction(best), direction)) best = corner;
    }
    return best;
}

void patrol(World& world, Unit& unit, const Stats& stats) {
    Wolf& wolf = wolf_of(world, unit);
    const WolfLife& life = tables_of(world, unit).wolf_life;
    const float radius = stats.patrol_radius * life.patrol_percent / 100;
    const float speed = stats.move_speed * life.stroll_speed;
    const auto goal = [&] {
        return within_reach(world, unit, wolf.post,
                            wolf.post + lifted(corner_direction(wolf.patrol_corner) * radius));
    };

    const bool begins = wolf.patrol_until == 0;
    if (begins || world.tick >= wolf.patrol_until || has_arrived(world, unit, goal(), radius / 8)) {
        const Vec2 outward = direction_of(flat(unit.position - wolf.post), flat(unit.heading));
        wolf.patrol_corner =
            begins ? corner_towards(outward) : static_cast<uint8_t>((wolf.patrol_corner + 1) % corners);
        const float seconds = patience * ground_distance(unit.position, goal()) / greater(speed, 0.01F);
        wolf.patrol_until = world.tick + world.rules->period(seconds);
    }
    walk_towards(world, unit, goal(), speed);
}

}  // namespace

bool is_at_post(World& world, const Unit& unit) {
    return has_arrived(world, unit, nearest_free_spot(world, unit, wolf_of(world, unit).post),
                       greater(stats_of(world, unit).patrol_radius, arrival_margin));
}

void hold_post(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    const Stats& stats = stats_of(world, unit);
    const float run = stats.move_speed * stats.follow_speed;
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
        if (owner == nullptr || length_squared(owner->position - unit.position) > squared(life.aura_radius))
            continue;
        // One tick more, since the owner may be seen to leave only on the next.
        for (const EffectHandle effect : type_of(world, unit).aura) {
            add_effect(world, *owner, effect, world.rules->ticks(life.aura_seconds) + 1, unit.id);
        }
    }
}

}  // namespace throng
