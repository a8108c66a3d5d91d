// Finding a way round bodies that stand. Paths know nothing of them, so a walker looks for itself.
#pragma once

#include <optional>

#include "crowds/crowd.hpp"

namespace throng {

// The room that a walker leaves as it passes one.
inline constexpr float passing_gap = 0.04F;

// Whether the walker must go round the other, since that stands and will not make way.
bool is_obstacle(const Crowded& self, const Mover& other);

struct Blocker {
    const Mover* body = nullptr;
    float distance = 0;  // that the walker can go before they touch
};

// The first obstacle on the straight way to `aim`, within `reach`. With `ends_there`, one that stands on the
// aim does not count: it is where the walk will end.
Blocker first_blocker(const Crowded& self, Vec2 aim, float reach, bool ends_there);

struct Detour {
    Vec2 direction{0};
    float length = 0;  // to the aim, roughly
    bool goes_left = false;
};

// The shorter way round the blocker and all that stand too close to it to pass between. Nothing if walls or
// bodies close both sides.
std::optional<Detour> find_detour(const Crowded& self, Vec2 aim, const Mover& blocker);

}  // namespace throng
