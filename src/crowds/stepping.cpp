#include "crowds/stepping.hpp"

#include "crowds/announcing.hpp"
#include "crowds/brinks.hpp"
#include "crowds/headway.hpp"
#include "crowds/steadying.hpp"
#include "level/footing.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/steps.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

constexpr float rebound = 0.3F;  // the part of its step that a body takes when others throw it back

// At a brink it keeps only the part of its step that is along its own way.
Vec2 kept_from_edges(const Crowded& self, Vec2 step) {
    const Mover& own = self.own;
    if (own.is_knocked || is_zero(step) || !is_over_brink(self, own.place + step)) return step;
    const Vec2 way = direction_of(self.unit.crowding().threads ? own.course : own.wish);
    const Vec2 onward = way * greater(dot(step, way), 0.0F);
    return onward * self.near.fence.share_allowed(onward, 0);
}

// A wall may turn a step, and a liquid lengthen it, so that it would end in another body.
THRONG_OUT_OF_LINE void step_on_terrain(const Crowded& self, Vec2 velocity) {
    constexpr float slack = 0.002F;
    const Unit unit = self.unit;
    const Fence& fence = self.near.fence;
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

// False: it has not stepped, as the terrain may have a say.
THRONG_INLINE bool steps_at_a_glance(Unit unit, Vec2 velocity) {
    const World& world = unit.world();
    if (world.has_terrain())
        return (!world.rules->needs_level || is_on_foot(unit)) && step_on_bare_ground(unit, velocity);
    const Vec2 to = flat(unit.position()) + velocity * world.tick_seconds();
    end_step(unit, velocity, lifted(kept_within(flat(world.rules->bounds), to)));
    return true;
}

void take_step(const Crowded& self) {
    const World& world = self.world;
    const Mover& own = self.own;
    Vec2 step = own.last_step();
    const bool is_left_alone = step == own.course * world.tick_seconds();
    // One that is thrown back by others goes gently, or it would shudder between them.
    if (!is_left_alone && !own.is_knocked && dot(step, own.velocity) < 0) step *= rebound;
    if ((!is_left_alone || own.course != own.wish) && has_ledges(level_of(world)))
        step = kept_from_edges(self, step);
    if (!own.is_knocked) step = steadied(self, step);
    // Left alone, its velocity is exactly the one that it chose.
    const Vec2 velocity =
        step == own.course * world.tick_seconds() ? own.course : step * world.ticks_per_second();
    if (!steps_at_a_glance(self.unit, velocity)) step_on_terrain(self, velocity);
}

// It faces the way that it has turned, while that gets it on. A wanderer steers by its heading, and at a wall
// a swerve could undo each turn that it makes.
Vec2 facing_of(const Mover& own, Vec2 meant) {
    if (own.course == own.wish || !walks(own) || own.is_resting || dot(meant, own.wish) <= 0) return meant;
    return 4 * length_squared(own.velocity) > length_squared(own.wish) ? direction_of(own.course, meant)
                                                                       : meant;
}

// Once it has taken its step: says how its routine goes on. False if that cannot.
bool finds_gait(Unit unit, Vec2 course, bool was_left_alone) {
    constexpr float least_leg = 3;  // for a wish to stay good while others turn it aside
    const World& world = unit.world();
    const Intent& intent = unit.intent();
    const Crowding& crowding = unit.crowding();
    Routine& routine = unit.routine();
    if (unit.motion().falling || unit.contact().landed) return false;
    // A swerve could take it over an edge.
    if (crowding.swerve != 0 && has_ledges(level_of(world))) return false;
    const bool is_unhindered = was_left_alone && flat(unit.motion().velocity) == course &&
                               is_calm(crowding) && (course == intent.walk || crowding.swerve != 0);
    if (is_zero(intent.walk)) return is_unhindered;
    if (!is_unhindered) {
        const bool advances =
            2 * dot(flat(unit.motion().velocity), intent.walk) > length_squared(intent.walk);
        if (!advances || !gets_on(crowding) || is_calm(crowding) || leg_of(intent) < least_leg ||
            !unit.way().bends.empty())
            return false;
        routine.until = lesser(routine.until, next_turn_of(unit, look_period));
    } else if (crowding.swerve != 0) {
        routine.until = lesser(routine.until, next_turn_of(unit, ticks_between_looks(*world.rules)));
    }
    const Tick steps = routine.until - world.tick - 1;
    if (steps <= 0 || is_zero(course)) return false;
    routine.gait = !is_unhindered                                                   ? Gait::steers
                   : is_level_and_clear(unit, course * world.tick_seconds(), steps) ? Gait::glides
                                                                                    : Gait::steps;
    routine.wish = intent.walk;
    routine.leg = greater(leg_of(intent) - way_left_in_routine(unit), 0.0F);
    return true;
}

void settle_routine(Unit unit, Crowd& crowd, Vec2 course, bool was_left_alone) {
    if (!finds_gait(unit, course, was_left_alone)) return end_routine(unit);
    if (unit.routine().gait != Gait::steers) announce_routine(unit, crowd);
}

void settle_routine(const Crowded& self) {
    const Unit unit = self.unit;
    const Mover& own = self.own;
    // A pet may have to make way for another.
    if (unit.motion().walled_in || unit.contact().placed || own.posture == Posture::absent ||
        !can_be_free(unit, own.wish) || unit.routine().focus == Focus::owner)
        return end_routine(unit);
    settle_routine(unit, self.crowd, own.course, own.last_step() == own.course * self.world.tick_seconds());
}

bool was_turned(UnitView unit) {
    const Crowding& crowding = unit.crowding();
    if (is_zero(flat(unit.motion().velocity)) || unit.status().knocked || unit.contact().placed ||
        unit.contact().landed || unit.motion().falling || unit.way().crossing != 0)
        return false;
    return !crowding.walks || crowding.jostled || crowding.detours || crowding.threads ||
           crowding.swerve != 0;
}

THRONG_INLINE void clear_walk(Intent& intent) {
    intent.walk = intent.facing = Vec2(0);
    intent.leg = intent.climb = 0;
}

}  // namespace

void finish_move(const Crowded& self) {
    const Unit unit = self.unit;
    // The host's word on a placed unit stands, and a unit that cannot move cannot turn.
    if (!unit.contact().placed) {
        const Vec2 facing = facing_of(self.own, unit.intent().facing);
        if (!is_zero(facing) && !unit.status().no_move) unit.motion().heading = lifted(facing);
        take_step(self);
    }
    note_headway(self);
    if (unit.routine().until != 0) settle_routine(self);
    self.near.was_turned = was_turned(unit) && (unit.stats().leash != 0);
    clear_walk(unit.intent());
}

void move_freely(Unit unit, Crowd& crowd) {
    Intent& intent = unit.intent();
    const Vec2 velocity = intent.walk;
    if (!is_zero(intent.facing)) unit.motion().heading = lifted(intent.facing);
    if (!steps_at_a_glance(unit, velocity)) terrain_rules(unit.world()).take_step(unit, velocity);
    note_free_step(unit, crowd.announcements[crowd.index_of[unit.slot()]].posture);
    if (unit.routine().until != 0) settle_routine(unit, crowd, velocity, true);
    clear_walk(intent);
}

void step_in_routine(Unit unit) {
    const Vec3 velocity = unit.motion().velocity;
    step_on_level(unit, flat(velocity));
    if (unit.motion().velocity != velocity || unit.motion().falling) end_routine(unit);
}

}  // namespace throng
