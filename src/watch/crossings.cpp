// Units that pass through walls and floors.
#include "level/sight.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "watch/judges.hpp"
#include "world/obstacles.hpp"

namespace throng::watch {
namespace {

constexpr float hair = 0.05F;
constexpr float thin = 0.05F;  // the radius of a body that goes wherever a centre can

bool is_free_at(UnitView unit, Vec3 position) {
    return terrain_rules(unit.world()).is_free(unit, position, 0);
}

bool is_through_floor(UnitView unit, Vec3 from, Vec3 to) {
    const Vec3 low = from.y < to.y ? from : to;
    const float rise = magnitude(to.y - from.y);
    if (rise <= 2 * hair || !has_ledges(level_of(unit.world()))) return false;
    const std::optional<RayHit> hit =
        first_hit(level_of(unit.world()), low + Vec3(0, hair, 0), low + Vec3(0, rise + hair, 0), Stops::walk);
    return hit && hit->share > 0 && hit->what == Struck::ground;
}

bool is_line_stopped(UnitView unit, Vec3 from, Vec3 to) {
    const World& world = unit.world();
    if (!is_on_foot(unit)) {
        const Vec3 middle(0, greater(lesser(unit.stats().height / 2, unit.radius()), hair), 0);
        return first_hit(level_of(world), from + middle, to + middle + direction_of(to - from) * hair,
                         Stops::walk)
            .has_value();
    }
    return (flat(from) != flat(to) && !terrain_rules(world).is_clear(unit, from, flat(to), 0)) ||
           is_through_floor(unit, from, to);
}

// A body that slides round a corner within one tick leaves a line that cuts the corner.
bool has_short_way(const Round& round, UnitView unit, Vec3 from, Vec3 to) {
    std::vector<Bend> bends;
    const PathEnd end = round.find_way(unit, lesser(thin, unit.radius()), from, to, bends);
    const Vec3 last = bends.empty() ? from : bends.back().position;
    if (end != PathEnd::goal && length_squared(last - to) > squared(2 * thin)) return false;
    return length_of_way(from, bends) <= 1.5F * length_of(to - from) + unit.radius();
}

// One that starts inside something has been built on, and may leave by any side.
bool is_parted(const Round& round, UnitView unit, Vec3 from, Vec3 to) {
    return is_line_stopped(unit, from, to) && is_free_at(unit, from) &&
           !(is_free_at(unit, to) && has_short_way(round, unit, from, to));
}

void judge_step(Round& round, const Watched& who) {
    if (!who.now.is_present || is_zero(who.now.step) || who.now.is_on_link || who.before.is_on_link) return;
    // A link of one tick is over before it can be seen.
    const std::span<const Bend> bends = round.sim.heap.view(who.unit.way().bends);
    if (!bends.empty() && bends.back().position == who.now.position) return;
    if (is_parted(round, who.unit, who.before.position, who.now.position))
        round.report(who, Lapse::through_wall, round.sim.tick, 0,
                     [] { return std::string("passes through a wall or a floor"); });
}

// It lands by where the other was before that took its own step.
void judge_teleport(Round& round, const Event& event) {
    const Watched* who = round.find(event.unit);
    const Watched* other = round.find(event.other);
    if (who == nullptr || other == nullptr || other->before.falls || other->before.is_on_link ||
        other->now.is_on_link || is_on_foot(who->unit) != is_on_foot(other->unit))
        return;
    const auto is_apart = [&](Vec3 there) {
        return is_parted(round, who->unit, there, event.position) &&
               is_parted(round, who->unit, event.position, there);
    };
    if (!is_apart(other->before.position) || !is_apart(other->now.position)) return;
    round.report(*who, Lapse::through_wall, round.sim.tick, event.other, [&] {
        return "teleports to the wrong side of a wall or a floor from " + round.name_of(event.other);
    });
}

}  // namespace

void judge_crossings(Round& round) {
    if (!round.sim.has_terrain()) return;
    for (const Watched& who : round.units) judge_step(round, who);
    for (const Event& event : round.events) {
        if (event.type == EventType::teleport) judge_teleport(round, event);
    }
}

}  // namespace throng::watch
