#include "neighbours/close_pairs.hpp"

#include "neighbours/grid.hpp"

namespace throng {
namespace {

static_assert(few_points <= UINT8_MAX && most_lanes <= 16, "see Pairs");

constexpr float most_drift = 1.5F;  // about ten ticks' walk
static_assert(close_margin > 2 * most_drift + 0.09F, "the rest covers rounding");

}  // namespace

void ClosePairs::make_room(size_t bodies) {
    const size_t count = lesser(bodies, few_points);
    make_room_in_columns(count, x_, z_);
    const size_t entries = greater(count * (count / kernels_.lanes + 2) / 2, close_.size());
    close_.resize(entries);
    overlapping_.resize(entries);
}

bool ClosePairs::catch_up(const BodyColumns& bodies, uint32_t count, float gap) {
    if (!x_.empty() && kernels_.drift_squared(bodies, count, x_.data(), z_.data()) <= squared(most_drift))
        return false;
    x_.assign(bodies.x, bodies.x + count + most_lanes);
    z_.assign(bodies.z, bodies.z + count + most_lanes);
    entries_ = kernels_.find_close(bodies, count, gap + close_margin, close_.data());
    return true;
}

std::span<const Pairs> ClosePairs::overlapping(const BodyColumns& bodies) {
    return {overlapping_.data(),
            kernels_.find_overlaps(bodies, close_.data(), entries_, overlapping_.data())};
}

}  // namespace throng
