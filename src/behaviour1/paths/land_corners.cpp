#include "behaviour1/paths/land_corners.hpp"

#include <algorithm>
#include <tuple>

#include "base/assert.hpp"

namespace throng::behaviour1 {
namespace {

// Normals are worked out in the quarter where x and z are both positive, and mirrored into the others.
Vec2 mirror_of(unsigned corner) {
    return {(corner & 1U) != 0 ? 1.0F : -1.0F, (corner & 2U) != 0 ? 1.0F : -1.0F};
}

// Where the tangents of a unit circle at `a` and `b` meet.
Vec2 meeting_of(Vec2 a, Vec2 b) { return (a + b) / (1 + dot(a, b)); }

// The order of normals round the quarter, from (1, 0) to (0, 1).
bool turns_before(Vec2 a, Vec2 b) {
    return a.y - a.x != b.y - b.x ? a.y - a.x < b.y - b.x : comes_before(a, b);
}

// The directions from `low` round to `high`, within the quarter.
struct Sector {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] bool overlaps(const Sector& other) const {
        return turn(high, other.low) <= 0 && turn(other.high, low) <= 0;
    }
};

// Halves a sector of unit normals until its vertex stands off by no more than corner_bulge. Adds the ends of
// the parts that overlap `wanted`, in order.
void add_normals_of_arc(const Sector& sector, const Sector& wanted, float reach, Array<Vec2>& normals) {
    if (!sector.overlaps(wanted)) return;
    if (reach * (length_of(meeting_of(sector.low, sector.high)) - 1) <= corner_bulge) {
        if (normals.empty()) normals.push_back(sector.low);
        THRONG_ASSERT(normals.back() == sector.low);
        normals.push_back(sector.high);
        return;
    }
    const Vec2 middle = direction_of(sector.low + sector.high);
    add_normals_of_arc({sector.low, middle}, wanted, reach, normals);
    add_normals_of_arc({middle, sector.high}, wanted, reach, normals);
}

bool meets_ring(const Rect& rect, Vec2 centre, float inner, float outer) {
    return distance_squared(rect, centre) <= squared(outer + search_slack) &&
           farthest_squared(rect, centre) >= squared(greater(inner - search_slack, 0.0F));
}

// The part of a ring that lies in a rectangle.
struct RingPart {
    Around box;
    Vec2 centre;
    float inner;
    float outer;

    bool operator()(const Rect& rect) const {
        return box(rect) && (inner <= wide_body || meets_ring(rect, centre, inner, outer));
    }
    [[nodiscard]] const Rect& area() const { return box.area(); }
};

// Adds the normals that point at footprints `least` or a little more away, between the first and the last of
// the normals that are there.
void add_normals_of_gaps(const Land& land, Vec2 pivot, Vec2 mirror, float least, Array<Vec2>& normals) {
    const Vec2 low = normals.front();
    const Vec2 high = normals.back();
    const float most = least + 2 * corner_bulge;
    const Rect box =
        spanning(pivot + Vec2(high.x, low.y) * mirror * least, pivot + Vec2(low.x, high.y) * mirror * most);
    land.each_footprint(RingPart{Around(box, 0), pivot, least, most}, [&](const Footprint& other) {
        const Vec2 offset = (kept_within(other.core, pivot) - pivot) * mirror;
        if (offset.x <= 0 || offset.y <= 0) return;
        const float distance = length_of(offset);
        const float gap = distance - other.rounding;
        if (gap < least - skin_at(pivot) || gap >= most) return;
        // Rounding may sort a normal just past an end of the quarter.
        const Vec2 normal = offset / distance;
        if ((low.y == 0 || !turns_before(normal, low)) && (high.x == 0 || !turns_before(high, normal)))
            normals.push_back(normal);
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

void add_polygon(const Land& land, const Footprint& footprint, float radius, const Rect& area,
                 Array<Vec2>& normals, Array<Corner>& corners) {
    const float reach = footprint.rounding + radius;
    for (unsigned corner = 0; corner < 4; ++corner) {
        const Vec2 pivot = corner_of(footprint.core, corner);
        const Vec2 mirror = mirror_of(corner);
        if (!Around(area, 0)(spanning(pivot, pivot + mirror * reach))) continue;
        if (reach > wide_body && !meets_ring(area, pivot, reach, reach + corner_bulge)) continue;
        // A wide polygon has hundreds of vertices, so only those that face the area are worked out.
        const Rect seen =
            grown(spanning((area.min - pivot) * mirror, (area.max - pivot) * mirror), 2 * search_slack);
        const Sector facing{{seen.max.x, greater(seen.min.y, 0.0F)}, {greater(seen.min.x, 0.0F), seen.max.y}};
        normals.clear();
        add_normals_of_arc({{1, 0}, {0, 1}}, facing, reach, normals);
        if (normals.empty()) continue;
        add_normals_of_gaps(land, pivot, mirror, reach + radius, normals);
        std::sort(normals.begin(), normals.end(), turns_before);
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

auto ground_of(const Footprint& footprint) {
    const Rect& core = footprint.core;
    return std::tie(core.min.x, core.min.y, core.max.x, core.max.y, footprint.rounding);
}

}  // namespace

// Each polygon looks at all its neighbours for gaps, so drawing every one of a stack would cost its square.
void add_corners(const Land& land, std::span<Footprint> footprints, float radius, const Rect& area,
                 Array<Vec2>& normals, Array<Corner>& corners) {
    std::sort(footprints.begin(), footprints.end(),
              [](const Footprint& a, const Footprint& b) { return ground_of(a) < ground_of(b); });
    for (size_t i = 0; i < footprints.size(); ++i) {
        if (i == 0 || ground_of(footprints[i]) != ground_of(footprints[i - 1]))
            add_polygon(land, footprints[i], radius, area, normals, corners);
    }
}

}  // namespace throng::behaviour1
