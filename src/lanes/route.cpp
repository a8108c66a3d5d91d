#include "lanes/route.hpp"

namespace throng {

Route::Spot Route::nearest_to(Vec2 point) const {
    Spot best;
    float least = 0;
    for (size_t waypoint = 1; waypoint < size(); ++waypoint) {
        const Leg& leg = legs_[waypoint];
        const float short_by = clamped(dot(leg.end - point, leg.direction), 0.0F, leg.length);
        const float distance_squared = length_squared(leg.end - leg.direction * short_by - point);
        if (waypoint == 1 || distance_squared < least) {
            least = distance_squared;
            best = {waypoint, leg.progress - short_by};
        }
    }
    return best;
}

Vec2 Route::point_at(float progress, float aside) const {
    size_t waypoint = 1;
    while (waypoint + 1 < size() && legs_[waypoint].progress < progress) ++waypoint;
    const Leg& leg = legs_[waypoint];
    return leg.end - leg.direction * clamped(leg.progress - progress, 0.0F, leg.length) +
           across(leg.direction) * aside;
}

}  // namespace throng
