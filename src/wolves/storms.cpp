#include "wolves/storms.hpp"

#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "wolves/gaits.hpp"

namespace throng {
namespace {

// Out for half the time and back for the rest, so that a long storm does not carry it off.
void pace(World& world, Unit& unit, const Wolf& wolf) {
    const WolfLife& life = tables_of(world, unit).wolf_life;
    const bool outward = 2 * (wolf.pace_until - world.tick) > world.rules->period(life.pace_seconds);
    Dice dice(world.seed, unit.id, Purpose::pace, wolf.pace_until);
    const Vec2 direction = direction_of(dice.in_disc());
    const float distance = outward ? life.pace_radius * dice.between(0.4F, 0.9F) : 0;
    unit.state = State::anxious;
    walk_towards(world, unit,
                 within_reach(world, unit, wolf.pace_centre, wolf.pace_centre + lifted(direction * distance)),
                 stroll_speed(world, unit));
}

}  // namespace

void weather_storm(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    const bool stands = unit.state == State::idle;
    if (!stands || wolf.pace_until <= world.tick) wolf.pace_until = 0;
    if (world.weather == Weather::thunder) {
        const WolfLife& life = tables_of(world, unit).wolf_life;
        const float chance =
            life.whines_per_second * stats_of(world, unit).anxiety * world.caches.tick_seconds;
        if (Dice(world.seed, unit.id, Purpose::whine, world.tick).chance(chance)) {
            emit(world, unit, {.type = EventType::whine});
            if (stands && wolf.pace_until == 0) {
                wolf.pace_centre = unit.position;
                wolf.pace_until = world.tick + world.rules->period(life.pace_seconds);
            }
        }
    }
    if (wolf.pace_until != 0) pace(world, unit, wolf);
}

}  // namespace throng
