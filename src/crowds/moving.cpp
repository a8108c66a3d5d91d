#include "crowds/moving.hpp"

#include <algorithm>

#include "crowds/brinks.hpp"
#include "crowds/contacts.hpp"
#include "crowds/headway.hpp"
#include "crowds/steadying.hpp"
#include "crowds/steering.hpp"
#include "motion/ground.hpp"
#include "motion/knockback.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

constexpr int jostling_rounds = 3;
constexpr float open_leg = 1e6F;       // of a walk that has a direction and no end
constexpr double crush_seconds = 0.4;  // in which it would have got out by itself, if there were room
constexpr float rebound = 0.3F;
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

// It takes the tick's part of a knockback.
Mover mover_of(Unit unit) {
    const World& world = unit.world();
    Intent& intent = unit.intent();
    const float mass = unit.stats().mass != 0 ? unit.stats().mass : squared(unit.radius());
    Mover mover{.place = flat(unit.position()),
                .y = unit.position().y,
                .radius = unit.radius(),
                .velocity = flat(unit.motion().velocity),
                .leg = intent.leg != 0 ? intent.leg : open_leg,
                .mass = greater(mass, least_mass),
                .id = unit.id(),
                .target = unit.mind().target,
                .slot = unit.slot(),
                .posture = posture_of(unit),
                .is_predator = is_predator(unit),
                .is_knocked = unit.status().knocked && !unit.contact().placed};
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
    mover.is_resting = is_resting(unit, mover);
    mover.is_crushed =
        unit.crowding().crushed != 0 && unit.crowding().crushed >= world.rules->period(crush_seconds);
    mover.slips = mover.posture == Posture::walking && unit.crowding().slips;
    if (mover.posture < Posture::fixed)
        mover.stride = greater(speed, world.rules->world.push_speed) * world.tick_seconds();
    return mover;
}

// At a brink it keeps only the part of its step that is along its own way.
Vec2 kept_from_edges(const Crowded& self, Vec2 step) {
    const Mover& own = self.own;
    if (own.is_knocked || is_zero(step) || !is_over_brink(self, own.place + step)) return step;
    const Vec2 way = direction_of(self.unit.crowding().threads ? own.course : own.wish);
    const Vec2 onward = way * greater(dot(step, way), 0.0F);
    return onward * self.crowd.surrounds[self.index].fence.share_allowed(onward, 0);
}

// A wall may turn a step, and a liquid lengthen it, so that it would end in another body.
void step_on_terrain(const Crowded& self, Vec2 velocity) {
    constexpr float slack = 0.002F;
    const Unit unit = self.unit;
    const Fence& fence = self.crowd.surrounds[self.index].fence;
    const Motion before = unit.motion();
    const auto take_step = terrain_rules(self.world).take_step;
    take_step(unit, velocity);
    if (fence.is_open() || is_zero(velocity) || before.falling) return;
    for (const bool tries_again : {true, false}) {
        const float share = fence.share_allowed(flat(unit.position() - before.position), slack);
        // One that has got clear of a solid has no velocity, and must stay clear.
        if (share == 1 || is_zero(flat(unit.motion().velocity))) return;
        unit.motion() = before;
        take_step(unit, tries_again ? velocity * share : Vec2(0));
    }
}

void take_step(const Crowded& self) {
    const World& world = self.world;
    const Mover& own = self.own;
    Vec2 step = self.crowd.steps[self.index];
    // Left alone, its velocity is exactly the one that it chose.
    const bool is_free = step == own.course * world.tick_seconds();
    // One that is thrown back by others goes gently, or it would shudder between them.
    if (!is_free && !own.is_knocked && dot(step, own.velocity) < 0) step *= rebound;
    if (world.has_terrain() && (!is_free || own.course != own.wish)) step = kept_from_edges(self, step);
    if (!own.is_knocked) step = steadied(self, step);
    const Vec2 velocity =
        step == own.course * world.tick_seconds() ? own.course : step * world.ticks_per_second();
    if (world.has_terrain()) return step_on_terrain(self, velocity);
    const Vec2 to = own.place + velocity * world.tick_seconds();
    end_step(self.unit, velocity, lifted(kept_within(flat(world.rules->bounds), to)));
}

// It faces the way that it has turned, while that gets it on. A wanderer steers by its heading, and at a wall
// a swerve could undo each turn that it makes.
Vec2 facing_of(const Mover& own, Vec2 meant) {
    if (own.course == own.wish || !walks(own) || own.is_resting || dot(meant, own.wish) <= 0) return meant;
    return 4 * length_squared(own.velocity) > length_squared(own.wish) ? direction_of(own.course, meant)
                                                                       : meant;
}

void finish(const Crowded& self) {
    const Unit unit = self.unit;
    const Mover& own = self.own;
    Intent& intent = unit.intent();
    // The host's word on a placed unit stands, and a unit that cannot move cannot turn.
    if (!unit.contact().placed) {
        const Vec2 facing = facing_of(own, intent.facing);
        if (!is_zero(facing) && !unit.status().no_move) unit.motion().heading = lifted(facing);
        take_step(self);
    }
    note_headway(self);
    intent.walk = intent.facing = Vec2(0);
    intent.leg = intent.climb = 0;
}

template <class Pass>
THRONG_INLINE void for_each_mover(const World& world, const Crowd& crowd, const Pass& pass) {
    parallel_for(world.host.tasks, crowd.movers.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (auto index = static_cast<MoverIndex>(begin); index < end; ++index) pass(index);
    });
}

void line_up(World& world, Crowd& crowd) {
    build_body_grids(world);
    const BodyGrids& grids = world.grids;
    const size_t count = grids.small.size() + grids.large.size();
    crowd.movers.resize(count);
    crowd.surrounds.resize(count);
    crowd.steps.resize(count);
    crowd.next_steps.resize(count);
    crowd.index_of.resize(world.units.size());
    for_each_mover(world, crowd, [&](MoverIndex index) {
        const size_t small = grids.small.size();
        const Slot slot = index < small ? grids.small.slot_at(index) : grids.large.slot_at(index - small);
        crowd.movers[index] = mover_of({world, slot});
        crowd.index_of[slot] = index;
    });
}

}  // namespace

void make_room_for_crowd(Crowd& crowd, const Needs& needs) {
    const size_t bodies = needs.census.bodies();
    make_room(crowd.movers, bodies);
    make_room(crowd.index_of, bodies == 0 ? 0 : needs.slots);
    make_room(crowd.surrounds, bodies);
    make_room(crowd.steps, bodies);
    make_room(crowd.next_steps, bodies);
}

void move_crowd(World& world, Crowd& crowd) {
    if (world.rosters().bodies.empty()) return;
    line_up(world, crowd);
    for_each_mover(world, crowd, [&](MoverIndex index) {
        Mover& mover = crowd.movers[index];
        mover.course = walks(mover) ? steer({world, crowd, index}) : mover.wish;
    });
    for_each_mover(world, crowd, [&](MoverIndex index) {
        crowd.steps[index] = first_step({world, crowd, index});
    });
    const bool is_anyone_jostled = std::any_of(crowd.surrounds.begin(), crowd.surrounds.end(),
                                               [](const Surrounds& near) { return near.jostler_count != 0; });
    for (int round = 0; round < jostling_rounds && is_anyone_jostled; ++round) {
        for_each_mover(world, crowd,
                       [&](MoverIndex index) { crowd.next_steps[index] = jostled_step(crowd, index); });
        crowd.steps.swap(crowd.next_steps);
    }
    move_each_body(world, [&](size_t slot, const auto& moved) {
        finish({world, crowd, crowd.index_of[slot]});
        moved(world.units.motion[slot].position);
    });
}

}  // namespace throng
