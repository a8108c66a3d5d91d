#include "motion/touching.hpp"

#include <utility>

#include "motion/flying.hpp"
#include "motion/stance.hpp"

namespace throng {

bool share_a_slope(const Pose& one, const Pose& other) {
    // Where floors lie over floors it takes a walk to tell, so only near neighbours are asked about.
    constexpr float widest_gap = 1;
    const World& world = one.unit.world();
    const WorldTable& table = world.rules->world;
    if (table.contact_reach == 0 || !world.has_terrain()) return false;
    const auto& [low, high] = one.feet.y < other.feet.y ? std::pair(one, other) : std::pair(other, one);
    const float distance = ground_distance(low.feet, high.feet);
    if (high.feet.y - low.feet.y > contact_reach(world) + table.max_slope * distance ||
        !is_on_foot(low.unit) || !is_on_foot(high.unit))
        return false;
    const Level level = level_of(world);
    if (!has_ledges(level)) return true;
    if (distance > low.unit.radius() + high.unit.radius() + widest_gap) return false;
    const Walker climber = centre_of(walker_of(low.unit));
    const std::optional<Spot> foot = spot_under(level, climber, low.feet);
    const std::optional<Spot> top = spot_under(level, climber, high.feet);
    return foot && top && is_on_same_side(level, climber, *foot, *top);
}

}  // namespace throng
