// The points at which a path may turn round a footprint.
#pragma once

#include "level/clearance.hpp"

namespace throng {

// How far a corner may stand off from where a body would touch the footprint.
inline constexpr float corner_bulge = 0.25F;

// A vertex of a polygon drawn tightly round all the places where a body would touch a footprint.
struct Corner {
    Vec2 place{0};
    Vec2 before{0};  // the outward normals of the two edges that meet there; zero where none do
    Vec2 after{0};

    bool operator==(const Corner&) const = default;
};

// Adds the corners of a footprint in `area`, free or not, and the points where its edges leave `area`. Where
// a body just fits between this footprint and another, the polygon has an edge that runs straight through the
// gap. `normals` is scratch.
void add_corners(const Land& land, const Footprint& footprint, float radius, const Rect& area,
                 Array<Vec2>& normals, Array<Corner>& corners);

}  // namespace throng
