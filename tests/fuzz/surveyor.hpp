// Reads an input as the parts of a level, and gives them to the library as arrays.
#pragma once

#include "fuzz/checks.hpp"
#include "fuzz/script.hpp"

namespace fuzz {

// Its places lie on a lattice, so that corners, edges and floors often coincide. A few are a hair off it, and
// very few are not numbers at all. The lattice may be tiny or huge, and at the edge of the world.
class Surveyor {
public:
    explicit Surveyor(Script& script);

    throng_vec3 place();
    float length();
    // Round the lattice, or tight enough to cut it.
    std::string bounds();

    // Each is null if it is refused.
    Owned<throng_rules> with_heights(const throng_rules* base);
    Owned<throng_rules> with_mesh(const throng_rules* base);
    Owned<throng_rules> with_blocks(const throng_rules* base);
    Owned<throng_rules> with_solids(const throng_rules* base);
    Owned<throng_rules> with_obstacles(const throng_rules* base);
    Owned<throng_rules> with_links(const throng_rules* base);

    // Their ranges lie in `batch`.
    throng_obstacle obstacle(Batch& batch);
    throng_block_volume volume(Batch& batch);

private:
    struct Mesh {
        std::vector<throng_vec3> vertices;
        std::vector<uint32_t> corners;
        std::vector<uint32_t> corner_counts;

        void add(const std::vector<throng_vec3>& polygon);
    };

    bool seldom() { return script_.rarely() && script_.rarely(); }
    // From -8 to 8.
    float step() { return static_cast<float>(script_.below(17)) - 8; }
    float coordinate(float origin, float steps);
    float height() { return coordinate(origin_.y, script_.below(2) == 0 ? 0 : step() / 2); }
    std::vector<throng_vec3> outline();
    void add_sheet(Mesh& mesh);
    uint32_t material() { return 1 + (seldom() ? script_.handle(9) : script_.below(6)); }

    Script& script_;
    float spacing_;  // of the lattice
    throng_vec3 origin_{};
};

}  // namespace fuzz
