// A lane as one team walks it.
#pragma once

#include "world/unit.hpp"

namespace throng {

class Route {
public:
    Route(const Lane& lane, Team team) : legs_(lane.legs[team == Team::red ? 1 : 0]) {}
    Route(const Rules& rules, LaneHandle lane, Team team) : Route(rules.map->lanes[lane - 1], team) {}

    // In waypoints.
    [[nodiscard]] size_t size() const { return legs_.size(); }
    // For a waypoint up to size().
    [[nodiscard]] bool has(size_t waypoint) const {
        return legs_.data() + waypoint != legs_.data() + legs_.size();
    }
    [[nodiscard]] Vec2 operator[](size_t waypoint) const { return legs_[waypoint].end; }
    [[nodiscard]] const Leg& leg_to(size_t waypoint) const { return legs_[waypoint]; }

    struct Spot {
        size_t waypoint = 0;  // the next
        float progress = 0;   // how far along the lane
    };
    // The point of the lane that is nearest.
    [[nodiscard]] Spot nearest_to(Vec2 point) const;
    // `aside` is across the way of travel.
    [[nodiscard]] Vec2 point_at(float progress, float aside) const;

private:
    const std::vector<Leg>& legs_;
};

// For a unit that has a lane.
inline Route route_of(Agent unit) { return {unit.rules(), unit.mind().lane, unit.team()}; }

}  // namespace throng
