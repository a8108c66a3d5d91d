// The ground and the obstacles that a scenario begins with, and what follows from them for a walker.
#pragma once

#include <array>
#include <span>
#include <string>

#include "math/cover_mask.hpp"
#include "math/rect_tree.hpp"
#include "rules/blocks.hpp"
#include "rules/height_map.hpp"
#include "rules/link.hpp"
#include "rules/mesh_index.hpp"
#include "rules/obstacle.hpp"
#include "rules/triangle_tree.hpp"

namespace throng {

// Ground that is closed to walkers: all within `rounding` of a rectangle, which may be a point.
struct Footprint {
    static constexpr uint32_t slope = UINT32_MAX;

    Rect core;
    float rounding = 0;
    uint32_t obstacle = slope;  // the row of the one that stands there

    bool operator==(const Footprint&) const = default;
};

struct Solid {
    Volume volume;
    uint32_t obstacle = 0;
    Stops stops = Stops::both;
    bool is_prism = false;

    bool operator==(const Solid&) const = default;
};

inline Rect core_of(const Volume& volume) { return {flat(volume.min), flat(volume.max)}; }
inline Rect cover_of(const Volume& volume) { return grown(core_of(volume), volume.radius); }
inline Rect cover_of(const Solid& solid) { return cover_of(solid.volume); }
inline Rect cover_of(const Footprint& footprint) { return grown(footprint.core, footprint.rounding); }

// An extent holds every end of some footprints, kept within the limits of a coordinate. It leaves out ends
// at the horizon, since there is no way round those.
Rect with_ends_of(Rect extent, const Rect& cover);
inline bool is_within_horizon(const Rect& cover) {
    return greater(cover.max.x, cover.max.y) < horizon && lesser(cover.min.x, cover.min.y) > -horizon;
}

// The rows of a scenario's obstacles, or of its links, by their names.
struct NamedRows {
    struct Name {
        std::string text;
        uint32_t first = 0;  // in `rows`
        uint32_t count = 0;
    };

    // Rising.
    [[nodiscard]] std::span<const uint32_t> rows_named(std::string_view name) const;
    [[nodiscard]] std::span<const uint32_t> rows_of(const Name& name) const {
        return std::span(rows).subspan(name.first, name.count);
    }

    std::vector<Name> names;  // sorted
    std::vector<uint32_t> rows;
};

// A scenario's obstacles, steep ground and links, made quick to search.
struct TerrainIndex {
    RectTree<Solid> solids;
    CoverMask solids_mask;
    RectTree<Footprint> footprints;
    Rect extent = no_rect();  // of the footprints
    NamedRows obstacle_names;
    NamedRows link_names;
};

// The plain is a height map with no points.
enum class Ground : uint8_t { heights, mesh, blocks };

struct Terrain {
    Ground ground = Ground::heights;
    HeightMap heights;
    Mesh mesh;
    MeshIndex mesh_index;  // derived
    SolidMesh solids;
    TriangleTree triangles;                 // derived: of `mesh` and `solids`
    std::vector<BlockVolume> volumes;       // later over earlier; their runs lie in Rules::heap
    Blocks blocks;                          // derived: what `volumes` make
    std::vector<Material> materials;        // by name
    std::vector<NamedLink> links;           // their names lie in Rules::heap
    std::vector<Obstacle> obstacles;        // the map's, then the scenario's; their names lie in Rules::heap
    bool obstacles_have_footprints = true;  // not a key: only behaviour 1's do
    float headroom = 0;                     // derived: from tables.world
    TerrainIndex index;                     // derived

    [[nodiscard]] bool empty() const {
        return ground == Ground::heights && heights.empty() && solids.empty() && obstacles.empty() &&
               links.empty();
    }
    [[nodiscard]] const Material& material(MaterialHandle handle) const { return materials[handle - 1U]; }
};

// Works out the derived fields. `heap` holds the names of the obstacles and the links.
void index_terrain(Terrain& terrain, const Heap& heap, float max_slope, float headroom);

// A box that blocks only some of the ground under it is halved at most so often, to find which.
inline constexpr uint32_t most_halvings = 8;
inline constexpr uint32_t most_footprints = 1U << most_halvings;  // of one obstacle

// The cores of a volume's footprints. Where it is buried, or leaves headroom, it has none.
class BlockedGround {
public:
    BlockedGround(const Terrain& terrain, const Volume& volume);

    [[nodiscard]] const Rect* begin() const { return cores_.data(); }
    [[nodiscard]] const Rect* end() const { return cores_.data() + size_; }
    [[nodiscard]] size_t size() const { return size_; }

private:
    std::array<Rect, most_footprints> cores_;
    size_t size_ = 0;
};

}  // namespace throng
