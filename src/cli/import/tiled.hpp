// The walls of a Tiled map.
#pragma once

#include <filesystem>

#include "import/level.hpp"

namespace throng::cli {

struct TiledOptions {
    std::vector<std::string> layers;      // whose tiles and objects are walls
    std::vector<std::string> properties;  // tiles and objects that have one are walls
    double scale = 1;                     // the width of a tile
};

struct TiledLevel {
    Level level;
    std::vector<std::string> layers;  // in which walls were found
    Spot tile_size{1};
    int64_t tiles = 0;  // that are walls, in all layers
    int64_t objects = 0;
    int64_t objects_with_no_area = 0;
};

// In either form. The files that it names are looked for in `folder`.
TiledLevel read_tiled_map(const std::string& text, const std::filesystem::path& folder,
                          const TiledOptions& options);

}  // namespace throng::cli
