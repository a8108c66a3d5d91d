// How boids steer and follow. A step is 1/20 s, so F changes a velocity by 400 F units a second, each second.
#include <algorithm>
#include <cmath>

#include "sim/stage.hpp"

using namespace test;

namespace {

Entry flying(std::string_view name, std::string_view type, Point position, Point velocity = {}) {
    return boid(name, type)
        .at(position.x, position.y, position.z)
        .with(fill(R"("velocity": [$1, $2, $3])", velocity.x, velocity.y, velocity.z));
}

Entry starling(std::string_view name, Point position, Point velocity = {}) {
    return flying(name, "murmuration", position, velocity);
}

// F on the next tick, worked back from the change in the velocity of "me".
Point force_on_me(Sim sim) {
    const Point before = sim["me"].velocity;
    const Point after = sim.step()["me"].velocity;
    const double scale = sim.info().tick_rate / 400.0;
    return {(after.x - before.x) * scale, (after.y - before.y) * scale, (after.z - before.z) * scale};
}

bool is_near(Point a, Point b) {
    UNSCOPED_INFO(a << " against " << b);
    return distance(a, b) < 2e-4;
}

}  // namespace

TEST_CASE("flocks have the numbers of their table") {
    const Sim sim =
        stage({boid("aerial", "aerial"), boid("terrestrial", "terrestrial"), boid("local", "murmuration")});
    const auto [key, aerial, terrestrial] = GENERATE(table<std::string, double, double>({
        {"cohesion_radius", 3, 5},
        {"separation_radius", 1, 1.5},
        {"max_speed", 0.4, 1.2},
        {"can_teleport", 1, 1},
        {"teleport_distance_squared", 144, 144},
        {"start_distance", 6, 6},
        {"stop_distance", 2, 2},
        {"alignment_weight", 0.05, 0},
        {"cohesion_weight", 0.05, 0},
        {"separation_weight", 0.1, 0},
    }));
    CHECK(sim.stat("aerial", key) == near(aerial, 1e-6));
    CHECK(sim.stat("local", key) == near(aerial, 1e-6));
    CHECK(sim.stat("terrestrial", key) == near(terrestrial, 1e-6));
}

TEST_CASE("a murmuration steers by separation, cohesion and alignment, at any tick rate") {
    const int rate = GENERATE(10, 20, 30, 240);
    Sim sim =
        stage({starling("me", {0, 50, 0}), starling("close", {0.5, 50, 0}, {0, 0, 3}),
               starling("within", {-0.5, 52, 0}, {0, 4, 0}), starling("beyond", {0, 50, 3.01}, {8, 0, 0}),
               flying("stranger", "aerial", {0, 50, 0.2})},
              fill("tick_rate=$1\ntables.flocks.murmuration.max_speed=2", rate));
    // Vsep is (-2, 0, 0), Vcoh (0, 1, 0) and Vali (0, 0.8, 0.6).
    const auto force = force_on_me(std::move(sim));
    CHECK(is_near(force, {0.1 * -2, 0.05 + 0.05 * 0.8, 0.05 * 0.6}));
}

TEST_CASE("separation divides by no less than 0.01, and ends at its radius") {
    const auto push_from = [](double x) {
        return force_on_me(stage({starling("me", {0, 50, 0}), starling("other", {x, 50, 0})},
                                 "tick_rate=240\ntables.flocks.murmuration.cohesion_weight=0"));
    };
    CHECK(is_near(push_from(0.05), {0.1 * -0.05 / 0.01, 0, 0}));
    CHECK(is_near(push_from(1), {-0.1, 0, 0}));
    CHECK(is_near(push_from(1.01), {}));
}

TEST_CASE("a local neighbourhood counts every neighbour, however many") {
    Sim sim = stage({starling("me", {0, 50, 0}), starling("near", {2, 50, 0}).times(700),
                     starling("far", {-2.5, 50, 0}).times(561)});
    const auto force = force_on_me(std::move(sim));
    CHECK(is_near(force, {-0.05, 0, 0}));
}

TEST_CASE("boids at one point part") {
    const std::string type = GENERATE("aerial", "murmuration");
    Sim sim = stage({flying("birds", type, {0, 50, 0}).times(12)});
    CHECK(closest_pair(sim.run(3).units()) > 0.2);
}

TEST_CASE("velocity is limited to 8 a second, and then moves the boid") {
    const int rate = GENERATE(10, 30, 240);
    Sim sim = stage({starling("me", {0, 50, 0}, {0, 30, 40})}, fill("tick_rate=$1", rate));
    CHECK(distance(sim.run(2)["me"], Point{0, 50 + 2 * 4.8, 2 * 6.4}) < 0.01);
    CHECK(sim["me"].speed == near(8));
    CHECK(distance(sim["me"].heading, Point{0, 0.6, 0.8}) < 1e-3);
    afflict(sim, "me", "slow", 1);
    CHECK(sim.step()["me"].speed == near(4));
}

TEST_CASE("an aerial boid starts in a random direction at half speed") {
    const Sim sim = stage({boid("birds", "aerial").at(0, 50, 0).times(300, 50)});
    Point sum;
    for (const UnitView& bird : sim.units()) {
        REQUIRE(bird.speed == near(4));
        sum = {sum.x + bird.velocity.x, sum.y + bird.velocity.y, sum.z + bird.velocity.z};
    }
    CHECK(length(sum) / 300 < 0.6);
}

TEST_CASE("within 1 of the ground a boid gains 0.1 a step upward") {
    CHECK(is_near(force_on_me(stage({starling("me", {0, 0.9, 0})})), {0, 0.1, 0}));
    CHECK(is_near(force_on_me(stage({starling("me", {0, 1.1, 0})})), {}));
}

TEST_CASE("beyond home_radius a murmuration adds 0.02 towards where it started") {
    const auto pull_at = [](double x, double home_radius) {
        Sim sim = stage({starling("me", {5, 50, 0})},
                        fill("tables.flocks.murmuration.home_radius=$1", home_radius));
        place(sim, "me", {5 + x, 50, 0});
        sim.step();
        return force_on_me(std::move(sim));
    };
    CHECK(is_near(pull_at(33, 32), {-0.02, 0, 0}));
    CHECK(is_near(pull_at(31, 32), {}));
    CHECK(is_near(pull_at(500, 0), {}));
}

TEST_CASE("fliers turn back at the bounds, and never leave them or go below the ground") {
    const std::string type = GENERATE("aerial", "murmuration");
    Sim sim = stage({flying("birds", type, {0, 2, 0}, {6, -5, 0}).times(10, 8)},
                    R"(bounds={"min": [-12, -50, -12], "max": [12, 9, 12]})");
    int outside = 0;
    int at_a_wall = 0;
    sim.run(30, [&] {
        for (const UnitView& bird : sim.units()) {
            const double out = std::max(std::abs(bird.position.x), std::abs(bird.position.z));
            outside += out > 12 || bird.position.y < 0 || bird.position.y > 9 ? 1 : 0;
            at_a_wall += out > 11.9 ? 1 : 0;
        }
    });
    CHECK(outside == 0);
    CHECK(at_a_wall < 90);
}

TEST_CASE("a follower steers to its group's centre beyond cohesion_radius, with its mean velocity") {
    const auto force_with = [](double x) {
        return force_on_me(
            stage({flying("leader", "aerial", {x, 50, 0}, {0, 0, 8}), flying("me", "aerial", {0, 50, 0}),
                   flying("mate", "aerial", {x, 50, 0}, {0, 6, 0}),
                   flying("rival", "aerial", {0, 52, 0}, {-8, 0, 0}).led_by("ann"), hero("ann")},
                  "tick_rate=240"));
    };
    // The centre is two thirds of the way to the other two.
    CHECK(is_near(force_with(4.4), {0, 0.05 * 0.6, 0.05 * 0.8}));
    CHECK(is_near(force_with(4.6), {0.05, 0.05 * 0.6, 0.05 * 0.8}));
    CHECK(is_near(force_with(6.1), {0.05 + 0.15, 0.05 * 0.6, 0.05 * 0.8}));
}

TEST_CASE("beside its leader a flier goes no faster than it, or a quarter of max_speed") {
    const auto [leader_speed, limit] = GENERATE(table<double, double>({{0, 2}, {1, 2}, {5, 5}}));
    Sim sim = stage({flying("leader", "aerial", {3, 50, 0}, {leader_speed, 0, 0}),
                     flying("me", "aerial", {0, 50, 0}, {8, 0, 0})});
    CHECK(sim.step()["me"].speed == near(limit));
}

TEST_CASE("following starts beyond start_distance and goes on down to stop_distance") {
    const std::string type = GENERATE("aerial", "terrestrial");
    const double y = type == "aerial" ? 5 : 0;
    Sim sim = stage({hero("ann"), boid("me", type).at(0, y, 0).led_by("ann")});
    const auto state_at = [&](double gap) {
        place(sim, "me", {0, y, 0});
        place(sim, "ann", {gap, y, 0});
        return sim.step()["me"].state;
    };
    CHECK(state_at(6) == "idle");
    CHECK(state_at(6.1) == "follow");
    CHECK(state_at(2.1) == "follow");
    CHECK(state_at(2) == "idle");
    CHECK(state_at(5) == "idle");
}

TEST_CASE("a walker follows at 3 a second, half as fast again beyond 10, and otherwise stands") {
    const int rate = GENERATE(10, 30, 144);
    Sim sim =
        stage({hero("ann").at(11.9, 0), boid("me", "terrestrial").led_by("ann")}, fill("tick_rate=$1", rate));
    CHECK(sim.run(0.3)["me"].speed == near(1.2 * 2.5 * 1.5));
    CHECK(sim.run(1)["me"].speed == near(1.2 * 2.5));
    CHECK(distance(sim.run(3)["me"], sim["ann"]) == near(1.95, 0.06));
    CHECK(sim["me"].speed == 0);
}

TEST_CASE("a herd stops against those who are there already, and rests") {
    Sim sim = stage({hero("ann"), boid("herd", "terrestrial").at(-9, 0).times(60, 4).led_by("ann")},
                    "tables.flocks.terrestrial.can_teleport=false");
    const std::vector<UnitView> herd = sim.run(20).named("herd");
    for (const UnitView& sheep : herd) {
        CHECK(sheep.state == "idle");
        CHECK(sheep.speed < 0.05);
        const double out = distance(sheep, sim["ann"]);
        const auto is_just_ahead = [&](const UnitView& other) {
            return distance(other, sim["ann"]) < out && distance(other, sheep) < 1.2;
        };
        CHECK((out <= 6 || std::any_of(herd.begin(), herd.end(), is_just_ahead)));
    }
    CHECK(closest_pair(sim.units()) > 0.75);
}

TEST_CASE("weights that are not zero add F to a walker, on x and z") {
    const auto gap_with = [](double weight) {
        Sim sim = stage({hero("ann").at(0, 3), boid("a", "terrestrial").led_by("ann"),
                         boid("b", "terrestrial").at(1, 0).led_by("ann")},
                        fill("tables.flocks.terrestrial.separation_weight=$1", weight));
        CHECK(sim.run(2)["a"].position.y == 0);
        return distance(sim["a"], sim["b"]);
    };
    CHECK(gap_with(0) == 1);
    CHECK(gap_with(0.1) == near(1.55, 0.06));
}

TEST_CASE("at 12 a follower teleports to a free spot within 4 of its leader") {
    const std::string type = GENERATE("aerial", "terrestrial");
    Sim sim = stage(
        {hero("ann"), boid("me", type).at(11.9, 0).led_by("ann"), boid("far", type).at(0, 12).led_by("ann")});
    sim.step();
    CHECK(sim.events("teleport", "me").empty());
    CHECK(sim.events("teleport", "far").size() == 1);
    CHECK(sim["far"].jumped);
    CHECK(distance(sim["far"], sim["ann"]) <= 4);
    CHECK(sim["far"].position.y >= 0);
    if (type == "terrestrial") CHECK(distance(sim["far"], sim["ann"]) >= 0.8);
}

TEST_CASE("a follower does not teleport on its first approach to an elected leader") {
    const std::string type = GENERATE("aerial", "terrestrial");
    Sim sim = stage({boid("leader", type).at(0, 9, 0), boid("me", type).at(30, 9, 0)});
    order(sim, "stop", "leader");
    REQUIRE(sim.run_until([&] { return distance(sim["me"], sim["leader"]) < 3; }, 15));
    CHECK(sim.events("teleport").empty());
    place(sim, "leader", {-30, sim["leader"].position.y, 0});
    CHECK(sim.step().events("teleport", "me").size() == 1);
}

TEST_CASE("one that cannot teleport loses its leader beyond 3 times search_radius") {
    const double gap = GENERATE(95.9, 96.1);
    Sim sim = stage(
        {hero("ann").at(gap, 0), boid("me", "terrestrial").led_by("ann").stats(R"("can_teleport": false)")});
    CHECK((sim.step()["me"].leader == 0) == (gap > 96));
    CHECK(sim.events("teleport").empty());
}

TEST_CASE("a flock keeps together, and nobody has to teleport") {
    const std::string type = GENERATE("aerial", "terrestrial");
    const int rate = GENERATE(10, 60);
    CAPTURE(type, rate);
    Sim sim = stage({boid("flock", type).at(0, 20, 0).times(16, 8)}, fill("tick_rate=$1", rate));
    CHECK(sim.run(60).events("teleport").empty());
    for (const UnitView& member : sim.units()) CHECK(distance(member, sim[1U]) < 12);
}
