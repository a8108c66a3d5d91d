#include <array>

#include "level/clearance.hpp"

namespace throng {
namespace {

constexpr float finest = 0x1p-9F;     // the side of the smallest square that is looked at
constexpr int most_squares = 40'000;  // the cap on one search

// The nearest point just outside one footprint. Equal ways go to low x, high x, low z, then high z.
Vec2 way_out(const Footprint& footprint, Vec2 place, float radius) {
    const Rect& core = footprint.core;
    const float reach = footprint.rounding + radius;
    const Vec2 nearest = kept_within(core, place);
    if (!is_zero(direction_of(place - nearest))) return nearest + direction_of(place - nearest) * reach;
    const std::array<Vec2, 4> ways{Vec2(core.min.x - reach, place.y), Vec2(core.max.x + reach, place.y),
                                   Vec2(place.x, core.min.y - reach), Vec2(place.x, core.max.y + reach)};
    Vec2 best = ways[0];
    for (const Vec2 way : ways) {
        if (length_squared(way - place) < length_squared(best - place)) best = way;
    }
    return best;
}

// No free spot is nearer than the longest of the ways out.
Vec2 longest_way_out(const Land& land, Vec2 place, float radius) {
    Vec2 longest = place;
    land.each_footprint(Around(place, radius), [&](const Footprint& footprint) {
        if (!touches(footprint, place, radius)) return;
        const Vec2 way = way_out(footprint, place, radius);
        const float gain = length_squared(way - place) - length_squared(longest - place);
        if (gain > 0 || (gain == 0 && comes_before(way, longest))) longest = way;
    });
    return longest;
}

// Quarters the ground again and again, nearest part first, leaving out what one footprint covers.
struct SpotSearch {
    const Land& land;
    Vec2 place;
    float radius;
    Vec2 best = place;
    float best_distance = 1e30F;
    int squares = 0;

    [[nodiscard]] bool is_covered(const Rect& area) const {
        return land.any_footprint(Around(area.min, radius), [&](const Footprint& footprint) {
            for (unsigned corner = 0; corner < 4; ++corner) {
                if (!touches(footprint, corner_of(area, corner), radius)) return false;
            }
            return true;
        });
    }

    void look_in(const Rect& area) {
        const Vec2 nearest = kept_within(area, place);
        const float distance = length_of(nearest - place);
        if (distance + finest >= best_distance || ++squares > most_squares) return;
        if (is_free(land, nearest, radius + skin_at(nearest))) {
            best = nearest;
            best_distance = distance;
            return;
        }
        const Vec2 size = area.max - area.min;
        if (greater(size.x, size.y) <= finest + skin_at(nearest) || is_covered(area)) return;
        const Vec2 middle = area.min + size * 0.5F;
        const unsigned first = (place.x > middle.x ? 1U : 0U) | (place.y > middle.y ? 2U : 0U);
        for (unsigned i = 0; i < 4; ++i) look_in(spanning(middle, corner_of(area, first ^ i)));
    }
};

}  // namespace

Vec2 nearest_free_spot(const Land& land, Vec2 place, float radius) {
    place = kept_within(land.bounds, place);
    if (is_free(land, place, radius)) return place;
    const Vec2 out = longest_way_out(land, place, girth(radius));
    if (contains(land.bounds, out) && is_free(land, out, radius)) return out;
    SpotSearch search{land, place, girth(radius)};
    // A small square first, since a good early find spares most of the work.
    for (float reach = 1; reach <= 2 * horizon; reach *= 2) {
        search.look_in(shared_part(grown({place, place}, reach), land.bounds));
        if (search.best_distance <= reach) break;
    }
    return search.best;
}

}  // namespace throng
