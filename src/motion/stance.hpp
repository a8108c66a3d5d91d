// A walker as the level sees it.
#pragma once

#include "level/flat_ground.hpp"
#include "level/footing.hpp"
#include "world/obstacles.hpp"
#include "world/unit.hpp"

namespace throng {

inline Walker walker_of(const Stats& stats, float radius) {
    return {radius, stats.height, stats.step_up, stats.max_drop, stats.swim_speed > 0};
}
inline Walker walker_of(UnitView unit) { return walker_of(unit.stats(), unit.radius()); }

// Where a unit stands, and what it needs to ask the level about its way. One that is buried has no spot.
struct Stance {
    explicit Stance(UnitView unit)
        : level(level_of(unit.world())),
          walker(walker_of(unit)),
          spot(is_flat(level) ? Spot{flat(unit.position()), only_floor}
                              : spot_under(level, walker, unit.position())) {
        if (is_flat(level)) return;
        const Vec3 here = unit.position();
        if (spot && spot->floor.y > here.y + walker.step_up && is_buried(level, walker, here)) spot.reset();
        // One that keeps out of liquid, and has been put in some, must be able to leave it.
        walker.swims |= spot && spot->floor.liquid;
    }

    // Where it would be on that spot. Afloat, its feet could otherwise be under the bounds.
    [[nodiscard]] Vec3 position_on(const Spot& place) const {
        return kept_within(level.bounds, position_of(place, walker));
    }

    // The cost of a straight walk to a position on a floor, for a body of that radius.
    [[nodiscard]] std::optional<float> cost_to(Vec3 position, float radius) const {
        constexpr float height_slack = 0.25F;
        Walker body = walker;
        body.radius = radius;
        if (is_flat(level)) {
            const bool is_clear = magnitude(spot->floor.y - position.y) <= height_slack &&
                                  is_line_clear_on_flat(level, body, spot->place, flat(position));
            return is_clear ? std::optional(length_of(flat(position) - spot->place)) : std::nullopt;
        }
        const std::optional<StraightWalk> walk =
            spot ? walk_line(level, body, *spot, flat(position)) : std::nullopt;
        if (!walk || magnitude(feet_on(walk->end.floor, walker) - position.y) > height_slack)
            return std::nullopt;
        return walk->cost;
    }

    Level level;
    Walker walker;
    std::optional<Spot> spot;
};

}  // namespace throng
