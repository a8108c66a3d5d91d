// The one district that all bare plots share, against one that is worked out for each plot.
#include "level/open_ground.hpp"
#include "paths/graph.hpp"
#include "support/catch.hpp"
#include "support/fill.hpp"
#include "twins/playing.hpp"
#include "world/obstacles.hpp"

namespace test {
namespace {

using namespace throng;

void compare_with_own_district(const Setting& setting, const Plot& plot) {
    District own(Memory(), square_of(plot.key).min, OpenGround::tile_size);
    own.build(setting);
    District& shared = *plot.district;
    REQUIRE(shared.junctions() == own.junctions());
    for (size_t side = 0; side <= Tile::landings + 1; ++side)
        REQUIRE(shared.first_gate(side) == own.first_gate(side));
    const auto edges_in = [&](District& district, Junction from) {
        std::vector<std::pair<Junction, float>> edges;
        district.each_edge(setting, from, [&](Junction to, float cost) { edges.emplace_back(to, cost); });
        return edges;
    };
    const auto crossings_in = [&](District& district, Junction gate) {
        std::vector<std::pair<Junction, float>> steps;
        for (const District::Crossing& crossing : district.crossings_from(setting, gate)) {
            district.each_step_back(gate, crossing.to,
                                    [&](Junction step, float cost) { steps.emplace_back(step, cost); });
        }
        return steps;
    };
    for (Junction junction = 0; junction < own.junctions(); ++junction) {
        const Spot spot = node_at(setting, plot, junction).spot;
        const Spot& own_spot = own.node(junction).spot;
        REQUIRE((spot.place == own_spot.place && spot.floor.y == own_spot.floor.y));
        REQUIRE(edges_in(shared, junction) == edges_in(own, junction));
        if (junction < own.gates()) REQUIRE(crossings_in(shared, junction) == crossings_in(own, junction));
    }
}

// Each thing lies `gap` outside a side of the plot from 0.5 to 32.5. The hills are gentle, and the bounds cut
// the plots at the greatest x.
std::string level_round_plot(double gap) {
    return fill(R"({"behaviour": 2, "bounds": {"min": [-65536, -9, -99], "max": [90, 9, 99]},
        "terrain": {"heights": {"origin": [-40, -40], "cell": 50, "rows": [[0, 4, 1], [5, 0, 3], [1, 6, 2]]},
                    "obstacles": [{"box": {"min": [-9, -9, 5], "max": [$1, 9, 9]}},
                                  {"prism": {"points": [[9, $2], [12, 45], [6, 45]], "bottom": -9, "top": 9}}],
                    "links": [{"from": [20, 0, $1], "to": [20, 0, -20]}]},
        "units": [{"kind": "tower", "team": "red", "position": [$3, 0, 20], "stats": {"radius": 1}}]})",
                0.5 - gap, 32.5 + gap, 33.5 + gap);
}

TEST_CASE("a plot that shares the bare district has the nodes and the ways that it would have by itself") {
    const float radius = GENERATE(0.25F, 2.0F);
    // A plot is bare if nothing lies within the walker's radius and 3.
    const double gap = radius + GENERATE(0.0, 3.25);
    CAPTURE(radius, gap);
    play(level_round_plot(gap), 1, [&](const World& world) {
        const Level level = level_of(world);
        const Walker walker{radius, 1.8F};
        DistrictWorks works{Memory()};
        const Setting setting{level, walker, works};
        PathGraph graph(Memory(), walker);
        const District* const bare = graph.plot(setting, {-2, -2}).district;
        CHECK((graph.plot(setting, {0, 0}).district == bare) == (gap > radius + 3));
        // The last is where floats are coarsest.
        for (const PlotKey key : {PlotKey{0, 0}, {1, 1}, {2, 0}, {-2040, 1}}) {
            CAPTURE(key.x, key.z);
            compare_with_own_district(setting, graph.plot(setting, key));
        }
        CHECK(graph.plot(setting, {-2040, 1}).district == bare);
    });
}

}  // namespace
}  // namespace test
