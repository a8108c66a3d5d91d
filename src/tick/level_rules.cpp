#include "tick/level_rules.hpp"

#include "combat/lines.hpp"
#include "flocks/avoidance.hpp"
#include "minds/refuges.hpp"
#include "motion/air_ways.hpp"
#include "motion/births.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/sides.hpp"
#include "motion/stance.hpp"
#include "motion/steps.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

Walker walker_with(UnitView unit, float radius) { return walker_of(unit.stats(), radius); }

Vec3 free_spot_on_level(UnitView unit, Vec3 point) {
    const Walker walker = walker_of(unit);
    const std::optional<Spot> spot = nearest_free_spot(level_of(unit.world()), walker, point);
    return spot ? kept_within(unit.rules().bounds, position_of(*spot, walker)) : point;
}

bool is_free_on_level(UnitView unit, Vec3 position, float radius) {
    const Level level = level_of(unit.world());
    const Walker walker = walker_with(unit, radius);
    if (is_bare_round(level, flat(position), radius)) return true;
    const std::optional<Spot> spot = spot_under(level, walker, position);
    return spot && fits(level, walker, *spot) && !is_buried(level, walker, position);
}

bool is_clear_on_level(UnitView unit, Vec3 from, Vec2 to, float radius) {
    const Level level = level_of(unit.world());
    const Walker walker = walker_with(unit, radius);
    if (is_flat(level)) return is_line_clear_on_flat(level, walker, flat(from), to);
    const std::optional<Spot> spot = spot_meant(level, walker, from);
    return spot && walk_line(level, walker, *spot, to);
}

Vec2 slide_on_level(UnitView unit, Vec2 step) {
    const auto& [level, walker, spot] = Stance(unit);
    return spot ? slide(level, walker, *spot, spot->place + step).place : flat(unit.position());
}

bool is_beside_on_level(UnitView unit, Vec3 goal, float /*ring*/) { return is_beside_goal(unit, goal); }

// Asks one of two functions, by how the unit moves.
template <auto on_foot, auto otherwise, class Result, class Handle, class... Rest>
Result by_gait(Handle unit, Rest... rest) {
    return is_on_foot(unit) ? on_foot(unit, rest...) : otherwise(unit, rest...);
}

}  // namespace

const TerrainRules& level_rules() {
    static constexpr TerrainRules rules{
        .ground_under = flying::ground_under,
        .can_see = [](UnitView unit, UnitView other) { return has_line_of_sight(unit, other); },
        .can_hit = [](UnitView unit, UnitView other) { return has_line_of_attack(unit, other); },
        .nearest_free_spot = by_gait<free_spot_on_level, flying::nearest_free_spot>,
        .within_reach = by_gait<sides::within_stroll, flying::within_reach>,
        .has_straight_way = by_gait<can_walk_straight_to, flying::has_straight_way>,
        .open_share = open_share,
        .is_beside = by_gait<is_beside_on_level, flying::is_beside>,
        .is_free = by_gait<is_free_on_level, flying::is_free>,
        .is_clear = by_gait<is_clear_on_level, flying::is_clear>,
        .slide = by_gait<slide_on_level, flying::slide>,
        .position_meant = sides::position_meant,
        .birthplace = birthplace_on_level,
        .refuge = find_refuge,
        .is_in_line = sides::is_in_line,
        .has_way_to = sides::has_way_to,
        .landing_near = sides::landing_near,
        .shuns = sides::shuns,
        .can_march = sides::can_march,
        .follow_way = by_gait<follow_way, flying::follow_way>,
        .take_step = by_gait<step_on_level, flying::take_step>,
        .fly_to_goal = flying::fly_to_goal,
        .detour_to_leader = flying::detour_to_leader,
        .avoiding_force = avoiding_force,
        .avoiding_velocity = avoiding_velocity,
        .glance_off = flying::glance_off,
    };
    return rules;
}

}  // namespace throng
