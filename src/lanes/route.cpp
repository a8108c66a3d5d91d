#include "lanes/route.hpp"

namespace throng {
namespace {

// Waypoints may differ only in y.
constexpr float shortest_leg = 1e-6F;

}  // namespace

Route::Spot Route::nearest_to(Vec2 point) const {
    Spot best;
    float least = 0;
    float start = 0;
    for (size_t end = 1; end < size(); ++end) {
        const Vec2 from = (*this)[end - 1];
        const Vec2 leg = (*this)[end] - from;
        const float length = greater(length_of(leg), shortest_leg);
        const float share = clamped(dot(point - from, leg) / (length * length), 0.0F, 1.0F);
        const float distance_squared = length_squared(from + leg * share - point);
        if (end == 1 || distance_squared < least) {
            least = distance_squared;
            best = {end, start + share * length};
        }
        start += length;
    }
    return best;
}

Vec2 Route::point_at(float progress, float aside) const {
    for (size_t end = 1;; ++end) {
        const Vec2 from = (*this)[end - 1];
        const Vec2 leg = (*this)[end] - from;
        const float length = greater(length_of(leg), shortest_leg);
        if (progress <= length || end + 1 == size()) {
            const Vec2 along = leg * (1 / length);
            return from + along * clamped(progress, 0.0F, length) + across(along) * aside;
        }
        progress -= length;
    }
}

}  // namespace throng
