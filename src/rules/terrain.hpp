// The ground and the obstacles that a scenario begins with, and what follows from them for a walker.
#pragma once

#include <span>

#include "math/rect_tree.hpp"
#include "rules/height_map.hpp"
#include "rules/obstacle.hpp"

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
};

inline Rect core_of(const Volume& volume) { return {flat(volume.min), flat(volume.max)}; }
inline Rect cover_of(const Volume& volume) { return grown(core_of(volume), volume.radius); }
inline Rect cover_of(const Solid& solid) { return cover_of(solid.volume); }
inline Rect cover_of(const Footprint& footprint) { return grown(footprint.core, footprint.rounding); }

// A list of obstacles, made quick to search.
struct Survey {
    explicit Survey(const Memory& memory = {}) : solids(memory), footprints(memory) {}

    RectTree<Solid> solids;
    RectTree<Footprint> footprints;
    Rect extent = no_rect();  // holds every end of a footprint, but for those beyond all bounds
};

struct Terrain {
    HeightMap heights;
    std::vector<Obstacle> obstacles;  // the map's, then the scenario's; their names lie in Rules::heap
    float headroom = 0;               // derived: from tables.world
    Survey survey;                    // derived: with the steep ground

    [[nodiscard]] bool empty() const { return heights.empty() && obstacles.empty(); }
};

// Works out the derived fields.
void survey_terrain(Terrain& terrain, float max_slope, float headroom);

// Replaces `survey` with one of other obstacles on the same ground.
void survey_obstacles(Survey& survey, const Terrain& terrain, std::span<const Obstacle> obstacles);

// How many footprints that gives a volume. Where it is buried, or leaves headroom, it has none.
size_t count_footprints(const Terrain& terrain, const Volume& volume);

}  // namespace throng
