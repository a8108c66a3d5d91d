// Bodies that touch, or are about to.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// Fills in the mover's Surrounds, and returns the step that it tries: along its course, slowed for those
// ahead, and out of any body that it already overlaps.
Vec2 first_step(const Crowded& self);

// Its step, once it has given way to the jostlers that it would overlap after theirs.
Vec2 jostled_step(const Mover& own, const Surrounds& near, size_t round);

}  // namespace throng
