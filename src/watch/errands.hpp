// Where a unit ought to be getting to, as far as can be told from outside.
#pragma once

#include <optional>

#include "watch/round.hpp"

namespace throng::watch {

struct Errand {
    enum class Aim : uint8_t { place, strike, away, anywhere };

    Aim aim = Aim::place;
    Vec3 goal{0};      // or what it gets away from
    float reach = 0;   // how near is near enough
    UnitView other{};  // whom it goes after, follows or flees from
    float speed = 0;
};

// Nothing for a unit that may stand, or that cannot help it.
std::optional<Errand> errand_of(UnitView unit);

}  // namespace throng::watch
