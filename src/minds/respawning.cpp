#include "minds/respawning.hpp"

#include "combat/stats.hpp"
#include "motion/placing.hpp"
#include "motion/sleep.hpp"

namespace throng {

void revive(Unit unit, Vec3 place) {
    unit.mind().state = State::idle;
    refresh_stats(unit);
    unit.combat().hp = unit.stats().hp;
    const Vec3 home = unit.mind().home;
    give_birthplace(unit, {place});
    // What covers a camp for a while must not move it for good.
    if (place == home) unit.mind().home = home;
    unit.world().derived.rosters.stale = true;
    emit(unit, {.type = EventType::respawn});
    if (unit.details().told_to_sleep) review_sleep(unit);
}

void start_wait_at_camp(Unit unit) {
    unit.details().returns_at = unit.world().tick + unit.rules().period(unit.type().respawn_seconds);
    Tick& first_return = unit.world().derived.first_return;
    first_return = lesser(first_return, unit.details().returns_at);
}

void respawn_camps(World& world) {
    Tick& first_return = world.derived.first_return;
    if (first_return > world.tick) return;
    first_return = for_good;
    for_each_unit(world, world.rosters().of(Kind::none), [&](Unit unit) {
        Tick& returns_at = unit.details().returns_at;
        if (returns_at == 0 || unit.is_gone()) return;
        if (returns_at > world.tick) {
            first_return = lesser(first_return, returns_at);
            return;
        }
        returns_at = 0;
        revive(unit, unit.mind().home);
    });
}

}  // namespace throng
