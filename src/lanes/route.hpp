// A lane as one team walks it.
#pragma once

#include "world/world.hpp"

namespace throng {

class Route {
public:
    Route(const World& world, LaneHandle lane, Team team)
        : waypoints_(world.rules->map->lanes[lane - 1].waypoints), backwards_(team == Team::red) {}

    [[nodiscard]] size_t size() const { return waypoints_.size(); }
    [[nodiscard]] Vec2 operator[](size_t waypoint) const {
        return flat(waypoints_[backwards_ ? size() - 1 - waypoint : waypoint]);
    }

    struct Spot {
        size_t waypoint = 0;  // the next
        float progress = 0;   // how far along the lane
    };
    // The point of the lane that is nearest.
    [[nodiscard]] Spot nearest_to(Vec2 point) const;
    // `aside` is to the left of the way of travel.
    [[nodiscard]] Vec2 point_at(float progress, float aside) const;

private:
    std::span<const Vec3> waypoints_;
    bool backwards_;
};

}  // namespace throng
