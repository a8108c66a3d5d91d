#include "motion/steps.hpp"

#include <utility>

#include "level/sight.hpp"
#include "motion/ground.hpp"
#include "motion/placing.hpp"
#include "motion/sleep.hpp"
#include "motion/stance.hpp"
#include "world/body_grids.hpp"

namespace throng {
namespace {

constexpr float least_fall = 0.25F;         // a floor that is nearer below is simply stood on
constexpr float floundering_speed = 0.25F;  // times its speed, for one that cannot swim and is in liquid

void cross_link(Unit unit) {
    Motion& motion = unit.motion();
    Way& way = unit.way();
    const Vec3 end = kept_within(unit.rules().bounds, unit.world().heap.view(way.bends).back().position);
    const Vec3 step = (end - motion.position) / static_cast<float>(way.crossing);
    unit.contact().landed = --way.crossing == 0;
    motion.position = way.crossing == 0 ? end : motion.position + step;
    motion.velocity = limited(step * unit.world().ticks_per_second(), limits::speed);
    motion.heading = direction_of(lifted(flat(step)), motion.heading);
}

// Straight down: to the side there may be no room.
void fall_to(Unit unit, float bottom) {
    const World& world = unit.world();
    Motion& motion = unit.motion();
    const float last_speed = motion.falling ? greater(-motion.velocity.y, 0.0F) : 0;
    const float speed =
        lesser(last_speed + world.rules->world.gravity * world.tick_seconds(), terminal_speed);
    const float y =
        greater(motion.position.y - speed * world.tick_seconds(), lesser(bottom, motion.position.y));
    unit.details().fallen += motion.position.y - y;
    motion.falling = y > bottom;
    motion.position.y = motion.falling ? y : bottom;
    motion.velocity = Vec3(0, motion.falling ? -speed : 0, 0);
    unit.contact().landed = !motion.falling;
}

// How far a body with no floor below it can fall: to land that is not loaded, or else not at all.
float bottom_of_land(const Level& level, Vec3 point) {
    const std::optional<RayHit> hit =
        first_hit(level, point, lifted(flat(point), level.bounds.min.y), Stops::walk);
    return hit && hit->what == Struck::unloaded ? hit->point.y : point.y;
}

// The y at which it would come to rest.
float resting_height(UnitView unit, const Stance& stance) {
    const Vec3 here = unit.position();
    if (!stance.spot) return greater(bottom_of_land(stance.level, here), stance.level.bounds.min.y);
    const float y = stance.position_on(*stance.spot).y;
    // Nothing that is built lifts a tower.
    return unit.kind() == Kind::tower && has_ledges(stance.level) ? lesser(y, here.y) : y;
}

// It is buried, or has no floor, no room on the one that it has, or its centre in an obstacle.
void get_clear(Unit unit, const Stance& stance) {
    const std::optional<Spot> spot = way_out(stance.level, stance.walker, unit.position());
    if (spot) unit.motion().position = stance.position_on(*spot);
    unit.motion().velocity = Vec3(0);
}

// It may have come down in blocks or an obstacle, or against a wall. In a shaft that is too narrow for it, it
// stays.
void get_clear_after_landing(Unit unit) {
    const Stance stance(unit);
    const auto& [level, walker, spot] = stance;
    if (unit.kind() == Kind::tower) return;
    if (spot ? fits(level, walker, *spot) : !is_buried(level, walker, unit.position())) return;
    // Its path may go on from just here, and not from the nearest room.
    const std::span<const Bend> bends = unit.world().heap.view(unit.way().bends);
    if (!bends.empty() && bends.back().link_seconds == 0 &&
        stance.cost_to(bends.back().position, walker.radius))
        return;
    const std::optional<Spot> room = way_out(level, walker, unit.position());
    if (!room) return;
    if (!spot || !fits(level, centre_of(walker), *spot) || is_on_same_side(level, walker, *spot, *room))
        shove_to(unit, stance.position_on(*room));
}

}  // namespace

void step_on_level(Unit unit, Vec2 velocity) {
    if (unit.way().crossing != 0) return cross_link(unit);
    if (unit.motion().walled_in) return end_step(unit, Vec2(0), unit.position());
    const Stance stance(unit);
    const auto& [level, walker, spot] = stance;
    const Vec3 here = unit.position();
    const float bottom = resting_height(unit, stance);
    if (unit.motion().falling || (has_ledges(level) && here.y > bottom + least_fall))
        return fall_to(unit, bottom);

    if (spot && spot->floor.liquid)
        velocity *= unit.stats().swim_speed > 0 ? unit.stats().swim_speed : floundering_speed;
    const Vec2 step = velocity * unit.world().tick_seconds();
    // One that the host has put where it cannot be stays there until it takes a step.
    const bool is_at_floor = !has_ledges(level) || (spot && bottom < here.y + 1);
    if (is_zero(step)) return end_step(unit, velocity, lifted(flat(here), is_at_floor ? bottom : here.y));
    if (!spot || !can_stand_on(spot->floor, walker)) return get_clear(unit, stance);
    const Spot end = slide(level, walker, *spot, flat(here) + step);
    if (end.place != flat(here) + step && !fits(level, centre_of(walker), end) &&
        !fits(level, centre_of(walker), *spot))
        return get_clear(unit, stance);

    Vec3 to = stance.position_on(end);
    const float drop = spot->floor.y - end.floor.y;
    const bool drops =
        has_ledges(level) && drop > walker.step_up + steepest_slope * length_of(end.place - spot->place);
    if (drops) to.y = bottom;
    end_step(unit, velocity, to);
    unit.motion().falling = drops;
}

bool is_level_and_clear(UnitView unit, Vec2 step, Tick steps) {
    const Level level = level_of(unit.world());
    const Vec2 here = flat(unit.position());
    const Vec2 to = here + step * static_cast<float>(steps);
    if (!contains(flat(level.bounds), to)) return false;
    if (!unit.world().has_terrain()) return true;
    if (!is_flat(level)) return false;
    // Each step is rounded. And a line may sink into a solid by the skin, where a step that ends there
    // slides.
    const float skin = skin_at(here, to);
    Walker walker = walker_of(unit);
    walker.radius += skin + static_cast<float>(steps) * (skin - skin_at(Vec2(0)));
    return is_line_clear_on_flat(level, walker, here, to);
}

void end_falls_and_links(World& world) {
    // One with a routine is on no link, but it may step off a ledge.
    const bool may_all_fall = has_ledges(level_of(world));
    if (may_all_fall) list_wakeful_bodies(world);
    const std::span<const Slot> slots =
        may_all_fall ? world.wakeful_bodies() : world.scratch.stirred.places();
    for_each_unit(world, slots, [&](Unit unit) {
        if (!std::exchange(unit.contact().landed, false)) return;
        // Where the land ends it will sleep, and fall on when there is more.
        if (unit.details().fallen != 0 && lacks_land(unit)) {
            unit.motion().falling = true;
            return;
        }
        const float height = std::exchange(unit.details().fallen, 0.0F);
        get_clear_after_landing(unit);
        if (height != 0) return emit(unit, {.type = EventType::fall, .amount = rounded(height * 1000.0)});
        // It has come to the link's end, which is now a bend like any other.
        const std::span<Bend> bends = world.heap.view(unit.way().bends);
        if (!bends.empty()) bends.back().link_seconds = 0;
    });
}

void leave_fall_and_link(Unit unit) {
    unit.motion().falling = false;
    unit.details().fallen = 0;
    if (unit.way().crossing != 0) drop_way(unit);
}

}  // namespace throng
