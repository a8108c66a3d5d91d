// Finding where to stand among the walls of a map.
#pragma once

#include "import/level.hpp"

namespace throng::cli {

// The middles of tiles in the largest part of the level that no wall touches: that with the most room round
// it, and a roomy one far from that if there is another. None if a wall touches every tile.
std::vector<Point> places_among_walls(const Level& level, Spot tile_size);

}  // namespace throng::cli
