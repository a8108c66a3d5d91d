#include "crowds/announcing.hpp"

#include <utility>

#include "world/triggers.hpp"

namespace throng {
namespace {

constexpr float least_mass = 1e-6F;

bool stands_firm(Agent unit) {
    const Mind& mind = unit.mind();
    return mind.state == State::attack || mind.state == State::chase || mind.strike_at != 0 ||
           mind.order == Order::hold || is_casting(unit);
}

Posture posture_of(Agent unit) {
    const Status& status = unit.status();
    if (unit.footing() == Footing::fixed || unit.motion().walled_in) return Posture::fixed;
    if (unit.motion().falling || unit.way().crossing != 0 || is_dashing(unit)) return Posture::absent;
    if (status.knocked) return Posture::walking;
    if (status.no_move) return Posture::stunned;
    if (!is_zero(unit.intent().walk)) return unit.crowding().waits ? Posture::firm : Posture::walking;
    return status.footing == Footing::sitting || stands_firm(unit) ? Posture::firm : Posture::idle;
}

THRONG_INLINE Announcement& announce(UnitView unit, Crowd& crowd, MoverIndex index) {
    Announcement& said = crowd.announcements[index];
    const float mass = unit.stats().mass;
    said.mass = greater(mass != 0 ? mass : squared(unit.radius()), least_mass);
    said.team = unit.team();
    said.is_predator = is_predator(unit);
    return said;
}

// Walkers of one party are friends, unless one is the other's target.
THRONG_INLINE uint32_t party_of(const Announcement& said) {
    return 1 + 2 * static_cast<uint32_t>(index_of(said.team)) + (said.is_predator ? 1 : 0);
}

}  // namespace

void catch_up_with_grids(World& world, Crowd& crowd) {
    build_body_grids(world);
    const BodyGrids& grids = world.grids;
    if (std::exchange(crowd.grid_builds, grids.builds()) == grids.builds()) return;
    const size_t small = grids.small.size();
    const size_t count = small + grids.large.size();
    crowd.traffic.resize(small);
    crowd.announcements.resize(count);
    crowd.index_of.resize(world.units.size());
    crowd.gaits.resize(world.units.size());
    if (crowd.movers.size() < count) crowd.movers.resize(count);
    parallel_for(world.host.tasks, count, [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t index = begin; index < end; ++index) {
            const Slot slot = index < small ? grids.small.slot_at(index) : grids.large.slot_at(index - small);
            crowd.index_of[slot] = static_cast<MoverIndex>(index);
        }
    });
    const std::span<const Slot> bodies = world.rosters().bodies;
    parallel_for(world.host.tasks, bodies.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t place = begin; place < end; ++place) {
            if (place + prefetch_ahead < end) crowd.prefetch_announcement(bodies[place + prefetch_ahead]);
            const UnitView unit(world, bodies[place]);
            prefetch_beyond(unit.routine());
            prefetch_beyond(unit.motion());
            if (world.scratch.stirs[unit.slot()] == Stir::none) announce_routine(unit, crowd);
        }
    });
}

void announce_decision(Unit unit, Crowd& crowd) {
    const MoverIndex index = crowd.index_of[unit.slot()];
    Intent& intent = unit.intent();
    Announcement& said = announce(unit, crowd, index);
    said.leg = leg_of(intent);
    said.target = unit.mind().target;
    said.posture = posture_of(unit);
    const bool is_knocked = unit.status().knocked;
    const bool walks = said.posture == Posture::walking && !is_knocked;
    const Vec2 last_velocity = flat(unit.motion().velocity);
    // One that waits for room stands. One that is shuffled along, thrown or placed is taken to go on.
    const Vec2 velocity = walks ? intent.walk : said.posture == Posture::firm ? Vec2(0) : last_velocity;
    const bool has_friends = std::exchange(intent.hunts_stranger, false) || said.target == 0;
    if (walks && !has_friends) end_routine(unit);
    const bool is_trusted = walks && has_friends && !is_off_course(last_velocity, velocity);
    if (!is_large(unit.radius()))
        crowd.traffic.announce(index, velocity, is_trusted ? party_of(said) : no_party);

    const Crowding& crowding = unit.crowding();
    const bool is_plain =
        walks ? dot(last_velocity, intent.walk) > 0 && crowding.swerve == 0
              : is_zero(intent.walk) && said.posture != Posture::absent && !is_knocked && !unit.way().lost;
    if (!is_plain || !is_calm(crowding) || unit.contact().placed || unit.motion().walled_in ||
        unit.status().no_move || !can_be_free(unit, velocity))
        crowd.heeds[index] = Heed::hindered;
}

void announce_routine(UnitView unit, Crowd& crowd) {
    const MoverIndex index = crowd.index_of[unit.slot()];
    const Routine& routine = unit.routine();
    Announcement& said = announce(unit, crowd, index);
    crowd.gaits[unit.slot()] = routine.gait;
    said.leg = routine.leg;
    said.target = is_target(routine.focus) ? routine.other : 0;
    // Only a forged file gives a large body a routine.
    const auto tell_traffic = [&](Vec2 velocity, uint32_t party) {
        if (index < unit.world().grids.small.size()) crowd.traffic.announce(index, velocity, party);
    };
    if (routine.gait != Gait::stands) {
        said.posture = Posture::walking;
        return tell_traffic(flat(unit.motion().velocity), party_of(said));
    }
    const Footing footing = unit.status().footing;
    const bool is_firm =
        footing == Footing::sitting || routine.focus == Focus::victim || unit.mind().order == Order::hold;
    said.posture = footing == Footing::fixed ? Posture::fixed : is_firm ? Posture::firm : Posture::idle;
    tell_traffic(Vec2(0), said.posture == Posture::idle ? resting_party : firm_party);
}

}  // namespace throng
