// A walker in a room that is too low for it. Nothing here allocates.
#pragma once

#include "level/footing.hpp"

namespace throng {

// The floor that a position lies over, if a ceiling or an obstacle overhead keeps the walker from standing
// there. spot_meant() would pass over such a floor, to the roof or the cellar.
std::optional<Spot> spot_too_low(const Level& level, const Walker& walker, Vec3 position);

// The body, bent low enough to move about on that floor. Where this can go is the walker's own side.
Walker stooped(Walker walker, const Floor& floor);

// The nearest spot on its own side where it can stand upright, if there is any.
std::optional<Spot> room_to_stand(const Level& level, const Walker& walker, const Spot& too_low);

}  // namespace throng
