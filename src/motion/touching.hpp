// Whether two bodies are in each other's way, or one passes over the other.
#pragma once

#include "combat/lines.hpp"
#include "world/body_grids.hpp"

namespace throng {

// For two that are more than contact_reach apart in y: whether that is only the rise of the ground on which
// both stand. It is the same both ways round.
bool share_a_slope(const Pose& one, const Pose& other);

THRONG_INLINE bool can_touch(const Pose& one, const Pose& other) {
    return can_touch(one.unit.world(), one.feet, other.feet) || share_a_slope(one, other);
}

}  // namespace throng
