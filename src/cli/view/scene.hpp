// All that a page needs beside the tracks, as JSON. `Scene` in viewer/scene.js describes it.
#pragma once

#include <string>
#include <vector>

#include "view/film.hpp"
#include "view/story.hpp"

namespace throng::cli {

struct Credits {
    std::string title;
    std::vector<std::string> overrides;
    int64_t first_tick = 0;
    bool cut_short = false;
};

// `world` stands at the last tick.
std::string scene_json(const Credits& credits, const throng_world* world, const Story& story,
                       const Film& film);

}  // namespace throng::cli
