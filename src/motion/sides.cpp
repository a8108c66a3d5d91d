#include "motion/sides.hpp"

#include <utility>

#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/stance.hpp"
#include "motion/ways.hpp"

namespace throng::sides {
namespace {

constexpr float most_cover = 8;  // a position that lies deeper in a barrier than this is on no side of it
constexpr float stride = 0.5F;   // of a stroll that looks out for edges
constexpr int most_strides = 64;
// A path has got to its goal if it ends with the body's edge this near to that.
constexpr float goal_margin = 1;

// Whether a point could go straight from one position's floor to the other's.
bool is_in_line_on_foot(const Level& level, Walker walker, Vec3 from, Vec3 to) {
    walker.radius = 0;
    const std::optional<Spot> start = nearest_free_spot(level, walker, from, most_cover);
    const std::optional<Spot> end = nearest_free_spot(level, walker, to, most_cover);
    return start && end && cost_of_line(level, walker, *start, *end);
}

bool is_in_line_through_air(UnitView unit, Vec3 from, Vec3 to) {
    return is_in_view(level_of(unit.world()), flier_of(unit), from, to);
}

std::optional<Vec3> landing_in_air(UnitView unit, Vec3 there, float reach) {
    const Vec3 spot = nearest_free_spot(unit, there);
    const bool is_good = length_squared(spot - there) <= squared(reach) &&
                         terrain_rules(unit.world()).is_free(unit, spot, unit.radius()) &&
                         is_in_line_through_air(unit, spot, there);
    return is_good ? std::optional(spot) : std::nullopt;
}

// Whether only a path should lead it there: onto dearer ground, or down where it could not climb back.
bool is_risky(const Level& level, const Walker& walker, const Spot& from, const Spot& to) {
    if (to.floor.cost > from.floor.cost || (to.floor.liquid && !from.floor.liquid)) return true;
    return has_ledges(level) && to.floor.y < from.floor.y - walker.step_up &&
           !is_on_same_side(level, walker, to, from);
}

}  // namespace

Vec3 position_meant(UnitView unit, Vec3 point) {
    if (!is_on_foot(unit)) return point;
    if (!unit.world().has_terrain()) return lifted(flat(point));
    const Level level = level_of(unit.world());
    if (is_flat(level)) return kept_within(level.bounds, lifted(flat(point)));
    const Walker walker = walker_of(unit);
    const std::optional<Spot> spot = spot_meant(level, walker, point);
    return spot ? kept_within(unit.rules().bounds, position_of(*spot, walker)) : point;
}

bool is_in_line(UnitView unit, Vec3 from, Vec3 to) {
    if (!is_on_foot(unit)) return is_in_line_through_air(unit, from, to);
    return is_in_line_on_foot(level_of(unit.world()), walker_of(unit), from, to);
}

std::optional<Vec3> landing_near(UnitView unit, UnitView other, float reach) {
    const Vec3 there = other.position();
    if (!is_on_foot(unit)) return landing_in_air(unit, there, reach + other.radius());
    const Walker walker = walker_of(unit);
    // The other may be lower than the unit, or afloat.
    const Walker scout{0, lesser(walker.height, other.stats().height), walker.step_up, walker.step_up, true};
    const Level level = level_of(unit.world());
    const std::optional<Spot> spot = nearest_free_spot(level, walker, there, reach + other.radius());
    if (!spot) return {};
    const Vec3 landing = position_of(*spot, walker);
    const Fixtures<Post> no_towers;  // the other may be one
    if (!is_in_line_on_foot(with_towers(level, no_towers), scout, there, landing)) return {};
    return landing;
}

bool has_way_to(Agent unit, Vec3 goal) {
    if (has_straight_way(unit, goal)) return true;
    const Way& way = unit.way();
    if (way.bends.empty() || way.lost || has_no_way(unit)) return false;
    // The goal may have moved since the path was found.
    return sides::is_in_line(unit, unit.world().heap.view(way.bends).front().position, goal);
}

bool shuns(UnitView unit, Vec2 to) {
    if (!is_on_foot(unit) || !has_ledges(level_of(unit.world()))) return false;
    const auto& [level, walker, spot] = Stance(unit);
    return spot && is_risky(level, walker, *spot, slide(level, walker, *spot, to));
}

bool can_march(UnitView unit, Vec2 to, std::optional<Vec3> waypoint) {
    if (!is_on_foot(unit)) return false;
    if (const Level plain = level_of(unit.world()); is_flat(plain)) {
        if (!is_line_clear_on_flat(plain, walker_of(unit), flat(unit.position()), to)) return false;
        if (!waypoint || is_bare_along(plain, flat(*waypoint), to, 0)) return true;
    }
    const auto& [level, walker, spot] = Stance(unit);
    const std::optional<StraightWalk> walk = spot ? walk_line(level, walker, *spot, to) : std::nullopt;
    if (!walk || !is_over_plain_ground(walk->cost, spot->place, to)) return false;
    if (!waypoint) return !is_risky(level, walker, *spot, walk->end);
    const std::optional<Spot> meant = spot_meant(level, walker, *waypoint);
    return meant && is_on_same_side(level, walker, *meant, walk->end) &&
           !is_risky(level, walker, *meant, walk->end);
}

Vec3 within_stroll(UnitView unit, Vec3 from, Vec3 to) {
    const Level level = level_of(unit.world());
    const Walker walker = walker_of(unit);
    const std::optional<Spot> start = nearest_free_spot(level, walker, from);
    if (!start) return from;
    const Spot end = slide(level, walker, *start, flat(to));
    if (!is_risky(level, walker, *start, end)) return position_of(end, walker);
    // It keeps a stride from the edge, so that a nudge does not send it over.
    Spot safe = *start;
    Spot edge = *start;
    for (int strides = 0; strides < most_strides; ++strides) {
        const Spot next = slide(level, walker, edge, edge.place + limited(flat(to) - edge.place, stride));
        if (is_risky(level, walker, edge, next)) break;
        safe = std::exchange(edge, next);
    }
    return position_of(safe, walker);
}

bool has_no_way(Agent unit) {
    const Way& way = unit.way();
    if (!way.falls_short || way.bends.empty()) return false;
    const Vec3 end = unit.world().heap.view(way.bends).front().position;
    const Vec3 goal = goal_of(way);
    const float margin = unit.radius() + goal_margin;
    if (!is_on_foot(unit))
        return length_squared(goal - end) > squared(margin) || !is_in_line_through_air(unit, end, goal);
    const Level level = level_of(unit.world());
    const Walker walker = walker_of(unit);
    const Vec2 beside = short_of_towers(level, walker, flat(end), goal);
    if (length_squared(beside - flat(end)) > squared(margin)) return true;
    const std::optional<Spot> last = spot_meant(level, walker, end);
    const std::optional<Spot> meant = spot_meant(level, walker, goal);
    return !last || !meant || !is_on_same_side(level, walker, *meant, *last) ||
           is_risky(level, walker, *meant, *last);
}

}  // namespace throng::sides
