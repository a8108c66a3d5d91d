// The grounds on which the twins are compared, as keys of a scenario. Each is 36 across, round the origin.
#pragma once

#include "levels/random_level.hpp"

namespace test {

inline constexpr size_t ground_count = 7;
inline constexpr size_t first_ground_of_behaviour_2 = 2;

inline std::string keys_of_ground(size_t ground) {
    if (ground == 0) return "";
    if (ground == 1) {
        return R"("terrain": {"heights": {"origin": [-18, -18], "cell": 12,
                                          "rows": [[0, 2, 0, 1], [3, 0, 1, 30], [0, 1, 4, 0], [2, 0, 0, 3]]},
                              "obstacles": [{"box": {"min": [-6, 0, -1], "max": [2, 9, 0]}},
                                            {"cylinder": {"position": [4, 0, 5], "radius": 1.5, "height": 9}}]},)";
    }
    if (ground == 2) return R"("behaviour": 2,)";
    // A floor, and a ramp to a deck over it. A random level's terraces would take long to find paths on.
    if (ground == 5) {
        return R"("behaviour": 2, "terrain": {"mesh": {
            "vertices": [[-18, 0, -18], [18, 0, -18], [18, 0, 18], [-18, 0, 18], [-12, 0, 1], [-12, 0, 8],
                         [-3, 3, 1], [-3, 3, 8], [9, 3, 1], [9, 3, 8]],
            "polygons": [[0, 1, 2, 3], [4, 6, 7, 5], [6, 8, 9, 7]]},
            "obstacles": [{"box": {"min": [-6, 0, -5], "max": [2, 9, -4]}}]},)";
    }
    return RandomLevel(static_cast<GroundKind>(ground - 3), 5).json();
}

}  // namespace test
