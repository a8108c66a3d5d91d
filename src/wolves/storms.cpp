#include "wolves/storms.hpp"

#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"

namespace throng {

bool whines_now(UnitView unit) {
    const World& world = unit.world();
    if (world.weather != Weather::thunder) return false;
    const float chance =
        unit.tables().wolf_life.whines_per_second * unit.stats().anxiety * world.tick_seconds();
    return Dice(world.seed, unit.id(), Purpose::whine, world.tick).chance(chance);
}

void start_pacing(Agent unit) {
    unit.wolf().pace_centre = unit.position();
    unit.wolf().pace_until = unit.world().tick + unit.rules().period(unit.tables().wolf_life.pace_seconds);
}

// Out for half the time and back for the rest, so that a long storm does not carry it off.
void pace_about(Agent unit, float speed) {
    const Wolf& wolf = unit.wolf();
    const WolfLife& life = unit.tables().wolf_life;
    const bool outward = 2 * (wolf.pace_until - unit.world().tick) > unit.rules().period(life.pace_seconds);
    Dice dice(unit.world().seed, unit.id(), Purpose::pace, wolf.pace_until);
    const Vec2 direction = direction_of(dice.in_disc());
    const float distance = outward ? life.pace_radius * dice.between(0.4F, 0.9F) : 0;
    unit.mind().state = State::anxious;
    walk_towards(unit, within_reach(unit, wolf.pace_centre, wolf.pace_centre + lifted(direction * distance)),
                 speed);
}

}  // namespace throng
