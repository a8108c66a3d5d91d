// Obstacles and the ground, between the API's structs and the library's.
#pragma once

#include "outputs.hpp"
#include "rules/obstacle.hpp"

namespace throng::capi {

// From a throng_obstacle or a throng_command. Whether it is well formed is for check_volume.
template <class Record>
Volume volume_in(const Record& given) {
    const Volume box{vector_in(given.box_min, "box_min"), vector_in(given.box_max, "box_max")};
    if (given.radius == 0 && given.height == 0) return box;
    if (box != Volume{})
        refuse_argument("a cylinder, which has a radius and a height, takes no box_min or box_max");
    return cylinder(vector_in(given.position, "position"), given.radius, given.height);
}

inline std::string_view text_within(std::string_view text, throng_range range, const char* name) {
    if (range.start > text.size() || range.length > text.size() - range.start) {
        refuse_argument(std::string(name) + " runs past the end of the text");
    }
    return text.substr(range.start, range.length);
}

}  // namespace throng::capi
