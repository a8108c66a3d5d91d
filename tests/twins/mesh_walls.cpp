// A mesh's search for walls, against the same mesh with an index that rules nothing out.
#include <set>

#include "level/barriers.hpp"
#include "level/mesh_ground.hpp"
#include "math/random.hpp"
#include "support/catch.hpp"
#include "twins/grounds.hpp"
#include "twins/playing.hpp"

namespace test {
namespace {

using namespace throng;

// It offers every row to any search within 1,000 of the origin.
SlabTree tree_of_all(size_t rows) {
    const Corners vast{Vec3(-1000, -1000, -1000), Vec3(3000, 1000, -1000), Vec3(-1000, 0, 3000)};
    std::vector<SlabTree::Item> items;
    for (uint32_t row = 0; row < rows; ++row) items.push_back({vast, row});
    return SlabTree(std::move(items));
}

// Every rim and facet is looked at, and any facet may have another just over it.
Terrain without_short_cuts(Terrain terrain) {
    MeshIndex& index = terrain.mesh_index;
    index.tapers.clear();
    for (uint32_t row = 0; row < index.facets.size(); ++row) {
        index.facets[row].headroom = 0;
        index.tapers.push_back({row, {0, surveyed_height}});
    }
    index.least_taper = 0;
    index.facet_tree = index.taper_tree = tree_of_all(index.facets.size());
    index.rim_tree = tree_of_all(index.rims.size());
    return terrain;
}

// Any floor may lie just beyond a rim. A wall then ends where the search does, so its ends differ.
Terrain with_every_rim_judged(Terrain terrain) {
    for (Rim& rim : terrain.mesh_index.rims) rim.solitude = 0;
    return terrain;
}

// A floor, and triangles that slope over it and through each other at any angle.
std::string keys_of_wreck() {
    Dice dice(3, 1, Purpose::spread);
    std::string vertices = "[-18, 0, -18], [18, 0, -18], [18, 0, 18], [-18, 0, 18],";
    std::string polygons = "[0, 1, 2, 3],";
    for (int first = 4; first < 40; first += 3) {
        const float x = dice.between(-12, 12);
        const float z = dice.between(-12, 12);
        for (const Vec2 corner : {Vec2(-5, -4), Vec2(5, -3), Vec2(0, 5)}) {
            const float aside = dice.between(-2, 2);
            vertices += fill("[$1, $2, $3],", x + corner.x + aside, dice.between(0, 4), z + corner.y - aside);
        }
        polygons += fill("[$1, $2, $3],", first, first + 1, first + 2);
    }
    return fill(R"("behaviour": 2, "terrain": {"mesh": {"vertices": [$1], "polygons": [$2]}},)", vertices,
                polygons);
}

// The ends of those that a body overlaps at the start of a line, or meets along it.
std::set<std::array<float, 4>> walls_met(const MeshGround& ground, const Floor& floor, Vec2 from, Vec2 to) {
    std::set<std::array<float, 4>> walls;
    const float skin = skin_at(from, to);
    static_cast<void>(ground.any_wall(floor, from, to, [&](const Barrier& wall) {
        if (touches(wall, from, skin) || blocks(wall, from, to, direction_of(to - from), skin))
            walls.insert({wall.a.x, wall.a.y, wall.b.x, wall.b.y});
        return false;
    }));
    return walls;
}

TEST_CASE("a body meets the walls of a mesh that a look at every rim and facet finds") {
    const size_t mesh = GENERATE(0U, 1U, 2U);
    const std::array keys{keys_of_ground(5), RandomLevel(GroundKind::mesh, 9).json(), keys_of_wreck()};
    const StrictFloats strict;
    const std::shared_ptr<const Rules> rules = load_rules("{" + keys[mesh] + "}");
    const Terrain plain_terrain = without_short_cuts(rules->terrain);
    const Terrain judged_terrain = with_every_rim_judged(rules->terrain);
    Dice dice(1, 1, Purpose::spread);
    const auto point = [&](float most) {
        const float x = dice.between(-most, most);
        return Vec2(x, dice.between(-most, most));
    };
    constexpr std::array walkers{Walker{0.4F, 1.8F, 1, 3, true}, Walker{1.2F, 0.85F, 0.25F, 1, true},
                                 Walker{0.7F, 2.5F, 0.5F, 6, true}};
    int met = 0;
    for (size_t asked = 0; asked < 300; ++asked) {
        const MeshGround ground(rules->terrain, walkers[asked % 3]);
        const MeshGround plain(plain_terrain, walkers[asked % 3]);
        const Vec2 from = point(18);
        const Vec2 aim = from + point(4);
        const std::optional<Floor> floor = ground.floor_below(from, dice.between(0, 8));
        if (!floor) continue;
        CAPTURE(mesh, asked, from.x, from.y, floor->y, aim.x, aim.y);
        REQUIRE(floor->ceiling == plain.moved(*floor, from).ceiling);
        const Exit exit = ground.leave(*floor, from, aim, 0);
        const Exit plain_exit = plain.leave(*floor, from, aim, 0);
        REQUIRE(exit.share == plain_exit.share);
        REQUIRE(exit.next.has_value() == plain_exit.next.has_value());
        REQUIRE((!exit.next || exit.next->patch == plain_exit.next->patch));
        const Vec2 to = from + (aim - from) * exit.share;
        const auto walls = walls_met(ground, *floor, from, to);
        REQUIRE(walls == walls_met(plain, *floor, from, to));
        const MeshGround judged(judged_terrain, walkers[asked % 3]);
        REQUIRE(walls.empty() == walls_met(judged, *floor, from, to).empty());
        met += walls.empty() ? 0 : 1;
    }
    CHECK(met > 30);
}

}  // namespace
}  // namespace test
