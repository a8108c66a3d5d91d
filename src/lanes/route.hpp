// A lane as one team walks it.
#pragma once

#include "world/unit.hpp"

namespace throng {

class Route {
public:
    // With no `height_weight`, the whole lane lies at y = 0.
    Route(const Lane& lane, Team team, float height_weight = 0)
        : legs_(lane.legs[lane.backwards[index_of(team)] ? 1 : 0]), height_weight_(height_weight) {}
    Route(const Rules& rules, LaneHandle lane, Team team)
        : Route(rules.map->lanes[lane - 1], team, rules.world.height_weight) {}

    // In waypoints.
    [[nodiscard]] size_t size() const { return legs_.size(); }
    // For a waypoint up to size().
    [[nodiscard]] bool has(size_t waypoint) const {
        return legs_.data() + waypoint != legs_.data() + legs_.size();
    }
    [[nodiscard]] Vec2 operator[](size_t waypoint) const { return legs_[waypoint].end; }
    [[nodiscard]] Vec3 position(size_t waypoint) const {
        return lifted(legs_[waypoint].end, height_at(waypoint, 0));
    }
    [[nodiscard]] const Leg& leg_to(size_t waypoint) const { return legs_[waypoint]; }

    struct Spot {
        size_t waypoint = 0;  // the next
        float progress = 0;   // how far along the lane
        Vec2 place{0};
    };
    // The point of the lane that is nearest.
    [[nodiscard]] Spot nearest_to(Vec3 position) const;
    // To the stretch that ends at a waypoint, other than the first.
    [[nodiscard]] float distance_squared_to(size_t waypoint, Vec3 position) const {
        const float short_by = short_of_end(waypoint, flat(position));
        const Leg& leg = legs_[waypoint];
        return length_squared(leg.end - leg.direction * short_by - flat(position)) +
               height_weight_ * squared(height_at(waypoint, short_by) - position.y);
    }
    // `aside` is across the way of travel.
    [[nodiscard]] Vec3 point_at(float progress, float aside) const;

private:
    // How far before the waypoint its stretch comes nearest to the point.
    [[nodiscard]] float short_of_end(size_t waypoint, Vec2 point) const {
        const Leg& leg = legs_[waypoint];
        return clamped(dot(leg.end - point, leg.direction), 0.0F, leg.length);
    }

    // So far before the waypoint.
    [[nodiscard]] float height_at(size_t waypoint, float short_by) const {
        const Leg& leg = legs_[waypoint];
        if (height_weight_ == 0) return 0;
        return short_by == 0 || leg.fall == 0 ? leg.height : leg.height + leg.fall * (short_by / leg.length);
    }

    const std::vector<Leg>& legs_;
    float height_weight_;
};

// For a unit that has a lane.
inline Route route_of(Agent unit) { return {unit.rules(), unit.mind().lane, unit.team()}; }

}  // namespace throng
