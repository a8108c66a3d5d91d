// The terrain as it stands now: the scenario's, which all its worlds share, and one world's changes.
#pragma once

#include <algorithm>

#include "rules/terrain.hpp"

namespace throng {

struct TerrainChanges {
    explicit TerrainChanges(const Memory& memory = {}) : added(memory), removed(memory), survey(memory) {}

    Array<Obstacle> added;    // oldest first
    Array<uint32_t> removed;  // rows of Terrain::obstacles, rising
    Survey survey;            // derived: of `added`

    // After this, so many added obstacles with so many footprints are surveyed without allocating.
    void make_room(size_t obstacles, size_t footprints) {
        throng::make_room(added, obstacles);
        survey.solids.make_room(obstacles);
        survey.footprints.make_room(footprints);
    }
    [[nodiscard]] bool has_removed(uint32_t row) const {
        return !removed.empty() && std::binary_search(removed.begin(), removed.end(), row);
    }
};

struct Land {
    const Terrain& terrain;
    const TerrainChanges& changes;
    Rect bounds;  // of a body's centre

    // Whether test(item) holds for any that stands in the region. Their order must not matter.
    template <class Region, class Test>
    bool any_footprint(const Region& region, const Test& test) const {
        return any_of(&Survey::footprints, region, test);
    }
    template <class Region, class Test>
    bool any_solid(const Region& region, const Test& test) const {
        return any_of(&Survey::solids, region, test);
    }

    template <class Region, class Visit>
    void each_footprint(const Region& region, const Visit& visit) const {
        any_footprint(region, [&visit](const Footprint& footprint) {
            visit(footprint);
            return false;
        });
    }

private:
    template <class Item, class Region, class Test>
    bool any_of(RectTree<Item> Survey::*tree, const Region& region, const Test& test) const {
        const auto standing = [&](const Item& item) {
            return !changes.has_removed(item.obstacle) && test(item);
        };
        return (terrain.survey.*tree).any(region, standing) || (changes.survey.*tree).any(region, test);
    }
};

}  // namespace throng
