// Minions fight the nearest enemy, or else walk the lane.
#include "behaviour1/minds/deciders.hpp"
#include "combat/targets.hpp"
#include "lanes/marching.hpp"
#include "minds/deciding.hpp"
#include "minds/orders.hpp"

namespace throng::behaviour1 {
namespace {

THRONG_INLINE void decide_for_minion(Agent minion, const EnemySightings& sightings, const March& march) {
    if (is_busy(minion)) return;
    const Stats& stats = minion.stats();
    const Search search{stats.search_factor * stats.attack_range, mark::enemy, false};
    if (!sightings.rules_out_enemies(minion, search) && can_attack(minion)) {
        if (const UnitView enemy = sightings.nearest_enemy(minion, search, anyone))
            return fight(minion, enemy, stats.move_speed);
    }
    Mind& mind = minion.mind();
    mind.target = 0;
    if (mind.lane != 0 && march.go_on(minion, stats.move_speed)) return;
    mind.state = mind.lane != 0 && walk_to_waypoint(minion, stats.move_speed) ? State::move : State::idle;
}

}  // namespace

void decide_for_minions(World& world) {
    const std::span<const Slot> minions = world.rosters().of(Kind::minion);
    if (minions.empty()) return;
    sight_enemies(world);
    const EnemySightings sightings(world);
    decide_each(
        world, world.host.tasks, minions,
        [sightings, march = March(world)](Agent minion, size_t /*place*/)
            THRONG_INLINE_LAMBDA { decide_for_minion(minion, sightings, march); },
        [sightings, &world](Slot soon) { sightings.prefetch_enemy(world, soon); });
}

}  // namespace throng::behaviour1
