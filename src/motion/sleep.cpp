#include "motion/sleep.hpp"

#include "combat/damage.hpp"
#include "combat/stats.hpp"
#include "motion/flying.hpp"
#include "world/body_grids.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

constexpr float sole = 0x1p-4F;  // the block that is this far below its feet bears it

// Every deadline that a living unit has. One that is not set is 0.
void for_each_timer(Unit unit, const auto& visit) {
    Heap& heap = unit.world().heap;
    visit(unit.mind().strike_at);
    visit(unit.details().knocked_until);
    visit(unit.mind().young_until);
    visit(unit.mind().settled_at);
    visit(unit.plan().until);
    visit(unit.pursuit().rests_until);
    Pursuit& pursuit = unit.pursuit();
    for (Tick* timer :
         {&pursuit.left_until, &pursuit.calm_until, &pursuit.attack_until, &unit.escape().lapses_at})
        visit(*timer);
    for (ActiveEffect& active : heap.view(unit.combat().effects)) {
        visit(active.until);
        visit(active.heal_at);
        visit(active.damage_at);
    }
    for (Cooldown& cooldown : heap.view(unit.details().cooldowns)) visit(cooldown.until);
    if (Cast* cast = entry_among(unit.world().casts, unit.id())) visit(cast->lands_at);
    if (unit.kind() == Kind::hero) {
        visit(unit.hero().angered_blue_until);
        visit(unit.hero().angered_red_until);
        for (Assist& assist : heap.view(unit.hero().assists)) visit(assist.until);
    }
    if (unit.kind() == Kind::wolf) {
        Wolf& wolf = unit.wolf();
        for (Tick* timer : {&wolf.mend_at, &wolf.patrol_until, &wolf.pace_until, &wolf.gift_at})
            visit(*timer);
    }
}

// A link may lead over anything, so for a unit on one it is the far end.
Vec3 place_that_counts(UnitView unit) {
    const Way& way = unit.way();
    return way.crossing == 0 ? unit.position() : unit.world().heap.view(way.bends).back().position;
}

void set_asleep_since(Unit unit, Tick tick) {
    end_dash(unit);
    unit.details().asleep_since = tick;
    unit.world().derived.rosters.stale = true;
    refresh_stats(unit);
}

void wake(Unit unit) {
    catch_up_timers(unit);
    set_asleep_since(unit, 0);
    // Nobody has kept its path up with the level meanwhile.
    Way& way = unit.way();
    way.lost |= !way.bends.empty();
}

}  // namespace

bool lacks_land(UnitView unit) {
    const World& world = unit.world();
    if (!can_lack_land(world)) return false;
    const Vec3 feet = place_that_counts(unit);
    BlockPoint block = block_holding(feet);
    if (!is_on_foot(unit) || unit.kind() == Kind::tower) return world.blocks.at(block) == 0;
    const int32_t head = greater(-floored(-(feet.y + unit.stats().height)) - 1, block.y);
    BlockReader reader(world.blocks);
    for (block.y = floored(feet.y - sole); block.y <= head; ++block.y) {
        if (reader.at(block) == 0) return true;
    }
    return false;
}

void review_sleep(Unit unit) {
    if (!unit.is_alive() || is_dying(unit)) return;
    if ((unit.details().told_to_sleep || lacks_land(unit)) == unit.is_asleep()) return;
    if (unit.is_asleep()) return wake(unit);
    // While a world is populated, the first tick is still to come.
    set_asleep_since(unit, greater(unit.world().tick, Tick{1}));
}

void review_sleep_under(const Alterations& alterations, World& world) {
    const auto is_of_land = [](const Alteration& change) { return change.cause == Alteration::Cause::land; };
    for_each_unit(world, [&](Unit unit) {
        if (alterations.any_closing(Around(flat(place_that_counts(unit)), 0), is_of_land)) review_sleep(unit);
    });
}

void review_sleep_of_newcomers(World& world) {
    if (can_lack_land(world)) for_each_unit(world, world.derived.jumped, review_sleep);
}

void review_sleep_of_all_awake(World& world) {
    // One that is dormant has not moved, and new land under it is dealt with as it comes.
    list_wakeful_bodies(world);
    for_each_unit(world, world.wakeful_bodies(), review_sleep);
    review_sleep_of_newcomers(world);
}

void catch_up_timers(Unit sleeper) {
    const Tick missed = sleeper.world().tick - sleeper.details().asleep_since;
    if (missed <= 0) return;
    for_each_timer(sleeper, [missed](Tick& deadline) { deadline += deadline == 0 ? 0 : missed; });
    if (int64_t& ready_at = sleeper.combat().ready_at; ready_at != 0) ready_at += missed * parts_per_tick;
    sleeper.details().asleep_since += missed;
}

void add_needs_of_waking(UnitView sleeper, Needs& needs) {
    if (!sleeper.combat().effects.empty() || sleeper.mind().strike_at != 0) needs.add_restats(1);
}

}  // namespace throng
