#include "crowds/movers.hpp"

#include "crowds/announcing.hpp"
#include "motion/knockback.hpp"

namespace throng {
namespace {

constexpr double crush_seconds = 0.4;  // in which it would have got out by itself, if there were room

// Those who make for a gate from both sides come at each other, and yet are one queue.
Vec2 onward_of(UnitView unit, const Mover& walker) {
    if (unit.crowding().threads) return direction_of(unit.crowding().via - walker.place);
    if (unit.way().bends.size < 2 || walker.leg > outlook) return direction_of(walker.wish);
    return (point_along_way(unit, walker, outlook) - walker.place) / outlook;
}

bool is_resting(UnitView unit, const Mover& mover) {
    if (mover.posture != Posture::walking) return is_zero(mover.wish) || mover.posture == Posture::firm;
    // One that blows keep knocking may be going nowhere.
    if (mover.is_knocked) return is_at_rest(unit);
    const Crowding& crowding = unit.crowding();
    return crowding.held_up != 0 || (crowding.stalled != 0 && crowding.stalled >= unit.rules().period(1));
}

THRONG_INLINE void copy_announcement(Crowd& crowd, MoverIndex index, Mover& mover) {
    const Announcement& said = crowd.announcements[index];
    crowd.is_made[index] = 1;
    mover.mass = said.mass;
    mover.target = said.target;
    mover.posture = said.posture;
    mover.team = said.team;
    mover.is_predator = said.is_predator;
}

}  // namespace

void make_mover(Unit unit, Crowd& crowd, MoverIndex index) {
    const World& world = unit.world();
    Intent& intent = unit.intent();
    Mover& mover = crowd.movers[index];
    if (unit.stir() == Stir::none && unit.routine().gait != Gait::stands) recall_intent(unit);
    copy_announcement(crowd, index, mover);
    mover.radius = unit.radius();
    mover.place = flat(unit.position());
    mover.y = unit.position().y;
    mover.id = unit.id();
    mover.slot = unit.slot();
    mover.leg = leg_of(intent);
    mover.velocity = flat(unit.motion().velocity);
    mover.wish = mover.onward = Vec2(0);
    mover.is_knocked = unit.status().knocked && !unit.contact().placed;
    if (mover.is_knocked) {
        const Vec3 knock = take_knock(unit) * world.ticks_per_second();
        mover.wish = flat(knock);
        mover.leg = open_leg;
        intent.climb = knock.y;
    } else if (unit.contact().placed) {
        mover.wish = mover.velocity;
        mover.onward = direction_of(mover.wish);
    } else if (mover.posture <= Posture::firm) {
        mover.wish = intent.walk;
        mover.onward = onward_of(unit, mover);
    }
    const float speed = length_of(mover.wish);
    mover.pauses =
        mover.posture == Posture::idle && unit.crowding().walks && unit.way().lost && !unit.way().waiting;
    mover.is_aloft = world.rules->needs_level && !is_on_foot(unit);
    mover.is_resting = is_resting(unit, mover);
    mover.is_crushed =
        unit.crowding().crushed != 0 && unit.crowding().crushed >= world.rules->period(crush_seconds);
    mover.slips = mover.posture == Posture::walking && unit.crowding().slips;
    mover.stride = mover.posture < Posture::fixed ? stride_at(world, speed) : 0;
}

void make_free_mover(const World& world, Crowd& crowd, MoverIndex index) {
    const BodyColumns& bodies = world.grids.small.columns();
    Mover& mover = crowd.movers[index];
    copy_announcement(crowd, index, mover);
    const bool walks = mover.posture == Posture::walking;
    const Vec2 velocity = crowd.traffic.velocity_at(index);
    const Vec2 course = walks ? velocity : Vec2(0);
    mover.radius = bodies.radius[index];
    mover.place = {bodies.x[index], bodies.z[index]};
    mover.y = bodies.y[index];
    mover.id = bodies.id[index];
    mover.slot = bodies.slot[index];
    mover.leg = crowd.announcements[index].leg;
    mover.velocity = velocity;
    mover.wish = mover.course = course;
    mover.onward = direction_of(course);
    mover.steps[0] = mover.steps[1] = course * world.tick_seconds();
    mover.is_resting = !walks;
    mover.is_free = true;
    mover.is_crushed = mover.is_knocked = mover.pauses = mover.is_aloft = mover.slips = false;
}

}  // namespace throng
