#include "paths/corners.hpp"

namespace throng {
namespace {

// Normals are worked out in the quarter where x and z are both positive, and mirrored into the others.
Vec2 mirror_of(unsigned corner) {
    return {(corner & 1U) != 0 ? 1.0F : -1.0F, (corner & 2U) != 0 ? 1.0F : -1.0F};
}

// Where the tangents of a unit circle at `a` and `b` meet.
Vec2 meeting_of(Vec2 a, Vec2 b) { return (a + b) / (1 + dot(a, b)); }

void add_normals_between(Vec2 a, Vec2 b, float reach, Array<Vec2>& normals) {
    if (reach * (length_of(meeting_of(a, b)) - 1) <= corner_bulge) return;
    const Vec2 middle = direction_of(a + b);
    normals.push_back(middle);
    add_normals_between(a, middle, reach, normals);
    add_normals_between(middle, b, reach, normals);
}

void add_normals_of_gaps(const Land& land, Vec2 pivot, Vec2 mirror, float least, Array<Vec2>& normals) {
    const float most = least + 2 * corner_bulge;
    land.each_footprint(Around(spanning(pivot, pivot + mirror * most), 0), [&](const Footprint& other) {
        const Vec2 offset = (kept_within(other.core, pivot) - pivot) * mirror;
        if (offset.x <= 0 || offset.y <= 0) return;
        const float distance = length_of(offset);
        const float gap = distance - other.rounding;
        if (gap >= least - skin_at(pivot) && gap < most) normals.push_back(offset / distance);
    });
}

// An edge that leaves the area in a narrow gap may be the only line through it, so it needs an end there.
void add_crossings(Vec2 from, Vec2 to, const Rect& area, Array<Corner>& corners) {
    for (int axis = 0; axis < 2; ++axis) {
        for (const float side : {area.min[axis], area.max[axis]}) {
            if (side < lesser(from[axis], to[axis]) || side > greater(from[axis], to[axis])) continue;
            if (side == from[axis]) continue;
            Vec2 place = from + (to - from) * ((side - from[axis]) / (to[axis] - from[axis]));
            place[axis] = side;
            if (contains(area, place)) corners.push_back({place});
        }
    }
}

}  // namespace

void add_corners(const Land& land, const Footprint& footprint, float radius, const Rect& area,
                 Array<Vec2>& normals, Array<Corner>& corners) {
    const float reach = footprint.rounding + radius;
    for (unsigned corner = 0; corner < 4; ++corner) {
        const Vec2 pivot = corner_of(footprint.core, corner);
        const Vec2 mirror = mirror_of(corner);
        if (!Around(area, 0)(spanning(pivot, pivot + mirror * reach))) continue;
        normals.assign({Vec2(1, 0), Vec2(0, 1)});
        add_normals_between(normals[0], normals[1], reach, normals);
        add_normals_of_gaps(land, pivot, mirror, reach + radius, normals);
        std::sort(normals.begin(), normals.end(), [](Vec2 a, Vec2 b) {
            return a.y - a.x != b.y - b.x ? a.y - a.x < b.y - b.x : comes_before(a, b);
        });
        for (size_t i = 1; i < normals.size(); ++i) {
            const Vec2 place = pivot + meeting_of(normals[i - 1], normals[i]) * mirror * reach;
            if (normals[i - 1] == normals[i]) continue;
            const Corner vertex{place, normals[i - 1] * mirror, normals[i] * mirror};
            if (contains(area, place)) corners.push_back(vertex);
            add_crossings(place, pivot + vertex.before * reach, area, corners);
            add_crossings(place, pivot + vertex.after * reach, area, corners);
        }
    }
}

}  // namespace throng
