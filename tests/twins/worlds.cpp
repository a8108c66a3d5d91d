// The worlds on which the fast paths must give the same bits as their brute-force twins.
#include "support/catch.hpp"
#include "support/melee.hpp"
#include "twins/compare.hpp"
#include "twins/grounds.hpp"

using namespace test;

namespace {

void check_twins(const Melee& melee, uint64_t seeds = 1) {
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed, melee.each, melee.side);
        const Comparison comparison = compare_with_twins(scenario_of(melee, seed), melee.ticks);
        REQUIRE(comparison.difference == "");
        CHECK((comparison.pushes > 0) == !melee.is_behaviour_2());
        CHECK(comparison.forces > 0);
        CHECK(comparison.targets > 0);
        CHECK(comparison.crowds > 0);
        CHECK(comparison.votes > 0);
    }
}

}  // namespace

TEST_CASE("small worlds") { check_twins({.each = 2, .ticks = 150}, 6); }

TEST_CASE("worlds that grow from a few units to a few hundred") {
    for (const int each : {4, 8, 11, 22}) check_twins({.each = each, .side = 25, .ticks = 90});
}

TEST_CASE("a large world") { check_twins({.each = 350, .side = 120, .ticks = 3}); }

TEST_CASE("a thin world") { check_twins({.each = 110, .side = 400, .ticks = 6}); }

TEST_CASE("clumps") {
    check_twins({.each = 20, .side = 3, .centres = {{0, 0, 0}, {9, 0, 2}, {-30, 0, 40}}, .ticks = 12});
}

TEST_CASE("units at one point") {
    check_twins({.each = 3, .side = 0, .ticks = 30}, 2);
    check_twins({.each = 70,
                 .side = 0,
                 .ticks = 4,
                 .more_units = R"({"kind": "boid", "type": "murmuration", "count": 1100},)"});
}

TEST_CASE("crowds 100,000 apart, round which the grid wraps") {
    check_twins({.each = 2, .centres = {{-50'000, 0, 0}, {50'000, 0, 0}}, .ticks = 30}, 2);
    check_twins(
        {.each = 36, .side = 20, .centres = {{-50'000, 0, -50'000}, {50'000, 0, 50'000}, {}}, .ticks = 8});
}

TEST_CASE("giants among small units") {
    const char* giants = R"(
        {"kind": "minion", "type": "melee", "team": "red", "position": [45, 0, 0], "stats": {"radius": 40}},
        {"kind": "tower", "type": "base", "team": "red", "position": [0, 0, 1005], "stats": {"radius": 1000}},
        {"kind": "monster", "count": 3, "spread": [9, 0, 9], "stats": {"radius": 2.5, "hp": 1e6}},
        {"kind": "boid", "type": "murmuration", "stats": {"cohesion_radius": 1000, "separation_radius": 500}},
        {"kind": "boid", "type": "aerial", "stats": {"search_radius": 100000, "separation_radius": 50}},)";
    check_twins({.each = 3, .ticks = 40, .more_units = giants}, 2);
    check_twins({.each = 100, .side = 60, .ticks = 5, .more_units = giants});
}

TEST_CASE("units with radii of their own") {
    check_twins({.each = 3, .ticks = 100, .largest_radius = 1.9}, 2);
    check_twins({.each = 25, .side = 30, .ticks = 60, .largest_radius = 9});
}

TEST_CASE("the corners of the bounds") {
    check_twins({.each = 3, .centres = {{65'536, 0, 65'536}}, .ticks = 40}, 2);
    check_twins(
        {.each = 50, .side = 30, .centres = {{-65'536, 0, 65'536}, {65'536, 0, -65'536}}, .ticks = 8});
}

TEST_CASE("on every ground, in both behaviours") {
    const size_t ground = GENERATE(range<size_t>(0, ground_count));
    CAPTURE(ground);
    check_twins({.each = 3, .side = 16, .ticks = 40, .more_keys = keys_of_ground(ground)});
    check_twins({.each = 17, .side = 30, .ticks = 4, .more_keys = keys_of_ground(ground)});
}

TEST_CASE("a match with everything in it") {
    std::string scenario = GENERATE(&first_built_in, &built_in)("everything");
    scenario.insert(scenario.rfind('}'), R"(, "tick_rate": 10)");
    const Comparison comparison = compare_with_twins(scenario, 550);
    CHECK(comparison.difference == "");
    CHECK(comparison.targets > 0);
}
