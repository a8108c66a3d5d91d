// Runs a test once on the plain, once on blocks and once on a mesh.
#pragma once

#include "levels/scenes.hpp"
#include "support/catch.hpp"

namespace test::scenes {

inline std::string any_ground_with(const std::string& obstacles) {
    const std::string mesh =
        R"("mesh": {"vertices": [[-30, 0, -30], [30, 0, -30], [30, 0, 30], [-30, 0, 30]], "polygons": [[0, 1, 2, 3]]})";
    return GENERATE_COPY(plain(obstacles), meadow("", obstacles),
                         fill(R"({$1, "obstacles": [$2]})", mesh, obstacles));
}

}  // namespace test::scenes
