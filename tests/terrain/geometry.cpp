#include "behaviour1/level/land_sight.hpp"
#include "terrain/level.hpp"

namespace test {
namespace {

HeightMap strip(const std::vector<float>& row, float cell) {
    HeightMap map{{0, 0}, cell, static_cast<int32_t>(row.size()), 2, row, {}};
    map.points.insert(map.points.end(), row.begin(), row.end());
    return map;
}

TEST_CASE("the ground is interpolated, and keeps its edge's height beyond the map") {
    const HeightMap map{{10, 20}, 2, 2, 2, {0, 4, 8, 20}, {}};
    CHECK(height_at(map, {12, 20}) == 4);
    CHECK(height_at(map, {10, 22}) == 8);
    CHECK(height_at(map, {11, 21}) == 8);
    CHECK(height_at(map, {11, -500}) == 2);
    CHECK(height_at(map, {65536, 65536}) == 20);
    CHECK(height_at({}, {3, 4}) == 0);
}

TEST_CASE("only slopes above max_slope are closed, beyond the map's edge too") {
    const Level level({}, strip({0, 4, 4, 9, 9}, 4));
    CHECK(is_clear(level.land, {-5, 2}, {7.5F, 2}, 0.4F));
    CHECK_FALSE(is_free(level.land, {10, 2}, 0.4F));
    CHECK_FALSE(is_clear(level.land, {6, 900}, {14, 900}, 0.4F));
    CHECK(slide(level.land, {6, 2}, {14, 2}, 0.4F).x == Approx(7.6));
}

TEST_CASE("an obstacle blocks a walker only where it is between the ground and headroom") {
    const Level flat_level({{{0, 2, 0}, {4, 3, 4}}, {{10, 1.9F, 0}, {14, 3, 4}}, {{20, -1, 0}, {24, 0, 4}}});
    CHECK(is_free(flat_level.land, {2, 2}, 0.4F));
    CHECK_FALSE(is_free(flat_level.land, {12, 2}, 0.4F));
    CHECK(is_free(flat_level.land, {22, 2}, 0.4F));

    const Level bridged_valley({{{0, 5, 0}, {40, 6, 3}}}, strip({5, 0, 0, 0, 5}, 10));
    CHECK(is_clear(bridged_valley.land, {20, -5}, {20, 9}, 0.4F));
    CHECK(is_clear(bridged_valley.land, {6, -5}, {6, 9}, 0.4F));
    CHECK_FALSE(is_clear(bridged_valley.land, {2, -5}, {2, 9}, 0.4F));
}

TEST_CASE("clearance agrees with plain distances, and the index with a scan of all footprints") {
    Dice dice = dice_for(1);
    const Level level(rubble(dice, 60, 40));
    for (int i = 0; i < 1000; ++i) {
        const Vec2 from = point_within(dice, 45);
        const Vec2 to = from + point_within(dice, 6);
        const float radius = dice.between(0.1F, 1.5F);
        const bool clear = is_clear(level.land, from, to, radius);
        const auto& all = level.terrain.index.footprints.items();
        REQUIRE(clear == std::none_of(all.begin(), all.end(), [&](const Footprint& footprint) {
                    return touches(footprint, from, to, radius - skin_at(from, to));
                }));
        const double room = level.room_along(from, to);
        if (std::abs(room - radius) > 0.01) REQUIRE(clear == (room > radius));
    }
}

TEST_CASE("a step slides along a wall, over its seams, and never jumps it") {
    const Level level({wall(5, -10, 5.01F, 0), wall(5, 0, 5.01F, 10)});
    const Vec2 end = slide(level.land, {0, -4}, {500, 3}, 0.4F);
    CHECK(end.x == Approx(4.6));
    CHECK(end.y == Approx(3).margin(0.01));
    CHECK(slide(level.land, {0, 0}, {9, 0}, 0).x < 5);
}

TEST_CASE("random steps never enter an obstacle, and never leave a body stuck") {
    const float far = GENERATE(0.0F, 65000.0F);
    Dice dice = dice_for(2);
    const Level level(rubble(dice, 50, 20, Vec2(far)));
    for (int walker = 0; walker < 40; ++walker) {
        Vec2 at = nearest_free_spot(level.land, far + point_within(dice, 20), 0.4F);
        for (int leg = 0; leg < 10; ++leg) {
            const Vec2 step = point_within(dice, leg == 0 ? 20 : 0.3F);
            for (int i = 0; i < 20; ++i) {
                const Vec2 next = slide(level.land, at, at + step, 0.4F);
                REQUIRE(length_of(next - at) <= length_of(step) + 0.02F);
                REQUIRE(level.room_at(next) > (far == 0 ? 0.398 : 0.38));
                at = next;
            }
        }
    }
}

TEST_CASE("no free spot is nearer than the nearest") {
    Dice dice = dice_for(3);
    const Level level(rubble(dice, 40, 12));
    for (int i = 0; i < 100; ++i) {
        const Vec2 place = point_within(dice, 12);
        const Vec2 spot = nearest_free_spot(level.land, place, 0.4F);
        REQUIRE(level.room_at(spot) > 0.398);
        const float nearer = length_of(spot - place) - 0.02F;
        for (int j = 0; j < 200 && nearer > 0; ++j)
            REQUIRE(level.room_at(place + dice.in_disc() * nearer) < 0.41);
    }
}

TEST_CASE("a free spot is within the bounds") {
    Level level({wall(0, -50, 30, 50)});
    level.land.bounds = {{-20, -20}, {20, 20}};
    const Vec2 spot = nearest_free_spot(level.land, {19, 3}, 0.4F);
    CHECK(spot.x == Approx(-0.4).margin(0.01));
    CHECK(spot.y == Approx(3).margin(0.3));
}

TEST_CASE("sight is in three dimensions") {
    const Level level({wall(4, -5, 5, 0), wall(4, 0, 5, 5), pillar({0, 20}, 2), {{-9, 3, -1}, {-8, 4, 1}}});
    CHECK_FALSE(is_in_sight(level.land, {0, 1, 0}, {10, 1, 0}));
    CHECK(is_in_sight(level.land, {0, 5, 0}, {10, 5, 0}));
    CHECK(is_in_sight(level.land, {0, 1, 0}, {10, 9, 0}));
    CHECK(is_in_sight(level.land, {0, 1, 0}, {-20, 1, 0}));
    CHECK_FALSE(is_in_sight(level.land, {-9, 1, 21.9F}, {9, 1, 21.9F}));
    CHECK(is_in_sight(level.land, {-9, 1, 22.1F}, {9, 1, 22.1F}));
    CHECK_FALSE(is_in_sight(level.land, {1, 9, 20}, {1, 0, 20}));
    CHECK_FALSE(is_in_sight(level.land, {0, 1, 9}, {1, -1, 9}));
}

TEST_CASE("hills block sight just where a line dips into them") {
    Dice dice = dice_for(4);
    HeightMap map{{-8, -8}, 2, 9, 9, {}, {}};
    for (int i = 0; i < 81; ++i) map.points.push_back(dice.between(0, 3));
    const Level level({}, map);
    for (int i = 0; i < 400; ++i) {
        const Vec3 from = lifted(point_within(dice, 12), 2.6F);
        const Vec3 to = lifted(point_within(dice, 12), 2.0F);
        float lowest = 9;
        for (int j = 0; j <= 1000; ++j) {
            const Vec3 point = from + (to - from) * (static_cast<float>(j) / 1000);
            lowest = lesser(lowest, point.y - height_at(map, flat(point)));
        }
        if (magnitude(lowest) > 0.03F) REQUIRE(is_in_sight(level.land, from, to) == (lowest > 0));
    }
}

}  // namespace
}  // namespace test
