// Wide bodies take short cuts through the geometry. Plain twins without them give the same bits.
#include <set>

#include "behaviour1/level/land_sight.hpp"
#include "terrain/level.hpp"

namespace test {
namespace {

// The whole polygon round each corner of a footprint, with every other footprint tried for a gap.
struct PlainCorners {
    const Level& level;
    float radius;
    Rect area;
    std::set<std::array<float, 6>> found{};

    static Vec2 meeting_of(Vec2 a, Vec2 b) { return (a + b) / (1 + dot(a, b)); }

    static void halve(Vec2 a, Vec2 b, float reach, std::vector<Vec2>& normals) {
        if (reach * (length_of(meeting_of(a, b)) - 1) <= corner_bulge) return;
        const Vec2 middle = direction_of(a + b);
        normals.push_back(middle);
        halve(a, middle, reach, normals);
        halve(middle, b, reach, normals);
    }

    [[nodiscard]] std::vector<Vec2> normals_at(Vec2 pivot, Vec2 mirror, float reach) const {
        std::vector<Vec2> normals{{1, 0}, {0, 1}};
        halve({1, 0}, {0, 1}, reach, normals);
        for (const Footprint& other : level.terrain.index.footprints.items()) {
            const Vec2 offset = (kept_within(other.core, pivot) - pivot) * mirror;
            const float gap = length_of(offset) - other.rounding;
            if (offset.x > 0 && offset.y > 0 && gap >= reach + radius - skin_at(pivot) &&
                gap < reach + radius + 2 * corner_bulge) {
                normals.push_back(offset / length_of(offset));
            }
        }
        std::sort(normals.begin(), normals.end(), [](Vec2 a, Vec2 b) {
            return std::tuple(a.y - a.x, a.x, a.y) < std::tuple(b.y - b.x, b.x, b.y);
        });
        normals.erase(std::unique(normals.begin(), normals.end()), normals.end());
        return normals;
    }

    void keep(const Corner& c) {
        if (contains(area, c.place))
            found.insert({c.place.x, c.place.y, c.before.x, c.before.y, c.after.x, c.after.y});
    }

    void keep_crossings(Vec2 from, Vec2 to) {
        for (int axis = 0; axis < 2; ++axis) {
            for (const float side : {area.min[axis], area.max[axis]}) {
                if (side == from[axis] || side < lesser(from[axis], to[axis]) ||
                    side > greater(from[axis], to[axis]))
                    continue;
                Vec2 place = from + (to - from) * ((side - from[axis]) / (to[axis] - from[axis]));
                place[axis] = side;
                keep({place});
            }
        }
    }

    void add(const Footprint& footprint) {
        const float reach = footprint.rounding + radius;
        for (unsigned corner = 0; corner < 4; ++corner) {
            const Vec2 pivot = corner_of(footprint.core, corner);
            const Vec2 mirror = corner_of({Vec2(-1), Vec2(1)}, corner);
            const std::vector<Vec2> normals = normals_at(pivot, mirror, reach);
            for (size_t i = 1; i < normals.size(); ++i) {
                const Corner vertex{pivot + meeting_of(normals[i - 1], normals[i]) * mirror * reach,
                                    normals[i - 1] * mirror, normals[i] * mirror};
                keep(vertex);
                keep_crossings(vertex.place, pivot + vertex.before * reach);
                keep_crossings(vertex.place, pivot + vertex.after * reach);
            }
        }
    }
};

TEST_CASE("the corners in a tile are those of the whole polygon that lie there") {
    const float radius = GENERATE(0.4F, 9.0F, 120.0F, 1000.0F);
    const Vec2 centre(GENERATE(0.0F, 60000.0F));
    Dice dice = dice_for(20);
    std::vector<Volume> volumes{pillar(centre, 2)};
    for (int i = 0; i < 12; ++i) {
        const Vec2 way = direction_of(point_within(dice, 1));
        volumes.push_back(pillar(centre + way * (2 * radius + 3 + dice.between(0, 0.6F)), 1));
    }
    const Level level(volumes);
    Footprint footprint{{centre, centre}, 2};
    for (int i = 0; i < 60; ++i) {
        const Vec2 way = direction_of(i < 12 ? flat(volumes[i + 1].min) - centre : point_within(dice, 1));
        const Vec2 place = centre + way * (radius + 2.01F);
        PlainCorners plain{level, radius, square_of(tile_of(place.x), tile_of(place.y))};
        PlainCorners quick = plain;
        plain.add(footprint);
        Array<Vec2> normals;
        Array<Corner> corners;
        add_corners(level.land, {&footprint, 1}, radius, plain.area, normals, corners);
        for (const Corner& corner : corners) quick.keep(corner);
        REQUIRE_FALSE(plain.found.empty());
        REQUIRE(quick.found == plain.found);
    }
}

// Only the sum of the two radii matters, and a body of radius 1 takes none of the short cuts.
TEST_CASE("a wide body among thin pillars does just what a thin one does among wide pillars") {
    const float radius = GENERATE(6.0F, 30.0F, 100.0F);
    Dice dice = dice_for(21);
    std::vector<Volume> thin_pillars;
    std::vector<Volume> wide_pillars;
    for (int i = 0; i < 24; ++i) {
        const Vec2 at = point_within(dice, 5 * radius);
        thin_pillars.push_back(pillar(at, 1));
        wide_pillars.push_back(pillar(at, radius));
    }
    const Level thin(thin_pillars);
    const Level wide(wide_pillars);
    for (int i = 0; i < 200; ++i) {
        const Vec2 from = point_within(dice, 5 * radius);
        const Vec2 to = point_within(dice, 5 * radius);
        CAPTURE(radius, i);
        REQUIRE(is_free(thin.land, from, radius) == is_free(wide.land, from, 1));
        REQUIRE(is_clear(thin.land, from, to, radius) == is_clear(wide.land, from, to, 1));
        REQUIRE((slide(thin.land, from, to, radius) == slide(wide.land, from, to, 1)));
        if (i < 20) REQUIRE((thin.path(from, to, radius) == wide.path(from, to, 1)));
    }
}

// The search for a free spot, asking every footprint about every square.
struct PlainSpot {
    const Level& level;
    Vec2 place;
    float radius;
    Vec2 best = place;
    float best_distance = 1e30F;
    int squares = 0;

    [[nodiscard]] bool one_touches_all(const Rect& area, float reach) const {
        const auto& all = level.terrain.index.footprints.items();
        return std::any_of(all.begin(), all.end(), [&](const Footprint& footprint) {
            for (unsigned corner = 0; corner < 4; ++corner) {
                if (!touches(footprint, corner_of(area, corner), reach)) return false;
            }
            return true;
        });
    }

    void look_in(const Rect& area) {
        constexpr float finest = 0x1p-9F;
        const Vec2 near = kept_within(area, place);
        if (length_of(near - place) + finest >= best_distance || ++squares > 40'000) return;
        if (!one_touches_all({near, near}, free_reach(near, radius + skin_at(near)))) {
            best = near;
            best_distance = length_of(near - place);
            return;
        }
        const Vec2 size = area.max - area.min;
        if (greater(size.x, size.y) <= finest + skin_at(near) || one_touches_all(area, radius)) return;
        const Vec2 middle = area.min + size * 0.5F;
        const unsigned first = (place.x > middle.x ? 1U : 0U) | (place.y > middle.y ? 2U : 0U);
        for (unsigned i = 0; i < 4; ++i) look_in(spanning(middle, corner_of(area, first ^ i)));
    }
};

TEST_CASE("the search for a free spot finds what one with no index finds") {
    const float radius = GENERATE(8.0F, 70.0F, 700.0F);
    Dice dice = dice_for(22);
    // The way out of each pillar leads into another, so only the search can answer.
    std::vector<Volume> volumes;
    for (int i = 0; i < 16; ++i) {
        const float angle = static_cast<float>(i) * 0.3927F + dice.between(0, 0.1F);
        volumes.push_back(
            pillar(Vec2(std::cos(angle), std::sin(angle)) * radius * dice.between(0.5F, 0.7F), 1));
    }
    const Level level(volumes);
    for (int i = 0; i < 4; ++i) {
        PlainSpot plain{level, point_within(dice, radius / 4), radius};
        for (float reach = 1; plain.best_distance > reach / 2; reach *= 2)
            plain.look_in(grown({plain.place, plain.place}, reach));
        REQUIRE((nearest_free_spot(level.land, plain.place, radius) == plain.best));
        CHECK(level.room_at(plain.best) == Approx(radius).margin(0.01));
    }
}

TEST_CASE("the widest body goes round a post, and stops against one that stands on its goal") {
    const Level level({pillar({0, 0}, 1)});
    const float reach = limits::radius + 1;
    const Vec2 start(-reach, 0);
    const Path round = level.path(start, {0, reach}, limits::radius);
    CHECK(round.end == PathEnd::goal);
    CHECK(round.length_from(start) == Approx(reach * std::acos(0.0)).margin(1));
    CHECK(level.room_along(start, round) > limits::radius - 0.01);

    const Path against = level.path(start - Vec2(10, 0), {-20, 0}, limits::radius);
    CHECK(against.end == PathEnd::nearest);
    CHECK(length_of(against.corners.back() - start) < 0.01F);
}

TEST_CASE("every search ends at the limits of size and place, where a float's steps are coarsest") {
    constexpr float edge = limits::coordinate;
    const float radius = GENERATE(0.0F, limits::radius);

    const Level covered({wall(-edge, -edge, edge, edge)});
    CHECK((nearest_free_spot(covered.land, {edge, edge}, radius) == Vec2(edge)));
    CHECK(covered.path({edge, edge}, {-edge, -edge}, radius).end == PathEnd::nearest);

    const Level vast({pillar({edge, edge}, edge)});
    const Vec2 spot = nearest_free_spot(vast.land, {edge - 5, edge - 5}, radius);
    CHECK(vast.room_at(spot) == Approx(radius_to_terrain(radius)).margin(0.05));
    const Path along = vast.path(spot, nearest_free_spot(vast.land, spot + Vec2(400, -390), radius), radius);
    CHECK(along.end == PathEnd::goal);

    // From one line of this grid to the next, the share of the way changes only in its last few bits.
    const Level fine({}, {{edge - 128, 0}, 0.0625F, 2049, 1, std::vector(2049, 1.0F), {}});
    CHECK(is_in_sight(fine.land, {-edge, 70, 0}, {edge, 1, 0}));
    CHECK_FALSE(is_in_sight(fine.land, {-edge, 70, 0}, {edge, 0.98F, 0}));

    const Level tower({{Vec3(-edge), Vec3(edge)}});
    const Box room{Vec3(-edge), Vec3(edge)};
    CHECK((nearest_open_air(tower.land, room, Vec3(0), 0.25F) == Vec3(0, edge, 0)));
}

}  // namespace
}  // namespace test
