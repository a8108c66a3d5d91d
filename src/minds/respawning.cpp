#include "minds/respawning.hpp"

#include "combat/stats.hpp"
#include "motion/placing.hpp"
#include "motion/sleep.hpp"

namespace throng {

void revive(Unit unit, Vec3 place) {
    unit.mind().state = State::idle;
    refresh_stats(unit);
    unit.combat().hp = unit.stats().hp;
    give_birthplace(unit, {place});
    unit.world().derived.rosters.stale = true;
    emit(unit, {.type = EventType::respawn});
    if (unit.details().told_to_sleep) review_sleep(unit);
}

void start_wait_at_camp(Unit unit) {
    unit.details().returns_at = unit.world().tick + unit.rules().period(unit.type().respawn_seconds);
}

void respawn_camps(World& world) {
    for_each_unit(world, world.rosters().of(Kind::none), [&](Unit unit) {
        Tick& returns_at = unit.details().returns_at;
        if (returns_at == 0 || returns_at > world.tick || unit.is_gone()) return;
        returns_at = 0;
        revive(unit, unit.mind().home);
    });
}

}  // namespace throng
