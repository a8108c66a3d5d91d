// Where one rule meets another: burials, the bounds, links, far land, and a level that keeps changing.
#include "../../capi/handles.hpp"
#include "levels/scenes.hpp"
#include "support/saving.hpp"

namespace test::scenes {
namespace {

void place(Sim& sim, std::string_view name, Point to) {
    sim.command(fill(R"({"do": "place", "unit": "$1", "to": $2})", name, at(to)));
}

// A meadow with a cliff 4 high from x = 4, and a ladder up it from x = 2.5 to 5.5.
std::string cliff_with_ladder() {
    return R"({"links": [{"name": "ladder", "from": [2.5, 0, 0.5], "to": [5.5, 4, 0.5], "seconds": 2}], )" +
           meadow(blocks("solid", {4, 0, -32}, {28, 4, 64})).substr(1);
}

std::string bounds_on_y(double low, double high) {
    return fill(R"("bounds": {"min": [-32, $1, -32], "max": [32, $2, 32]},)", low, high);
}

const std::string bat_table =
    R"("tables": {"monsters": {"bat": {"extends": "zombie", "moves": "fly", "radius": 0.3, "height": 0.5}}},)";

TEST_CASE("a walker that is put in a cave's wall comes out into the cave") {
    const char* const above = GENERATE("solid", "water");
    CAPTURE(above);
    Sim sim(scene(meadow(blocks("solid", {-32, 0, -32}, {64, 8, 64}) +
                         blocks(above, {-32, 8, -32}, {64, 2, 64}) + blocks("air", {-8, 0, -2}, {12, 3, 4})),
                  unit("ann", "hero", {0.5, 0, 0.5})));
    place(sim, "ann", {4.1, 0, 0.5});
    CHECK(distance(sim.step(5)["ann"], Point{4.1, 0, 0.5}) < 0.001);
    send(sim, "ann", {0, 0, 0});
    sim.run(3, [&] { REQUIRE(sim["ann"].position.y == 0); });
    CHECK(distance(sim["ann"], Point{0, 0, 0}) < 0.02);
}

TEST_CASE("a walker gets out of what was built on the end of its link") {
    const double height = GENERATE(3, 8, 28);
    const double goal = GENERATE(5.5, 12.5);
    CAPTURE(height, goal);
    Sim sim(scene(cliff_with_ladder(), unit("ann", "hero", {0.5, 0, 0.5})));
    send(sim, "ann", {goal, 4, 0.5});
    REQUIRE(sim.run_until([&] { return sim["ann"].state == "link"; }, 2));
    set_blocks(sim, "solid", {5, 4, 0}, {1, height, 1});
    REQUIRE(sim.run_until([&] { return sim["ann"].state != "link"; }, 3));
    sim.run(4, [&] {
        REQUIRE(sim["ann"].position.y == 4);
        REQUIRE_FALSE(is_inside(sim["ann"].position, 5, 0, 6, 1));
    });
    CHECK(distance(sim["ann"], Point{goal, 4, 0.5}) < 1.5);
}

TEST_CASE("a walker that swims at the foot of the bounds stays within them") {
    Sim sim(scene(meadow(blocks("water", {2, -2, -32}, {8, 2, 64})), unit("ann", "hero", {0, 0, 0}),
                  bounds_on_y(0, 16)));
    send(sim, "ann", {12, 0, 0});
    sim.run(1.5, [&] { REQUIRE(sim["ann"].position.y == 0); });
    REQUIRE(is_inside(sim["ann"].position, 2, -32, 10, 32));
    CHECK(loaded(saved(sim)).hash() == sim.hash());
    sim.run(10, [&] { REQUIRE(sim["ann"].position.y == 0); });
    CHECK(distance(sim["ann"], Point{12, 0, 0}) < 0.02);
}

TEST_CASE("the bounds must hold a mesh on y") {
    const auto ramp = [](double x, double top) {
        return fill(R"({"mesh": {"vertices": [[$1, 0, 0], [$2, $3, 0], [$2, $3, 6], [$1, 0, 6]],
                                 "polygons": [[0, 1, 2, 3]]}})",
                    x, x + 9, top);
    };
    CHECK_THROWS_WITH(Sim(scene(ramp(0, 5), "", bounds_on_y(0, 2))),
                      ContainsSubstring("raise the y of bounds.max to 5"));
    CHECK_THROWS_WITH(Sim(scene(ramp(0, 5), "", bounds_on_y(1, 5))),
                      ContainsSubstring("lower the y of bounds.min to 0"));
    CHECK_NOTHROW(Sim(scene(ramp(0, 2.3), "", bounds_on_y(0, 2.3))));  // the vertices are rounded up
    CHECK_NOTHROW(Sim(scene(ramp(40, 5), "", bounds_on_y(0, 2))));
}

TEST_CASE("a unit that cannot move starts across no link") {
    const std::string cause = GENERATE("root", "stun", "no speed");
    CAPTURE(cause);
    const bool is_held = cause != "no speed";
    Sim sim(scene(cliff_with_ladder(),
                  unit("ann", "hero", {2.5, 0, 0.7}, is_held ? "" : R"("stats": {"move_speed": 0},)")));
    if (is_held)
        sim.command(fill(R"({"do": "add_effect", "unit": "ann", "effect": "$1", "seconds": 3})", cause));
    send(sim, "ann", {8, 4, 0.5});
    sim.run(2.5, [&] { REQUIRE(distance(sim["ann"], Point{2.5, 0, 0.7}) < 0.001); });
    CHECK(sim.run(5)["ann"].position.y == (is_held ? 4 : 0));
}

TEST_CASE("a unit that is knocked away from a link walks back to it") {
    Sim sim(scene(cliff_with_ladder(), unit("ann", "hero", {2.5, 0, 0.7})));
    send(sim, "ann", {8, 4, 0.5});
    sim.step().command(R"({"do": "knockback", "unit": "ann", "by": [-3, 0, 0]})");
    REQUIRE(sim.run_until([&] { return sim["ann"].position.x < 0; }, 1));
    REQUIRE(sim.run_until([&] { return sim["ann"].state == "link"; }, 3));
    CHECK(distance(sim["ann"], Point{2.5, 0, 0.5}) < 1);
}

TEST_CASE("a unit finishes its link when the last of a plain's terrain goes") {
    Sim sim(scene("{}", unit("ann", "hero", {0, 0, 0})));
    build(sim, wall(2, -50, 3, 50));
    sim.command(R"({"do": "add_link", "name": "door", "from": [1, 0, 0], "to": [9, 0, 0], "seconds": 3})");
    send(sim, "ann", {10, 0, 0});
    REQUIRE(sim.run_until([&] { return sim["ann"].state == "link"; }, 1));
    sim.command(R"({"do": "remove_link", "name": "door"})");
    sim.command(R"({"do": "remove_obstacle", "name": "wall"})");
    Sim copy = loaded(saved(sim.step()));
    sim.run(2.8, [&] { REQUIRE(sim["ann"].state == "link"); });
    CHECK(distance(sim.run(1)["ann"], Point{10, 0, 0}) < 0.02);
    CHECK(copy.step(sim.tick() - copy.tick()).hash() == sim.hash());
}

TEST_CASE("nothing that is built at a tower lifts it") {
    const char* const material = GENERATE("slab", "solid", "water");
    CAPTURE(material);
    Sim sim(scene(meadow(), unit("keep", "tower", {0.5, 0, 0.5}, R"("team": "blue",)")));
    set_blocks(sim, material, {0, 0, 0}, {1, 1, 1});
    CHECK(sim.run(1)["keep"].position == Point{0.5, 0, 0.5});
}

TEST_CASE("far land does not change where units are born, or where those go who are sent off the edge") {
    const std::string units = unit("crowd", "hero", {31, 0, 0}, R"("count": 6, "spread": [8, 0, 8],)") +
                              unit("ann", "hero", {28, 0, 20});
    Sim alone(scene(meadow(), units));
    Sim with_far(scene(meadow(blocks("solid", {1000, 0, 0}, {1, 1, 1})), units));
    for (Sim* sim : {&alone, &with_far}) send(*sim, "ann", {50, 0, 23});
    for (const double seconds : {0, 4}) {
        const std::vector<UnitView> expected = alone.run(seconds).units();
        const std::vector<UnitView> found = with_far.run(seconds).units();
        for (size_t row = 0; row < expected.size(); ++row)
            CHECK(found[row].position == expected[row].position);
    }
    CHECK(distance(alone["ann"], Point{32, 0, 23}) < 1);
}

TEST_CASE("a monster that flies is flagged as one that does") {
    const Sim sim(scene(
        "{}", unit("bat", "monster", {0, 3, 0}, R"("type": "bat",)") + unit("ann", "hero", {}), bat_table));
    for (const char* name : {"bat", "ann"}) {
        const bool flies = sim[name].kind == "monster";
        throng_type_info info{};
        REQUIRE(throng_rules_get_type_info(sim.rules(), sim[name].raw.type, &info, sizeof info, nullptr) ==
                THRONG_OK);
        CHECK((info.flies != 0) == flies);
        CHECK(((sim[name].raw.flags & THRONG_UNIT_FLIES) != 0) == flies);
    }
    // So its height counts in a query.
    const throng_vec3 under{0, 0, 0};
    size_t count = 0;
    REQUIRE(throng_world_get_units_in_radius(sim.world(), THRONG_KIND_ANY, &under, 2, nullptr,
                                             sizeof(throng_unit), 0, &count, nullptr) == THRONG_OK);
    CHECK(count == 1);
}

// With a wall that no flight gets past, so the long search does all the work that it may.
Sim bat_in_long_search() {
    Sim sim(scene(fill(R"({"blocks": [$1 $2]})", blocks("air", {-64, 0, -64}, {128, 64, 128}),
                       blocks("solid", {0, 0, -64}, {1, 64, 128})),
                  unit("bat", "monster", {-60, 30, 0}, R"("type": "bat",)"), bat_table));
    send(sim, "bat", {60, 30, 0});
    sim.step(4);
    return sim;
}

const throng::LongSearch& long_search_of(const Sim& sim) { return sim.world()->world.long_search; }

TEST_CASE("a long search begins again when the level changes near it, and in the end gives up") {
    Sim sim = bat_in_long_search();
    REQUIRE(long_search_of(sim).slices > 0);
    set_blocks(sim, "solid", {1000, 0, 0}, {1, 1, 1});
    CHECK(long_search_of(sim.step()).restarts == 0);

    for (uint32_t change = 1; change <= 16; ++change) {
        if (change % 3 == 0) {
            build(sim, wall(-20, change, -19, change + 1), R"("stops": "sight",)");
        } else {
            set_blocks(sim, "solid", {-30, static_cast<double>(change), 5}, {1, 1, 1});
        }
        Sim copy = loaded(saved(sim));
        REQUIRE(long_search_of(sim.step()).slices == 0);
        REQUIRE(long_search_of(sim).restarts == change);
        if (change % 8 == 2) CHECK(copy.step().hash() == sim.hash());
    }
    CHECK(long_search_of(sim.step()).unit == 0);
    CHECK(sim.step(3)["bat"].position.x > -60);
}

// A wall from x = 9 to 16, as high as the land.
std::string walled_meadow() { return meadow(blocks("solid", {9, 0, -32}, {7, 32, 64})); }

TEST_CASE("a new link that ends in a wall is taken from the room beside it, whatever was searched before") {
    // That room is in one tile of the path finder's, and the link's end is well inside the next.
    Sim sim(scene(walled_meadow(), unit("ann", "hero", {2, 0, 4}, R"("stats": {"radius": 0.6},)")));
    send(sim, "ann", {20, 0, 4});
    Sim cold = loaded(saved(sim.run(2)));
    for (Sim* each : {&sim, &cold})
        each->command(R"({"do": "add_link", "from": [9.95, 0, 4], "to": [18, 0, 4]})").run(3);
    CHECK(distance(sim["ann"], Point{20, 0, 4}) < 0.02);
    CHECK(cold.hash() == sim.hash());
}

TEST_CASE("the end of a link is moved up to 2 to where the body fits") {
    const double gap = GENERATE(1.7, 1.95, 2.05);
    CAPTURE(gap);
    Sim sim(scene(walled_meadow(), unit("ann", "hero", {6, 0, 4}, R"("stats": {"radius": 0.25},)")));
    sim.command(fill(R"({"do": "add_link", "from": [$1, 0, 4], "to": [18, 0, 4]})", 8.75 + gap));
    send(sim, "ann", {20, 0, 4});
    CHECK(sim.run(3)["ann"].position.x == Approx(gap < 2 ? 20 : 8.75).margin(0.02));
}

// It rises by 1 for each 2 along x, from y = -8 to 8, but the bounds cut it off at x = -4 and 4.
std::string cut_off_hill(std::string_view units) {
    return scene(R"({"heights": {"origin": [-16, 0], "cell": 32, "rows": [[-8, 8], [-8, 8]]}})", units,
                 bat_table + bounds_on_y(-2, 2));
}

TEST_CASE("a ray meets a height map where the bounds have cut it off") {
    const Sim sim(cut_off_hill(""));
    const auto cast = [&](throng_vec3 from, throng_vec3 to) {
        throng_hit hit{};
        REQUIRE(throng_world_cast_ray(sim.world(), &from, &to, THRONG_RAY_SIGHT, &hit, sizeof hit, nullptr) ==
                THRONG_OK);
        return hit;
    };
    for (const float x : {-12.0F, -2.0F, 3.0F, 12.0F}) {
        CAPTURE(x);
        const throng_hit hit = cast({x, 20, 0}, {x, -20, 0});
        CHECK(hit.position.y == Approx(std::clamp(x / 2, -2.0F, 2.0F)).margin(0.01));
        CHECK((hit.normal.y == 1) == (std::abs(x) > 4));
    }
    CHECK(cast({14, 3, 0}, {-8, 1.9F, 0}).found == 0);
    CHECK(cast({-8, 1.9F, 0}, {14, 3, 0}).found == 0);
    CHECK(cast({-8, 1, 0}, {14, 1, 0}).position.x == Approx(2).margin(0.01));
}

TEST_CASE("units fight and fly on the top of a hill that the bounds have cut off") {
    Sim sim(cut_off_hill(statue("ann", {10, 2, 0}) + unit("foe", "minion", {13, 2, 0}, R"("team": "red",)") +
                         unit("bat", "monster", {0, 1, 25}, R"("type": "bat",)")));
    send(sim, "bat", {8, 2, 25});
    REQUIRE(sim.run_until([&] { return distance(sim["bat"], Point{8, 2, 25}) < 0.05; }, 10));
    CHECK_FALSE(sim.events("damage", "ann").empty());
}

TEST_CASE("a walker with no way asks again when its body changes") {
    const char* const change =
        GENERATE(R"({"do": "set_stats", "unit": "ann", "stats": {"step_up": 2}})",
                 R"({"do": "add_effect", "unit": "ann", "effect": "stilts"})",
                 R"({"do": "set_table", "path": "tables.heroes.hero.step_up", "value": 2})");
    CAPTURE(change);
    // Beyond a wall 2 high, a pillar hides the goal.
    Sim sim(scene(meadow(blocks("solid", {4, 0, -32}, {1, 2, 64}) + blocks("solid", {7, 0, -1}, {1, 9, 2})),
                  unit("ann", "hero", {2, 0, 0}),
                  R"("tables": {"effects": {"stilts": {"add": {"step_up": 1}}}},)"));
    send(sim, "ann", {10, 0, 0});
    REQUIRE(sim.run(2)["ann"].position.x == Approx(3.6).margin(0.02));
    CHECK(distance(sim.command(change).run(4)["ann"], Point{10, 0, 0}) < 0.02);
}

}  // namespace
}  // namespace test::scenes
