// Bodies that do not give way, and attackers round a target.
#include <random>

#include "crowds/fence.hpp"
#include "crowds/film.hpp"

namespace test {
namespace {

using namespace scenes;

const std::string no_walls = plain("");

size_t count_in_state(const Sim& sim, std::string_view name, std::string_view state) {
    return static_cast<size_t>(std::ranges::count(sim.named(name), state, &UnitView::state));
}

TEST_CASE("an enemy, or a friend that cannot move, holds a gate against any crowd at any speed") {
    const std::string keeper = GENERATE("enemy", "no speed", "stunned");
    const auto [rate, speed] = GENERATE(table<int, double>({{30, 3.5}, {10, 40}}));
    CAPTURE(keeper, rate);
    Sim sim(scene(
        plain(gap(-0.5, 0.5, 1.4) + wall(0, 9, 15, 10) + wall(0, -10, 15, -9) + wall(14, -9, 15, 9)),
        harmless("keeper", keeper == "enemy" ? "red" : "blue", {},
                 keeper == "no speed" ? R"("move_speed": 0,)" : "") +
            band("m", "blue", {7, 0, 0}, 20, 4, fill(R"("damage": 0, "move_speed": $1, "mass": 50,)", speed)),
        fill(R"("tick_rate": $1,)", rate)));
    if (keeper == "stunned")
        sim.command(R"({"do": "add_effect", "unit": "keeper", "effect": "stun", "seconds": 60})");
    send(sim, "m", {-8, 0, 0});
    CHECK(film_of(sim, 8).enemy_overlap < 0.01);
    CHECK(sim["keeper"].position == Point{});
    for (const UnitView& minion : sim.named("m")) CHECK(minion.position.x > 0);

    // Their orders stand.
    sim.command(R"({"do": "remove", "unit": "keeper"})").run(20);
    CHECK(sim.events("arrive").size() == 20);
}

TEST_CASE("two enemies who meet in a passage stop there, whatever they weigh") {
    Sim sim(scene(plain(gap(-9, 9, 1)),
                  harmless("a", "blue", {-4, 0, 0}, R"("mass": 100,)") + harmless("b", "red", {4, 0, 0})));
    send(sim, "a", {8, 0, 0});
    send(sim, "b", {-8, 0, 0});
    const double met_at = sim.run(2)["b"].position.x;
    const Film film = film_of(sim, 6);
    CHECK(film.enemy_overlap < 0.01);
    CHECK(film.turns == 0);
    CHECK(sim["b"].position.x == Approx(met_at).margin(0.05));
}

TEST_CASE("a knockback does not throw a unit through or into another") {
    const std::string team = GENERATE("blue", "red");
    Sim sim(scene(plain(gap(-9, 9, 1)), harmless("a", "blue", {-2, 0, 0}) + harmless("b", team, {})));
    sim.command(R"({"do": "knockback", "unit": "a", "by": [12, 0, 0]})").run(1);
    CHECK(sim["a"].position.x == Approx(-0.8).margin(0.01));
    CHECK(sim["b"].position == Point{});
}

TEST_CASE("a walker goes round a row of bodies by the end that is nearer and open, and out of a pocket") {
    const std::string team = GENERATE("blue", "red");
    std::string units = harmless("ann", "blue", {-3, 0, 0});
    int placed = 0;
    const auto add_row = [&](Point from, Point step, int count) {
        for (int i = 0; i < count; ++i)
            units += harmless(fill("row$1", placed++), team, {from.x + i * step.x, 0, from.z + i * step.z});
    };
    std::string obstacles;
    double way = 0;  // by the corners, with room to clear them
    add_row({0, 0, -3}, {0, 0, 1}, 10);
    SECTION("in the open") { way = 4.9 + 7.2; }
    SECTION("with a wall at the nearer end") {
        obstacles = wall(-20, -5, 20, -3.6);
        way = 7.6 + 9.2;
    }
    SECTION("in a pocket") {
        add_row({-1, 0, -3}, {-1, 0, 0}, 6);
        add_row({-1, 0, 6}, {-1, 0, 0}, 6);
        way = 4.4 + 2.5 + 6 + 7.2;
    }
    Sim sim(scene(plain(obstacles), units));
    for (int i = 0; i < placed; ++i) hold(sim, fill("row$1", i));
    send(sim, "ann", {6, 0, 0});
    const Film film = film_of(sim, 1.15 * way / 4.5);
    CHECK(sim.events("arrive", "ann").size() == 1);
    CHECK(distance(sim["ann"], Point{6, 0, 0}) < 0.05);
    CHECK(std::max(film.overlap, film.enemy_overlap) < 0.01);
}

TEST_CASE("a walker passes an enemy who stands on the corner of its path") {
    Sim sim(scene(plain(wall(-1, -30, 1, 4)),
                  harmless("ann", "blue", {-5, 0, 0}) + harmless("foe", "red", {-1.4, 0, 4.4})));
    send(sim, "ann", {5, 0, 0});
    CHECK(sim.run_until([&] { return !sim.events("arrive").empty(); }, 4.5));
}

TEST_CASE("a walker takes the next gate when a body fills one") {
    const std::string team = GENERATE("blue", "red");
    Sim sim(scene(plain(wall(-0.5, -30, 0.5, -0.6) + wall(-0.5, 0.6, 0.5, 2) + wall(-0.5, 3.5, 0.5, 30)),
                  harmless("ann", "blue", {-5, 0, 0}) + harmless("keeper", team, {}, R"("move_speed": 0,)")));
    send(sim, "ann", {6, 0, 0});
    CHECK(sim.run_until([&] { return !sim.events("arrive").empty(); }, 6));
    CHECK(distance(sim["ann"], Point{6, 0, 0}) < 0.05);
}

TEST_CASE("a friend in a door traps nobody, although an enemy stands beyond it") {
    Sim sim(scene(plain(gap(-0.5, 0.5, 1)), harmless("ann", "blue", {-4, 0, 0}) +
                                                harmless("friend", "blue", {}) +
                                                harmless("foe", "red", {6, 0, 0})));
    hold(sim, "friend");
    send(sim, "ann", {12, 0, 0});
    CHECK(sim.run_until([&] { return !sim.events("arrive").empty(); }, 16 / 4.5 + 2));
}

TEST_CASE("a hero holds a doorway against monsters that have no team") {
    Sim sim(scene(plain(gap(-0.5, 0.5, 1.2)),
                  harmless("ann", "blue", {}) +
                      unit("z", "monster", {5, 0, 0}, R"("count": 8, "spread": [3, 0, 3],)")));
    send(sim, "z", {-8, 0, 0});
    sim.run(10);
    CHECK(sim["ann"].position == Point{});
    for (const UnitView& zombie : sim.named("z")) CHECK(zombie.position.x > 0);
}

TEST_CASE("a move waits for a stunned friend to leave its goal") {
    Sim sim(scene(no_walls, harmless("ann", "blue", {-5, 0, 0}) + harmless("friend", "blue", {})));
    sim.command(R"({"do": "add_effect", "unit": "friend", "effect": "stun", "seconds": 3})");
    send(sim, "ann", {});
    CHECK(sim.run(2.9).events("arrive").empty());
    CHECK(distance(sim.run(2)["ann"], Point{}) < 0.05);
}

TEST_CASE("a move to where an enemy stands ends up against it") {
    Sim sim(scene(no_walls, harmless("ann", "blue", {-5, 0, 0}) + harmless("foe", "red", {})));
    send(sim, "ann", {0.1, 0, 0});
    sim.run(2);
    CHECK(sim.events("arrive", "ann").size() == 1);
    CHECK(distance(sim["ann"], sim["foe"]) < 1.1);
}

TEST_CASE("attackers fill the ring round a target, and the rest wait until there is room") {
    Sim sim(scene(no_walls, harmless("hero", "red", {}) +
                                band("m", "blue", {-4, 0, 0}, 30, 4, R"("search_factor": 10,)")));
    sim.run(6);
    // Ten fit at their range of 1.5. No gap is left that would hold another, so at least six stand there.
    CHECK(count_in_state(sim, "m", "attack") >= 6);
    const Film film = film_of(sim, 4);
    CHECK(film.last.empty());
    CHECK(film.overlap < 0.05);
    CHECK(sim["hero"].position == Point{});

    for (const UnitView& minion : sim.named("m")) {
        if (minion.state == "attack") sim.command(fill(R"({"do": "remove", "unit": $1})", minion.id));
    }
    CHECK(count_in_state(sim.run(3), "m", "attack") >= 6);
}

TEST_CASE(
    "a swordsman gets past his own archers in a passage, but does not crowd into one who is at the front") {
    const auto [first, strikes] = GENERATE(table<std::string, bool>({{"ranged", true}, {"melee", false}}));
    const auto minion = [](std::string_view name, std::string_view type, double x) {
        return unit(name, "minion", {x, 0, 0},
                    fill(R"("team": "blue", "type": "$1", "stats": {"search_factor": 10},)", type));
    };
    Sim sim(scene(plain(gap(-20, 20, 1)),
                  harmless("foe", "red", {}) + minion("first", first, -6) + minion("second", "melee", -8)));
    const Film film = film_of(sim, 6);
    CHECK(sim.events("attack", "second").empty() != strikes);
    if (!strikes) CHECK(film.overlap < 0.1);
}

TEST_CASE("two armies form a front, without crushing or trembling") {
    const std::string keen = R"("search_factor": 40,)";
    Sim sim(scene(no_walls, band("blue", "blue", {-9, 0, 0}, 100, 14, keen) +
                                band("red", "red", {9, 0, 0}, 100, 14, keen)));
    sim.run(2);
    const Film film = film_of(sim, 7);
    CHECK(film.overlap < 0.25);
    CHECK(film.enemy_overlap < 0.01);
    CHECK(film.reversals() < 2);
    // A front 14 long has room for 17 a side.
    CHECK(count_in_state(sim, "blue", "attack") >= 14);
}

TEST_CASE("a fence gives the nearest step that keeps within it, in whatever order it is built") {
    using throng::Vec2;
    std::mt19937 dice(GENERATE(range(1U, 41U)));
    const auto roll = [&] { return static_cast<float>(dice() % 2001) / 1000 - 1; };
    std::vector<throng::Limit> limits(1 + dice() % 6);
    for (throng::Limit& limit : limits)
        limit = {throng::direction_of(Vec2{roll(), roll()}, Vec2(1, 0)), std::max(roll() / 2, 0.0F)};
    const auto confined = [&](Vec2 step) {
        throng::Fence fence;
        fence.reset(2);
        for (const throng::Limit& limit : limits) fence.add(limit);
        return fence.confined(step);
    };
    const auto is_within = [&](Vec2 step, float slack) {
        return std::ranges::all_of(limits, [&](const throng::Limit& limit) {
            return throng::dot(step, limit.towards) <= limit.room + slack;
        });
    };
    const Vec2 wanted{roll(), roll()};
    const Vec2 step = confined(wanted);
    CHECK(is_within(step, 1e-4F));
    float least = 2;
    for (int sample = 0; sample < 2000; ++sample) {
        const Vec2 other{roll(), roll()};
        if (is_within(other, 0)) least = std::min(least, throng::length_of(other - wanted));
    }
    CHECK(throng::length_of(step - wanted) <= least + 1e-4F);
    std::ranges::reverse(limits);
    CHECK((confined(wanted) == step));
}

}  // namespace
}  // namespace test
