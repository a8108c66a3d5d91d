// Rays and sweeps against two plain twins: a tracer that is shown every piece of a level, which must give the
// same bits, and a model that looks at many points along the line.
#include <algorithm>
#include <cmath>
#include <random>

#include "../../capi/handles.hpp"
#include "level/tracer.hpp"
#include "levels/air_warren.hpp"
#include "support/catch.hpp"
#include "world/obstacles.hpp"

namespace test {
namespace {

using namespace throng;

Level level_in(const Sim& sim) { return level_of(sim.world()->world); }
Point as_point(Vec3 v) { return {v.x, v.y, v.z}; }

// Half of the coordinates are whole or half numbers, so that lines run along faces and through corners.
class RandomLines {
public:
    explicit RandomLines(unsigned seed) : random_(seed) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(random_() % 4096) / 4096;
    }
    Vec3 point() {
        Vec3 point{between(-9, 9), between(0, 8), between(-9, 9)};
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = random_() % 2 == 0 ? point[axis] : std::round(2 * point[axis]) / 2;
        return point;
    }

    Sweep sweep() {
        Sweep sweep{.from = point(), .to = point()};
        if (random_() % 2 == 0) sweep.to = sweep.from + (sweep.to - sweep.from) / 8.0F;
        if (const auto axis = static_cast<int>(random_() % 6); axis < 3) sweep.to[axis] = sweep.from[axis];
        if (random_() % 3 == 0) return sweep;
        sweep.radius = between(0.05F, 0.7F);
        sweep.height = between(0.1F, 1.8F);
        return sweep;
    }

private:
    std::mt19937 random_;
};

void show_every_block(const Level& level, Tracer& tracer) {
    const Sweep& sweep = tracer.sweep();
    const auto low = [&](int axis) { return floored(std::min(sweep.from[axis], sweep.to[axis])) - 3; };
    const auto high = [&](int axis) { return floored(std::max(sweep.from[axis], sweep.to[axis])) + 3; };
    for (int x = low(0); x <= high(0); ++x) {
        for (int y = low(1); y <= high(1); ++y) {
            for (int z = low(2); z <= high(2); ++z) {
                const MaterialHandle handle = level.blocks.at({x, y, z});
                float height = 1;
                if (handle != 0) {
                    const Material& material = level.terrain.material(handle);
                    const bool stops =
                        material.solid && (sweep.stops != Stops::sight || !material.see_through);
                    const bool is_foreign = sweep.medium == (material.liquid ? Medium::air : Medium::liquid);
                    height = std::max(stops ? material.height : 0, is_foreign ? 1.0F : 0);
                }
                if (height == 0) continue;
                tracer.meet_box({Vec3(x, y, z), Vec3(x, y, z) + Vec3(1, height, 1)},
                                {.what = handle == 0 ? Struck::unloaded : Struck::ground,
                                 .block = {x, y, z},
                                 .material = handle});
            }
        }
    }
}

std::optional<Impact> impact_among_all_pieces(const Level& level, const Sweep& sweep) {
    Tracer tracer(sweep, false);
    if (level.terrain.ground == Ground::heights) trace_heights(level, tracer);
    if (level.terrain.ground == Ground::blocks) show_every_block(level, tracer);
    for (const Face& face : level.terrain.triangles.faces()) tracer.meet_face(face);
    for (const Obstacle& obstacle : level.terrain.obstacles) {
        if (obstacle.stops != Stops::both && obstacle.stops != sweep.stops) continue;
        if (!obstacle.outline.empty()) {
            tracer.meet_prism(obstacle.volume, level.terrain_heap.view(obstacle.outline));
        } else if (obstacle.volume.is_cylinder()) {
            tracer.meet_cylinder(obstacle.volume);
        } else {
            tracer.meet_box({obstacle.volume.min, obstacle.volume.max},
                            {.what = Struck::obstacle, .block = {}});
        }
    }
    return tracer.impact();
}

bool are_same(const RayHit& a, const RayHit& b) {
    return a.share == b.share && a.point == b.point && a.normal == b.normal && a.what == b.what &&
           a.material == b.material && a.block.x == b.block.x && a.block.y == b.block.y &&
           a.block.z == b.block.z;
}

TEST_CASE("searching trees and chunks finds what looking at every piece of a level does") {
    const Fabric fabric =
        GENERATE(Fabric::plain, Fabric::heights, Fabric::mesh, Fabric::blocks, Fabric::water);
    CAPTURE(fabric);
    const Warren warren(fabric, 3);
    Sim sim(fill(
        "{$1}",
        warren.json(R"({"cylinder": {"position": [2, 1, 3], "radius": 1.5, "height": 4}, "stops": ["walk"]},
        {"prism": {"points": [[-6, -6], [0, -5], [-4, -4], [-5, 1]], "bottom": 2, "top": 5}, "stops": ["sight"]})")));
    if (fabric == Fabric::blocks) {
        sim.command(R"({"do": "set_blocks", "min": [-9, 3, 0], "size": [18, 1, 3], "fill": "fence"})");
        sim.command(R"({"do": "set_blocks", "min": [0, 5, -9], "size": [3, 1, 18], "fill": "slab"})").step();
    }
    const Level level = level_in(sim);
    RandomLines lines(5);
    int stopped = 0;
    for (int row = 0; row < 600; ++row) {
        Sweep sweep = lines.sweep();
        sweep.stops = row % 3 == 0 ? Stops::sight : Stops::walk;
        sweep.may_leave = row % 4 == 0;
        if (row % 5 < 2) sweep.medium = fabric == Fabric::water ? Medium::liquid : Medium::air;
        const std::optional<Impact> plain = impact_among_all_pieces(level, sweep);
        const std::optional<Impact> quick = first_impact(level, sweep);
        CAPTURE(row, as_point(sweep.from), as_point(sweep.to), sweep.radius, sweep.height);
        REQUIRE(quick.has_value() == plain.has_value());
        REQUIRE(is_stopped(level, sweep) == plain.has_value());
        REQUIRE((!plain || are_same(quick->hit, plain->hit)));
        stopped += plain ? 1 : 0;
    }
    CHECK((stopped > 100 && stopped < 580));
}

// depth(position, radius, height) is how far a cylinder is inside the solids, or less than 0 if it is clear.
// Lines that begin inside are passed over. Returns how many of the others were stopped.
int check_against_points(const Level& level, Medium medium, const auto& depth) {
    constexpr int points = 60;
    constexpr double slack = 0.005;
    RandomLines lines(9);
    int stopped = 0;
    for (int row = 0; row < 500; ++row) {
        Sweep sweep = lines.sweep();
        sweep.medium = medium;
        // At a corner a body is square, so it may touch from that much farther off.
        const double widest = sweep.radius * std::sqrt(2.0) + slack;
        const auto touches = [&](Vec3 at) {
            return depth(Point{at.x, at.y - slack, at.z}, widest, sweep.height + 2 * slack) > 0;
        };
        if (touches(sweep.from)) continue;
        const std::optional<Impact> impact = first_impact(level, sweep);
        CAPTURE(row, as_point(sweep.from), as_point(sweep.to), sweep.radius, sweep.height);
        const Vec3 way = (sweep.to - sweep.from) * (impact ? impact->hit.share : 1);
        double deepest = 0;
        for (int point = 1; point <= points; ++point) {
            const Vec3 at = sweep.from + way * (static_cast<float>(point) / points);
            deepest = std::max(deepest, depth(as_point(at), sweep.radius, sweep.height));
        }
        REQUIRE(deepest < slack);
        if (!impact) continue;
        ++stopped;
        REQUIRE(length_of(impact->hit.point - (sweep.from + way)) < slack);
        REQUIRE(touches(impact->hit.point));
        REQUIRE(length_of(impact->hit.normal) == Approx(1));
        REQUIRE(dot(impact->hit.normal, sweep.to - sweep.from) < slack);
    }
    return stopped;
}

TEST_CASE("a sweep through a warren is clear up to its impact, and touches a solid there") {
    const Fabric fabric =
        GENERATE(Fabric::plain, Fabric::heights, Fabric::mesh, Fabric::blocks, Fabric::water);
    CAPTURE(fabric);
    const Warren warren(fabric, 4);
    const Sim sim(fill("{$1}", warren.json()));
    const auto depth = [&](Point feet, double radius, double height) {
        return warren.depth_of(feet, radius, height);
    };
    CHECK(check_against_points(level_in(sim), fabric == Fabric::water ? Medium::liquid : Medium::air, depth) >
          30);
}

TEST_CASE("the same holds for a cylinder, a prism with a notch, a slanted solid and rough ground") {
    const auto check = [](const std::string& terrain, const auto& depth) {
        const Sim sim(fill(R"({"behaviour": 2, "terrain": {$1}})", terrain));
        CHECK(check_against_points(level_in(sim), Medium::air, depth) > 10);
    };
    const auto upright = [](double aside, Point feet, double height) {
        return std::max(std::min({aside, 6 - feet.y, feet.y + height - 2}), -feet.y);
    };
    SECTION("cylinder") {
        check(R"("obstacles": [{"cylinder": {"position": [1, 2, 0], "radius": 4, "height": 4}}])",
              [&](Point feet, double radius, double height) {
                  return upright(4 + radius - std::hypot(feet.x - 1, feet.z), feet, height);
              });
    }
    SECTION("prism") {
        // An L, turned by the angle whose cosine is 0.8.
        check(
            R"("obstacles": [{"prism": {"points": [[-1, -7], [7, -1], [4, 3], [0, 0], [-3, 4], [-7, 1]], "bottom": 2, "top": 6}}])",
            [&](Point feet, double radius, double height) {
                const double u = 0.8 * feet.x + 0.6 * feet.z;
                const double v = 0.8 * feet.z - 0.6 * feet.x;
                const auto gap = [&](double most_u, double most_v) {
                    const double du = std::max(-5 - u, u - most_u);
                    const double dv = std::max(-5 - v, v - most_v);
                    return du > 0 && dv > 0 ? std::hypot(du, dv) : std::max(du, dv);
                };
                return upright(radius - std::min(gap(5, 0), gap(0, 5)), feet, height);
            });
    }
    SECTION("slope") {
        check(
            R"("mesh": {"vertices": [[-40, -18, -40], [40, 6, -40], [40, 22, 40], [-40, -2, 40]], "polygons": [[0, 1, 2, 3]]})",
            [](Point feet, double radius, double /*height*/) {
                return 2 + 0.3 * feet.x + 0.2 * feet.z + radius * std::hypot(0.3, 0.2) - feet.y;
            });
    }
    SECTION("heights") {
        constexpr std::array<std::array<double, 4>, 3> rows{{{0, 5, 1, 3}, {6, 0, 4, 0}, {1, 3, 0, 7}}};
        check(
            R"("heights": {"origin": [-6, -4], "cell": 4, "rows": [[0, 5, 1, 3], [6, 0, 4, 0], [1, 3, 0, 7]]})",
            [&](Point feet, double /*radius*/, double /*height*/) {
                const double x = std::clamp((feet.x + 6) / 4, 0.0, 2.999999);
                const double z = std::clamp((feet.z + 4) / 4, 0.0, 1.999999);
                const auto along = [&](const auto& row) {
                    return std::lerp(row[static_cast<size_t>(x)], row[static_cast<size_t>(x) + 1],
                                     x - std::floor(x));
                };
                return std::lerp(along(rows[static_cast<size_t>(z)]), along(rows[static_cast<size_t>(z) + 1]),
                                 z - std::floor(z)) -
                       feet.y;
            });
    }
}

TEST_CASE("sight passes glass, a fence, liquid and what stops only walkers, and nothing else") {
    const auto [material, passes] =
        GENERATE(std::pair{"glass", true}, std::pair{"fence", true}, std::pair{"water", true},
                 std::pair{"solid", false}, std::pair{"slab", false});
    const Sim sim(fill(R"({"behaviour": 2, "terrain": {
        "blocks": [{"min": [-8, 0, -8], "size": [16, 8, 16], "fill": "air"}, {"min": [0, 0, 0], "size": [1, 1, 1], "fill": "$1"}],
        "obstacles": [{"box": {"min": [0, 0, 2], "max": [1, 4, 3]}, "stops": ["walk"]},
                      {"box": {"min": [0, 0, 4], "max": [1, 4, 5]}, "stops": ["sight"]}]}})",
                       material));
    const Level level = level_in(sim);
    const auto sees_at = [&](float y, float z) { return is_in_sight(level, {-3, y, z}, {3, y, z}); };
    CHECK(sees_at(0.25F, 0.5F) == passes);
    CHECK(sees_at(0.75F, 0.5F) == (material != std::string("solid")));
    CHECK(sees_at(1, 2.5F));
    CHECK_FALSE(sees_at(1, 4.5F));
    CHECK_FALSE(first_hit(level, {-3, 1, 4.5F}, {3, 1, 4.5F}, Stops::walk));
    const std::optional<RayHit> edge = first_hit(level, {4, 1, 7}, {12, 1, 7}, Stops::sight);
    REQUIRE(edge);
    CHECK((edge->what == Struck::unloaded && edge->share == 0.5F && edge->normal == Vec3(-1, 0, 0)));
}

TEST_CASE("a ray slips through no seam, and may run along a floor") {
    const Sim sim(R"({"behaviour": 2, "terrain": {
        "mesh": {"vertices": [[-4, 0, -4], [4, 0, -4], [4, 0, 4], [-4, 0, 4], [0, 0, 0]],
                 "polygons": [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]]},
        "obstacles": [{"box": {"min": [10, 0, -1], "max": [11, 4, 0]}}, {"box": {"min": [11, 0, 0], "max": [12, 4, 1]}},
                      {"box": {"min": [20, 0, -1], "max": [21, 4, 0]}}, {"box": {"min": [20, 0, 0], "max": [21, 4, 1]}}]}})");
    const Level level = level_in(sim);
    for (const float along : {0.0F, 0.1F, 1.0F, 3.3F})
        CHECK_FALSE(is_in_sight(level, {along, 1, along}, {along, -1, along}));
    CHECK_FALSE(is_in_sight(level, {10, 1, 1}, {12, 1, -1}));
    CHECK_FALSE(is_in_sight(level, {19, 1, 0}, {22, 1, 0}));
    CHECK(is_in_sight(level, {-3, 0, -3}, {3, 0, 2}));
    CHECK(is_in_sight(level, {-3, 2, -3}, {3, 0, 2}));
}

TEST_CASE("a tree of triangles offers every face whose box is in a region") {
    RandomLines lines(2);
    SolidMesh solids;
    for (uint32_t row = 0, count = GENERATE(1U, 4U, 5U, 700U); row < count; ++row) {
        const Vec3 first = lines.point();
        for (int corner = 0; corner < 3; ++corner) solids.vertices.push_back(first + lines.point() / 8.0F);
        solids.triangles.push_back({3 * row, 3 * row + 1, 3 * row + 2});
    }
    const TriangleTree tree(Mesh(), solids);
    REQUIRE(tree.faces().size() == solids.triangles.size());
    for (int round = 0; round < 100; ++round) {
        const Vec3 first = lines.point();
        const Box region = grown_to({first, first}, lines.point());
        const auto is_in_region = [&](const Box& box) {
            return overlap(flat(box), flat(region)) && box.min.y <= region.max.y && region.min.y <= box.max.y;
        };
        const auto plain = std::ranges::count_if(solids.triangles, [&](const auto& corners) {
            return is_in_region(box_round(
                {{solids.vertices[corners[0]], solids.vertices[corners[1]], solids.vertices[corners[2]]}}));
        });
        ptrdiff_t offered = 0;
        tree.any(lines.point(), is_in_region, [&](const Face& face) {
            offered += is_in_region(box_round(face)) ? 1 : 0;
            return false;
        });
        REQUIRE(offered == plain);
    }
}

}  // namespace
}  // namespace test
