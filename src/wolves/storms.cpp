#include "wolves/storms.hpp"

#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "wolves/gaits.hpp"

namespace throng {
namespace {

// Out for half the time and back for the rest, so that a long storm does not carry it off.
void pace(Agent unit) {
    const Wolf& wolf = unit.wolf();
    const WolfLife& life = unit.tables().wolf_life;
    const bool outward = 2 * (wolf.pace_until - unit.world().tick) > unit.rules().period(life.pace_seconds);
    Dice dice(unit.world().seed, unit.id(), Purpose::pace, wolf.pace_until);
    const Vec2 direction = direction_of(dice.in_disc());
    const float distance = outward ? life.pace_radius * dice.between(0.4F, 0.9F) : 0;
    unit.mind().state = State::anxious;
    walk_towards(unit, within_reach(unit, wolf.pace_centre, wolf.pace_centre + lifted(direction * distance)),
                 stroll_speed(unit));
}

}  // namespace

void weather_storm(Agent unit) {
    const World& world = unit.world();
    Wolf& wolf = unit.wolf();
    const bool stands = unit.mind().state == State::idle;
    if (!stands || wolf.pace_until <= world.tick) wolf.pace_until = 0;
    if (world.weather == Weather::thunder) {
        const WolfLife& life = unit.tables().wolf_life;
        const float chance = life.whines_per_second * unit.stats().anxiety * world.tick_seconds();
        if (Dice(world.seed, unit.id(), Purpose::whine, world.tick).chance(chance)) {
            unit.intend(Deed::whine);
            if (stands && wolf.pace_until == 0) {
                wolf.pace_centre = unit.position();
                wolf.pace_until = world.tick + world.rules->period(life.pace_seconds);
            }
        }
    }
    if (wolf.pace_until != 0) pace(unit);
}

}  // namespace throng
