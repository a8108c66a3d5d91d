#include "lanes/route.hpp"

namespace throng {

Route::Spot Route::nearest_to(Vec3 position) const {
    size_t best = 1;
    float least = distance_squared_to(best, position);
    for (size_t waypoint = 2; waypoint < size(); ++waypoint) {
        const float distance_squared = distance_squared_to(waypoint, position);
        best = distance_squared < least ? waypoint : best;
        least = lesser(least, distance_squared);
    }
    const Leg& leg = legs_[best];
    const float short_by = short_of_end(best, flat(position));
    return {best, leg.progress - short_by, leg.end - leg.direction * short_by};
}

Vec3 Route::point_at(float progress, float aside) const {
    size_t waypoint = 1;
    while (waypoint + 1 < size() && legs_[waypoint].progress < progress) ++waypoint;
    const Leg& leg = legs_[waypoint];
    const float short_by = clamped(leg.progress - progress, 0.0F, leg.length);
    return lifted(leg.end - leg.direction * short_by + across(leg.direction) * aside,
                  height_at(waypoint, short_by));
}

}  // namespace throng
