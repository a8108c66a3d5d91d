#include "crowds/fence.hpp"

#include <utility>

#include "math/rect.hpp"

namespace throng {
namespace {

bool is_tighter(const Limit& a, const Limit& b) {
    return a.room != b.room ? a.room < b.room : comes_before(a.towards, b.towards);
}

}  // namespace

void Fence::add(const Limit& limit) {
    Limit carried = limit;
    for (uint32_t place = 0; place < count_; ++place) {
        if (is_tighter(carried, limits_[place])) std::swap(carried, limits_[place]);
    }
    if (count_ == limits_.size()) {
        longest_ = lesser(longest_, carried.room);
    } else {
        limits_[count_++] = carried;
    }
}

// If the best step so far breaks the next limit, the new best lies on that limit's line.
Vec2 Fence::nearest_within(Vec2 step) const {
    constexpr float parallel = 1e-5F;
    Vec2 best = step;
    for (uint32_t next = 0; next < count_; ++next) {
        const auto [towards, room] = limits_[next];
        if (dot(best, towards) <= room) continue;
        const Vec2 foot = towards * room;
        const Vec2 line = across(towards);
        float along = dot(step, line);
        for (uint32_t earlier = 0; earlier < next; ++earlier) {
            const float slope = dot(line, limits_[earlier].towards);
            const float left = limits_[earlier].room - dot(foot, limits_[earlier].towards);
            if (magnitude(slope) > parallel && slope * along > left) along = left / slope;
        }
        best = foot + line * along;
    }
    constexpr float rounding = 1e-5F;
    return best * share_allowed(best, rounding);
}

float Fence::share_allowed(Vec2 step, float slack) const {
    float share = 1;
    for (uint32_t place = 0; place < count_; ++place) {
        const float advance = dot(step, limits_[place].towards);
        if (advance > limits_[place].room + slack) share = lesser(share, limits_[place].room / advance);
    }
    return share;
}

}  // namespace throng
