#include "rules/facet.hpp"

namespace throng {
namespace {

float height_of_nearest_side(const Corners& corners, Vec2 place) {
    float least = opaque(1e30F);
    float height = 0;
    for (size_t side = 0; side < 3; ++side) {
        const Vec2 way = side_of(corners, side);
        const Vec2 offset = place - flat(corners[side]);
        const float share = clamped(dot(offset, way) / length_squared(way), 0.0F, 1.0F);
        const float distance = length_squared(offset - way * share);
        if (distance >= least) continue;
        least = distance;
        height = corners[side].y + (corners[(side + 1) % 3].y - corners[side].y) * share;
    }
    return height;
}

}  // namespace

Track track_outside(Vec2 from, Vec2 to) {
    const Vec2 inwards = across(to - from);
    const Vec2 shift =
        inwards * (1.5F * fringe * (magnitude(inwards.x) + magnitude(inwards.y)) / length_squared(inwards));
    const Track edge = track_of(from, to);
    return {edge.x - shift.x, edge.z - shift.y};
}

bool Facet::holds(Vec2 place, float margin) const {
    const Track point = track_of(place, place);
    for (size_t side = 0; side < 3; ++side) {
        if (depth_inside(side, point, margin).start < 0) return false;
    }
    return !point.within(flat(box_of(corners)), margin).empty();
}

Portion Facet::part_of(const Track& track, float margin) const {
    Portion part = track.within(flat(box_of(corners)), margin);
    for (size_t side = 0; side < 3 && !part.empty(); ++side) part.keep(depth_inside(side, track, margin));
    return part;
}

float Facet::height_at(Vec2 place) const {
    if (is_steep() && !holds(place, 0)) return height_of_nearest_side(corners, place);
    const Box box = box_of(corners);
    return clamped(static_cast<float>(plane_along(track_of(place, place)).start), box.min.y, box.max.y);
}

Linear Facet::height_along(const Track& track) const {
    if (!is_steep()) return plane_along(track);
    const Portion part = part_of(track, fringe);
    const double first = height_at(track.at(clamped(part.from, 0.0, 1.0)));
    if (part.empty()) return {first, 0};
    const double rise = (height_at(track.at(part.to)) - first) / (part.to - part.from);
    return {first - rise * part.from, rise};
}

Swath Facet::swath(float low, float high) const {
    const size_t base = longest_side(corners);
    const Vec2 start = flat(corners[base]);
    const Vec2 way = side_of(corners, base);
    const Vec2 half_up =
        across(way) * (turn(way, side_of(corners, (base + 1) % 3)) / (2 * length_squared(way)));
    const float reach = greater(magnitude(half_up.x), magnitude(half_up.y)) + 2 * fringe;
    Swath result(start + half_up, start + way + half_up, reach, low, high);
    result.area = grown(flat(box_of(corners)), 3 * fringe);
    return result;
}

}  // namespace throng
