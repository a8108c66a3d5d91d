// Friends among friends.
#include "crowds/film.hpp"
#include "support/crowd_scenes.hpp"
#include "support/saving.hpp"

namespace test {
namespace {

using namespace scenes;

const std::string open_ground = plain("");

bool all_rest(const Sim& sim) {
    return std::ranges::all_of(bodies_of(sim), [](const throng_unit& unit) { return speed_of(unit) < 0.05; });
}

TEST_CASE("a crowd gets across a circle, along a corridor and through a gate, in time and unharmed") {
    // A jam at the gate takes the most forms.
    const unsigned seed = GENERATE(range(1U, 15U));
    const CrowdScene scene = seed > 2 ? gate_scene(seed) : (seed == 1 ? circle_scene() : corridor_scene());
    CAPTURE(seed);
    Sim sim(scene.scenario());
    std::vector<bool> is_through(scene.trips.size());
    Film film;
    const auto all_are_through = [&] {
        Bodies left = bodies_of(sim);
        std::erase_if(left, [&](const throng_unit& unit) {
            if (scene.is_through(scene.trips[unit.id - 1], unit.position.x, unit.position.z))
                is_through[unit.id - 1] = true;
            return static_cast<bool>(is_through[unit.id - 1]);
        });
        film.show(left);
        return left.empty();
    };
    CHECK(sim.run_until(all_are_through, scene.seconds));
    CHECK(film.overlap <= 0.2);
    CHECK(film.reversals() <= 2.5);
}

TEST_CASE("wide streams with gaps in them filter through each other") {
    CrowdScene streams;
    for (int row = 0; row < 8; ++row) {
        for (int file = 0; file < 12; ++file) {
            streams.add(2 * row - 16, 2 * file, 2 * row + 2, 2 * file);
            streams.add(2 * row + 2, 2 * file + 0.3, 2 * row - 16, 2 * file + 0.3);
        }
    }
    Sim sim(streams.scenario());
    CHECK(sim.run_until([&] { return sim.events("arrive").size() == streams.trips.size(); }, 1.5 * 18 / 4.5));
}

TEST_CASE("a large friend does not drive a small one back down a passage") {
    Sim sim(scene(plain(gap(-20, 20, 1.5)), harmless("small", "blue", {-2, 0, 0}, R"("radius": 0.3,)") +
                                                harmless("large", "blue", {2, 0, 0}, R"("radius": 0.7,)")));
    send(sim, "small", {10, 0, 0});
    send(sim, "large", {-10, 0, 0});
    sim.run(2);
    CHECK(sim["small"].position.x > sim["large"].position.x);
}

TEST_CASE("two walkers swerve before they touch, and lose little time") {
    const int rate = GENERATE(15, 30, 120);
    const Point start =
        GENERATE(Point{9, 0, 0}, Point{9, 0, 0.5}, Point{9, 0, -0.5}, Point{0, 0, 9}, Point{0, 0, -9});
    const std::string team = GENERATE("blue", "red");
    CAPTURE(rate, start, team);
    Sim sim(scene(open_ground, harmless("a", "blue", {-9, 0, 0}) + harmless("b", team, start),
                  fill(R"("tick_rate": $1,)", rate)));
    send(sim, "a", {9, 0, 0});
    send(sim, "b", {-start.x, 0, start.x == 0 ? -start.z : start.z});
    const Film film = film_of(sim, 1.12 * 18 / 4.5);
    CHECK(std::max(film.overlap, film.enemy_overlap) <= 0.01);
    CHECK(film.turns == 0);
    CHECK(sim.events("arrive").size() == 2);
}

TEST_CASE("the lighter gives way, and by default that is the smaller") {
    const std::string heavy = GENERATE(R"("mass": 5,)", R"("radius": 1.2,)");
    Sim sim(scene(open_ground,
                  harmless("heavy", "blue", {-9, 0, 0}, heavy) + harmless("light", "blue", {9, 0, 0})));
    send(sim, "heavy", {9, 0, 0});
    send(sim, "light", {-9, 0, 0});
    std::map<std::string, double> swerve;
    sim.run(6, [&] {
        for (const UnitView& unit : sim.units())
            swerve[unit.name] = std::max(swerve[unit.name], std::abs(unit.position.z));
    });
    CHECK(swerve["light"] > 3 * swerve["heavy"]);
    CHECK(sim.events("arrive").size() == 2);
}

TEST_CASE("a gate passes all who queue for it, and no more at once than fit") {
    const double width = GENERATE(0.85, 1.2, 1.5, 2.1);
    CAPTURE(width);
    Sim sim(scene(plain(gap(10, 11, width)), band("m", "blue", {4, 0, -3}, 20, 8)));
    sim.run(1);
    send(sim, "m", {20, 0, 0});
    Film film;
    std::map<throng_id, double> passed_at;
    const auto all_have_passed = [&] {
        film.show(bodies_of(sim));
        for (const throng_unit& unit : bodies_of(sim)) {
            if (unit.position.x > 10.5) passed_at.emplace(unit.id, sim.time());
        }
        return passed_at.size() == 20;
    };
    REQUIRE(sim.run_until(all_have_passed, 20));
    CHECK(film.overlap <= 0.2);
    // Each covers 0.8 by 0.8, at 3.5 a second.
    const auto [first, last] =
        std::ranges::minmax_element(passed_at, {}, [](const auto& entry) { return entry.second; });
    CHECK(19 / (last->second - first->second) <= width * 3.5 / 0.64);
}

TEST_CASE("an idle friend steps aside, even from the goal") {
    const double x = GENERATE(0, 8);
    Sim sim(scene(open_ground, harmless("ann", "blue", {-8, 0, 0}) + harmless("idler", "blue", {x, 0, 0})));
    send(sim, "ann", {8, 0, 0});
    CHECK(film_of(sim, 1.15 * 16 / 4.5).overlap < 0.1);
    CHECK(distance(sim["ann"], Point{8, 0, 0}) < 0.05);
    CHECK(distance(sim["idler"], Point{x, 0, 0}) < 1.2);
}

TEST_CASE("a friend that holds, sits or attacks is walked round") {
    const std::string busy = GENERATE("hold", "sit", "attack");
    CAPTURE(busy);
    const std::string other = busy == "sit" ? unit("other", "wolf", {}, R"("owner": "ann",)")
                                            : unit("other", "hero", {}, R"("team": "blue",)");
    Sim sim(scene(open_ground, harmless("ann", "blue", {-8, 0, 0}) + other +
                                   harmless("foe", busy == "attack" ? "red" : "blue", {0, 0, 4})));
    sim.command(
        fill(R"({"do": "$1", $2 "unit": "other"})", busy, busy == "attack" ? R"("target": "foe",)" : ""));
    send(sim, "ann", {8, 0, 0});
    CHECK(film_of(sim, 1.1 * 16 / 4.5).overlap < 0.01);
    CHECK(sim.events("arrive", "ann").size() == 1);
    CHECK(sim["other"].position == Point{});
}

TEST_CASE("friends with no room to pass slip through after a second, and not before") {
    const std::string other = GENERATE("idles", "holds", "comes");
    const std::string terrain =
        GENERATE(plain(gap(-4, 4, 1)),
                 meadow(blocks("solid", {-4, 0, -32}, {8, 4, 31}) + blocks("solid", {-4, 0, 0}, {8, 4, 32})),
                 // A bridge, with a drop on each side that it could take.
                 meadow(blocks("air", {-4, -3, -32}, {8, 3, 31}) + blocks("air", {-4, -3, 0}, {8, 3, 32})));
    CAPTURE(other, terrain);
    const double z = terrain.find("blocks") == std::string::npos ? 0 : -0.5;
    Sim sim(scene(terrain, harmless("ann", "blue", {-3, 0, z}) + harmless("other", "blue", {0, 0, z})));
    send(sim, "ann", {8, 0, z});
    if (other == "holds") hold(sim, "other");
    if (other == "comes") send(sim, "other", {-8, 0, z});
    const bool has_room = other != "holds" && terrain.find(R"("min": [-4, -3)") != std::string::npos;
    const Film early = film_of(sim, 1.2);
    CHECK(early.overlap < 0.2);
    if (!has_room) CHECK(sim["ann"].position.x < sim["other"].position.x);
    sim.run(3.8);
    CHECK(distance(sim["ann"], Point{8, 0, z}) < 0.05);
    CHECK(sim.events("fall").empty());
    if (other != "comes") CHECK(std::abs(sim["other"].position.x) < (other == "holds" ? 0.001 : 1));
}

TEST_CASE("nobody is trapped by a ring of its own side, or kept out of one") {
    const bool starts_inside = GENERATE(true, false);
    const Point outside{8, 0, 1};
    std::string units = harmless("ann", "blue", starts_inside ? Point{} : outside);
    for (int i = 0; i < 12; ++i)
        units +=
            harmless(fill("ring$1", i), "blue",
                     {2 * std::cos(i * std::numbers::pi / 6), 0, 2 * std::sin(i * std::numbers::pi / 6)});
    Sim sim(scene(open_ground, units));
    for (int i = 0; i < 12; ++i) hold(sim, fill("ring$1", i));
    send(sim, "ann", starts_inside ? outside : Point{});
    sim.run(12);
    CHECK(distance(sim["ann"], starts_inside ? outside : Point{}) < 0.05);
}

TEST_CASE("two bands pass each other in any gap") {
    const auto [width, count] = GENERATE(table<double, int>({{0.9, 6}, {1.5, 10}, {2.5, 10}}));
    CAPTURE(width);
    Sim sim(scene(plain(gap(-4, 4, width)),
                  band("a", "blue", {-10, 0, 0}, count, 4) + band("b", "blue", {10, 0, 0}, count, 4)));
    send(sim, "a", {16, 0, 0});
    send(sim, "b", {-16, 0, 0});
    sim.run(25);
    for (const UnitView& unit : sim.units())
        CHECK(distance(unit, Point{unit.name == "a" ? 16.0 : -16.0, 0, 0}) < 3);
}

TEST_CASE("a group ends round its goal, at rest") {
    // Forty discs, loosely packed, reach 3.3 from their middle.
    const auto [obstacles, reach] = GENERATE(table<std::string, double>(
        {{"", 4.2}, {gap(10, 11, 1.6), 4.2}, {wall(18, -2, 22, 2), 9}, {pen(17, -3, 23, 3), 10}}));
    CAPTURE(obstacles);
    Sim sim(scene(plain(obstacles), band("m", "blue", {2, 0, -5}, 40, 8)));
    send(sim, "m", {20, 0, 0});
    sim.run(2);
    CHECK(sim.run_until([&] { return all_rest(sim); }, 25));
    sim.run(1);
    CHECK(film_of(sim, 1).last.empty());
    for (const UnitView& unit : sim.units()) {
        CHECK(unit.state == "idle");
        CHECK(distance(unit, Point{20, 0, 0}) < reach);
    }
}

TEST_CASE("a group with a queue of moves does not file over each spot") {
    Sim sim(scene(open_ground, band("m", "blue", {}, 30, 6)));
    send(sim, "m", {14, 0, 0});
    sim.command(R"({"do": "move", "unit": "m", "to": [14, 0, 14], "queue": true})");
    // In single file, the last would have 29 bodies to wait for.
    CHECK(sim.run_until([&] { return sim.events("arrive").size() == 60; }, (28 + 29 * 0.8 * 2 / 3) / 3.5));
}

TEST_CASE("thirty pets keep at heel without crushing, trembling or shoving their owner") {
    Sim sim(scene(open_ground,
                  harmless("ann", "blue", {}) +
                      unit("w", "wolf", {-4, 0, 0},
                           R"("owner": "ann", "type": "normal", "count": 30, "spread": [5, 0, 5],)")));
    sim.run(1);
    send(sim, "ann", {20, 0, 0});
    // The walk, and then time for the last to find a place.
    const Film film = film_of(sim, 20 / 4.5 + 6);
    CHECK(film.overlap < 0.25);
    CHECK(film.reversals() < 2);
    CHECK(distance(sim["ann"], Point{20, 0, 0}) < 0.05);
    CHECK(all_rest(sim));
    CHECK(sim.events("teleport").empty());
}

TEST_CASE("a heap parts no faster than push_speed, and comes to rest") {
    Sim sim(scene(open_ground, band("m", "blue", {}, 60, 0)));
    double fastest = 0;
    sim.run(6, [&] {
        for (const throng_unit& unit : bodies_of(sim)) fastest = std::max(fastest, speed_of(unit));
    });
    CHECK(fastest <= 6.001);
    const Film film = film_of(sim, 1);
    CHECK(film.overlap < 0.03);
    CHECK(film.last.empty());
}

TEST_CASE("neither the grid, SIMD nor a save shows in how a crowd moves") {
    const std::string units = band("a", "blue", {-6, 0, 0}, 30, 4) + band("b", "red", {6, 0, 0}, 30, 4) +
                              harmless("giant", "blue", {-9, 0, 4}, R"("radius": 2.5,)");
    const std::string terrain = plain(gap(-1, 1, 6));
    const std::string orders =
        R"("commands": [{"at": 0, "do": "move", "unit": "a", "to": [9, 0, 0], "engage": true},
        {"at": 0, "do": "move", "unit": "b", "to": [-9, 0, 0]}, {"at": 0, "do": "move", "unit": "giant", "to": [9, 0, 0]}],)";
    throng_world_def scalar{};
    scalar.simd = THRONG_SIMD_NONE;
    // So few are searched one by one. With the far ones they are sorted into cells.
    Sim few(scene(terrain, units, orders), "", scalar);
    Sim many(scene(terrain, units + band("far", "blue", {0, 0, 400}, 120, 100), orders));
    for (int stretch = 0; stretch < 20; ++stretch) {
        few.step(9);
        many = loaded(saved(many.step(9)));
    }
    for (const UnitView& unit : few.units()) CHECK(unit.position == many[unit.id].position);
}

TEST_CASE("leashes hold pets and their owners in the same places, however many bodies there are elsewhere") {
    constexpr int pairs = 40;
    std::string units = harmless("foe", "blue", {0, 0, 30});
    std::string blows;
    for (int pair = 0; pair < pairs; ++pair) {
        const Point place{-8 + 0.4 * (pair * 7 % pairs), 0, 0.4 * (pair % 5 - 2)};
        units += unit(fill("o$1", pair), "minion", place, R"("team": "red", "lane": "r",)") +
                 unit(fill("p$1", pair), "monster", {place.x - 0.3, 0, place.z},
                      fill(R"("type": "pet", "owner": "o$1",)", pair));
        blows += fill(R"({"at": 0, "do": "damage", "unit": "p$1", "source": "foe", "amount": 1},)", pair);
    }
    const std::string keys = fill(R"("commands": [$1],
        "map": {"bases": {}, "lanes": [{"name": "r", "from": "red", "to": "blue", "waypoints": [[-90, 0, 0], [90, 0, 0]]}]},
        "tables": {"world": {"give_up_seconds": 60}, "minions": {"melee": {"leash": 1, "move_speed": 1}},
            "monsters": {"pet": {"extends": "zombie", "leash": 0.9, "targets": [{"who": {"hurt": "self"}, "within": 60}],
                "goals": [{"do": "fight"}, {"do": "follow_owner", "within": 0.85, "keep": 0.8}]}}},)",
                                  blows);
    Sim few(scene("{}", units, keys));
    Sim many(scene("{}", units + band("far", "red", {0, 0, 200}, 160, 60), keys));
    many.run(6);
    for (const UnitView& one : few.run(6).units()) REQUIRE(one.position == many[one.id].position);
}

}  // namespace
}  // namespace test
