// A round body turns on an arc. A path stands in for that with the corners of a polygon drawn round it.
#pragma once

#include "paths/tile.hpp"

namespace throng {

// On the floor there that is nearest to `y`, if the walker fits and the place is within the bounds.
std::optional<Spot> node_spot_at(const Level& level, const Walker& walker, Vec2 place, float y);

// Adds those of a turn's corners where the walker fits and whose sides reach into the square. `looked_at`
// grows to hold every place that was tried.
void add_corners_of(const Level& level, const Walker& walker, const Turn& turn, const Rect& square,
                    Array<Node>& nodes, Rect& looked_at);

}  // namespace throng
