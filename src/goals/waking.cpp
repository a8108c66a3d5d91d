#include "goals/waking.hpp"

#include <algorithm>

#include "goals/searching.hpp"
#include "world/rosters.hpp"

namespace throng {
namespace {

// Dormancy begins with no more than one body in so many wakeful, and ends with twice that.
constexpr size_t bodies_for_each_wakeful = 16;
constexpr Tick review_every = 16;  // ticks between asking whether it should begin
constexpr float farthest_watch = 2 * sighting_range;

bool is_stormy(const World& world) { return world.weather == Weather::thunder && world.census().wolves != 0; }

// For one whose routine has just been found to hold.
bool can_be_dormant(UnitView unit) {
    const Routine& routine = unit.routine();
    if (routine.until != for_good || routine.gait != Gait::stands || routine.sight > farthest_watch ||
        (routine.heeds_grudges && !unit.world().grudges.empty()))
        return false;
    if (has(routine.watched, Scope::enemies) && (unit.status().marks & mark::fighter) == 0) return false;
    if (routine.focus == Focus::none) return true;
    return is_master(routine.focus) && routine.farthest <= squared(farthest_watch) &&
           !find_any(unit.world(), routine.other).flies();
}

bool is_mostly_at_rest(const World& world) {
    const std::span<const Slot> bodies = world.rosters().bodies;
    size_t allowed = bodies.size() / bodies_for_each_wakeful;
    return std::all_of(bodies.begin(), bodies.end(), [&](Slot slot) {
        const bool rests = world.scratch.stirs[slot] == Stir::none && can_be_dormant({world, slot});
        return rests || allowed-- != 0;
    });
}

void begin_dormancy(World& world) {
    Dormancy& dormancy = world.dormancy;
    std::fill(dormancy.is_wakeful.begin(), dormancy.is_wakeful.end(), 0);
    for (const Slot slot : world.rosters().bodies) dormancy.is_wakeful[slot] = 1;
    dormancy.wakeful.fill(dormancy.is_wakeful, world.units.size());
    dormancy.is_kept = true;
    dormancy.watched = 0;
    dormancy.sight = dormancy.master_reach = 0;
    dormancy.heeds_grudges = false;
}

// Those who watch for such as the unit, or have it as their leader or owner.
void wake_those_near(World& world, UnitView unit) {
    Dormancy& dormancy = world.dormancy;
    const Marks own = unit.status().marks;
    Marks marks = (own & marks_for(dormancy.watched)) != 0 ? mark::body : 0;
    // Enmity is mutual, and a dormant body that watches for enemies can be targeted, and so have a badge.
    if (has(dormancy.watched, Scope::enemies) && (own & mark::fighter) != 0)
        marks |= grid_marks(unit, mark::enemy);
    const bool may_be_master =
        unit.links().followers != 0 || unit.kind() == Kind::hero || world.census().summons != 0;
    const float step = length_of(unit.motion().velocity) * world.tick_seconds();
    const float tether =
        may_be_master && dormancy.master_reach != 0 ? dormancy.master_reach + step + Dormancy::leeway : 0;
    if (tether != 0) marks = mark::body;
    const float reach = greater(dormancy.sight + unit.radius(), tether);
    for_each_body_near(world, unit.position(), reach, marks, [&](const Body& body) {
        if (dormancy.is_wakeful[body.slot] != 0) return;
        const UnitView watcher(world, body.slot);
        const Routine& routine = watcher.routine();
        const bool may_see = ground_distance_squared(body.position, unit.position()) <=
                                 squared(routine.sight + unit.radius() + touch_margin) &&
                             has_any_mark(watcher, unit, marks_for(routine.watched));
        if (may_see || routine.other == unit.id()) dormancy.wake(body.slot);
    });
}

}  // namespace

void make_room_for_dormancy(World& world, const Needs& needs) {
    Dormancy& dormancy = world.dormancy;
    if (needs.census.bodies() <= few_points && !dormancy.is_kept) return;
    dormancy.wakeful.make_room(dormancy.is_wakeful, needs.slots, needs.slots);
    make_room(dormancy.of_roster, needs.census.bodies());
}

void wake_those_who_may_notice(World& world) {
    Dormancy& dormancy = world.dormancy;
    if (!dormancy.is_kept) return;
    list_wakeful_bodies(world);
    const std::span<const Slot> wakeful = dormancy.wakeful.places();
    dormancy.is_kept = wakeful.size() <= 2 * world.rosters().bodies.size() / bodies_for_each_wakeful &&
                       !world.grids.small.is_few() && !is_stormy(world) &&
                       !(dormancy.heeds_grudges && !world.grudges.empty());
    if (!dormancy.is_kept) return;
    for (const Slot slot : wakeful) wake_those_near(world, {world, slot});
    list_wakeful_bodies(world);
}

std::span<const Slot> wakeful_of(World& world, std::span<const Slot> roster) {
    Dormancy& dormancy = world.dormancy;
    if (!dormancy.is_kept || roster.empty()) return roster;
    const size_t wanted = roster_of({world, roster[0]});
    dormancy.of_roster.clear();
    for (const Slot slot : dormancy.wakeful.places()) {
        if (roster_of({world, slot}) == wanted) dormancy.of_roster.push_back(slot);
    }
    return dormancy.of_roster;
}

void let_rest(World& world) {
    Dormancy& dormancy = world.dormancy;
    if (!dormancy.is_kept) {
        if (world.grids.small.is_few() || world.tick % review_every != 0 || is_stormy(world) ||
            !is_mostly_at_rest(world))
            return;
        begin_dormancy(world);
    }
    dormancy.wakeful.clear_if(dormancy.is_wakeful, [&](Slot slot) {
        const UnitView unit(world, slot);
        if (world.scratch.stirs[slot] != Stir::none || !can_be_dormant(unit)) return false;
        const Routine& routine = unit.routine();
        dormancy.watched |= routine.watched;
        dormancy.sight = greater(dormancy.sight, routine.sight);
        dormancy.master_reach =
            greater(dormancy.master_reach,
                    routine.focus == Focus::none ? 0 : square_root(routine.farthest) + touch_margin);
        dormancy.heeds_grudges |= routine.heeds_grudges;
        return true;
    });
}

}  // namespace throng
