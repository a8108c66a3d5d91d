// The level as it stands now: the scenario's terrain, which all its worlds share, and one world's changes.
#pragma once

#include "level/fixtures.hpp"
#include "level/terrain_changes.hpp"

namespace throng {

struct Level {
    const Terrain& terrain;
    const Heap& terrain_heap;
    const TerrainChanges& changes;
    const Heap& changes_heap;
    const Blocks& blocks;
    const Fixtures<Link>& links;
    const Fixtures<Post>& towers;
    Box bounds;  // of a body's position

    // Whether test(solid, outline) holds for any obstacle that stands in the region. Only a prism has an
    // outline. Neither the order in which they are met, nor how often, may matter.
    template <class Region, class Test>
    bool any_obstacle(const Region& region, const Test& test) const {
        using Outline = std::span<const Vec2>;
        const auto of_scenario = [&](const Solid& solid) {
            if (changes.removed.has(solid.obstacle)) return false;
            return test(solid, solid.is_prism ? terrain_heap.view(terrain.obstacles[solid.obstacle].outline)
                                              : Outline());
        };
        const auto added = [&](const Solid& solid) {
            return test(
                solid, solid.is_prism ? changes_heap.view(changes.added[solid.obstacle].outline) : Outline());
        };
        return terrain.index.solids.any(region, of_scenario) || changes.solids().any(region, added);
    }
};

// Of the plain or a height map. Ground that would be outside the bounds is cut off level with them.
inline float height_of_ground(const Level& level, Vec2 place) {
    return clamped(height_at(level.terrain.heights, place), level.bounds.min.y, level.bounds.max.y);
}

inline BlockPoint block_holding(Vec3 point) { return {floored(point.x), floored(point.y), floored(point.z)}; }

inline bool is_loaded(const Level& level, Vec3 point) {
    return level.terrain.ground != Ground::blocks || level.blocks.at(block_holding(point)) != 0;
}

// The same level, with other towers or with none.
inline Level with_towers(const Level& level, const Fixtures<Post>& towers) {
    return {level.terrain, level.terrain_heap, level.changes, level.changes_heap,
            level.blocks,  level.links,        towers,        level.bounds};
}

}  // namespace throng
