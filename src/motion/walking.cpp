#include "motion/walking.hpp"

#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/touching.hpp"

namespace throng {
namespace {

// Bodies whose squared radii sum to s fill a disc of this times the root of s, loosely.
constexpr float loose_packing = 1.3F;
// One that was crowded out sets off again only when this much more ground is clear.
constexpr float crowd_slack = 1;

float packed_radius(int64_t area) { return loose_packing * square_root(dequantise(area)); }

// The radius of the disc that the other bodies within `radius` of the goal would fill.
float filled_radius(UnitView unit, Vec3 goal, float radius) {
    const auto is_in_crowd = body_rules(unit.world()).is_in_crowd;
    int64_t area = 0;
    for_each_body_near(unit.world(), goal, radius, mark::body, [&](const Body& body) {
        if (body.slot == unit.slot() || ground_distance_squared(body.position, goal) > radius * radius)
            return;
        const UnitView other(unit.world(), body.slot);
        if (can_touch(unit, other) && is_in_crowd(unit, other, goal)) area += area_of(body);
    });
    return packed_radius(area);
}

// With `slack`, a crowd counts as up to that much wider than it is.
bool is_filled(UnitView unit, Vec3 goal, float ring, float slack) {
    const bool has_terrain = unit.world().has_terrain();
    const float distance = ground_distance(unit.position(), goal);
    const float standoff = ring + unit.radius();
    const BodyGrids& grids = body_grids(unit.world());
    const float most_spread = has_terrain ? 2.45F : 1;  // a hair over 1 / the root of the least open_share()
    const float all_together = most_spread * packed_radius(grids.small.area() + grids.large.area());
    if (distance > standoff + all_together + slack) return false;
    // In widening discs, so that a far goal is ruled out by the first.
    for (float radius = 2 * (standoff + crowd_slack);; radius *= 2) {
        const float disc = lesser(radius, distance);
        const auto falls_short = [&](float filled) {
            return disc > standoff + filled + lesser(filled, slack);
        };
        const int64_t most_area = grids.small.most_area_near(flat(goal), disc) + grids.large.area();
        if (falls_short(most_spread * packed_radius(most_area))) return false;
        float filled = filled_radius(unit, goal, disc);
        // Walls spread a crowd out, but a few bodies are no crowd.
        if (has_terrain && filled > 2 * loose_packing * unit.radius())
            filled /= square_root(terrain_rules(unit.world()).open_share(unit, goal, disc));
        if (filled == 0 || falls_short(filled)) return false;
        if (disc == distance) return has_straight_way(unit, goal);
    }
}

}  // namespace

bool is_crowded_out(UnitView unit, Vec3 goal, float ring) { return is_filled(unit, goal, ring, 0); }

bool is_still_crowded_out(UnitView unit, Vec3 goal) { return is_filled(unit, goal, 0, crowd_slack); }

bool is_far_on_y(UnitView unit, Vec3 goal, float stop) {
    if (unit.rules().world.height_weight == 0 || !is_on_foot(unit)) return false;
    const Vec3 here = unit.position();
    const float most = greater(greater(stop, contact_reach(unit.world())), ground_distance(here, goal));
    return magnitude(goal.y - here.y) > most && magnitude(position_meant(unit, goal).y - here.y) > most;
}

bool keep_up(Agent unit, Vec3 goal, float start, float stop, float speed) {
    bool& following = unit.mind().following;
    if (!following) {
        if (separation_squared(unit.world(), unit.position(), goal) < start * start) return false;
        if (body_rules(unit.world()).is_near_enough(unit, goal, stop)) return false;
        // One body at the goal is no crowd, unless it is in the way.
        if (is_filled(unit, goal, start - stop > 2 * crowd_slack ? stop : 0, crowd_slack)) return false;
    }
    // On a steep slope, a walker that is within `stop` on x and z may still be far above or below the goal.
    // It then makes for the very spot.
    const bool is_over_or_under = unit.world().has_terrain() &&
                                  ground_distance_squared(unit.position(), goal) <= squared(stop) &&
                                  is_far_on_y(unit, goal, stop);
    const float ring = is_over_or_under ? 0 : stop;
    following = !has_arrived(unit, goal, greater(ring, arrival_margin));
    // It aims a little inside the ring, which rounding could otherwise keep it from reaching.
    if (following) walk_towards(unit, goal, speed, 0.95F * ring);
    return following;
}

}  // namespace throng
