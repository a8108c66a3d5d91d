// The points at which a path may turn round a footprint.
#pragma once

#include <span>

#include "behaviour1/level/clearance.hpp"

namespace throng::behaviour1 {

// How far a corner may stand off from where a body would touch the footprint.
inline constexpr float corner_bulge = 0.25F;

// A vertex of a polygon drawn tightly round all the places where a body would touch a footprint.
struct Corner {
    Vec2 place{0};
    Vec2 before{0};  // the outward normals of the two edges that meet there; zero where none do
    Vec2 after{0};

    bool operator==(const Corner&) const = default;
};

// Adds the corners of some footprints in `area`, free or not, and the points where their edges leave `area`.
// Where a body just fits between a footprint and any other, its polygon has an edge that runs straight
// through the gap. Footprints that cover the same ground count as one. It reorders `footprints`, and
// `normals` is scratch.
void add_corners(const Land& land, std::span<Footprint> footprints, float radius, const Rect& area,
                 Array<Vec2>& normals, Array<Corner>& corners);

}  // namespace throng::behaviour1
