#include "behaviour1/minds/deciders.hpp"

#include <algorithm>

#include "flocks/following.hpp"
#include "flocks/leaders.hpp"
#include "heroes/heroes.hpp"
#include "minds/deciding.hpp"
#include "world/ties.hpp"

namespace throng::behaviour1 {
namespace {

// A wolf that leaves its pack is an outsider at once, to the wolves that decide after it.
Tasks tasks_for_wolves(const World& world) {
    const std::span<const Slot> wolves = world.rosters().of(Kind::wolf);
    const auto may_leave_pack = [&](Slot slot) {
        const UnitView wolf(world, slot);
        return wolf.ties().leader != 0 && (has_straggled(wolf) || has_sleeping_leader(wolf));
    };
    const bool shares = threads_for(world.host.tasks, wolves.size()) > 1;
    return shares && std::none_of(wolves.begin(), wolves.end(), may_leave_pack) ? world.host.tasks : Tasks{};
}

void decide_for_heroes(World& world, BotBriefing& briefing) {
    if (world.census().heroes == 0) return;
    brief_bots(world, briefing);
    decide_each(world, world.rosters().of(Kind::hero),
                [&briefing](Agent unit) THRONG_INLINE_LAMBDA { decide_for_hero(unit, briefing); });
}

void decide_for_boids(World& world, const Steering& steering, FlightIntents& flights) {
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> roster) {
        const std::span<const Vec3> forces = part_for(world, roster, steering.forces);
        const auto for_each_boid = [&](const auto& decide) {
            decide_each(world, world.host.tasks, roster, decide,
                        [&world](Slot soon) { prefetch_leader(world, soon); });
        };
        if (type.flies && !type.local) {
            flights.resize(world.rosters().slots.size());
            for_each_boid([forces, sky = Sky(world), velocities = part_for(world, roster, flights)](
                              Agent unit, size_t place) {
                velocities[place] = fly_with_flock(unit, forces[place], sky, top_speed(unit));
            });
        } else if (!type.local) {
            for_each_boid([forces](Agent unit, size_t place) {
                walk_with_flock(unit, forces[place], true, top_speed(unit));
            });
        } else if (!type.flies) {
            for_each_boid([forces](Agent unit, size_t place) { mill(unit, forces[place], top_speed(unit)); });
        }
    });
}

}  // namespace

void decide(World& world, BotBriefing& bots, const Steering& steering, FlightIntents& flights) {
    // Bots look for enemies too, so if sightings are to be made at all, it is before they decide.
    const Rosters& rosters = world.rosters();
    if (!rosters.of(Kind::minion).empty() || !rosters.of(Kind::tower).empty()) sight_enemies(world);
    decide_for_heroes(world, bots);
    decide_for_minions(world);
    decide_for_towers(world);
    decide_for_monsters(world);
    if (world.census().wolves != 0) decide_for_wolves(world, tasks_for_wolves(world), steering);
    if (world.census().boids != 0) decide_for_boids(world, steering, flights);
}

}  // namespace throng::behaviour1
